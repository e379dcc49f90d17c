/** The view of the teacher's assignments. */

import { find, setAttribute, setHidden, setText } from "../../../base/dom";
import { quoted } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { pageAt, type Site } from "../../../base/site";
import { confirm } from "../../classroom/confirm";
import type { TeacherApi } from "../api";
import type { StoredAssignment } from "../types";
import { reporting } from "./problems";

export const tableAddress = (site: Site, code: string): string =>
  pageAt(site, `homework/${code}/table`).href;

export class AssignmentList {
  private readonly view = find("#list-view");
  private readonly alert = find(".problem", this.view);

  constructor(
    private readonly site: Site,
    private readonly api: TeacherApi,
  ) {
    const key = find<HTMLInputElement>("[name=key]", this.view);
    key.addEventListener("change", () => key.form?.submit());
  }

  show(): void {
    void reporting(this.alert, () => this.load());
  }

  private async load(): Promise<void> {
    const assignments = await this.api.list();
    find("ul", this.view).replaceChildren(...assignments.map((each) => this.itemOf(each)));
    for (const part of ["h2", "[download]"])
      setHidden(find(part, this.view), assignments.length === 0);
  }

  private itemOf(stored: StoredAssignment): HTMLElement {
    const { code, assignment, createdAt, joined, onRoster } = stored;
    const { content } = find<HTMLTemplateElement>("template", this.view);
    const item = find("li", content).cloneNode(true) as HTMLElement;
    const facts = [
      new Date(createdAt).toLocaleDateString(document.documentElement.lang, {
        dateStyle: "medium",
      }),
      t("Exercises: {count}", { count: assignment.exercises.length }),
      t("Joined: {count}", { count: joined }),
      onRoster > 0 && t("On the roster: {count}", { count: onRoster }),
    ];
    setText(find("code", item), code);
    setText(find("b", item), assignment.title);
    setText(find(".aside", item), facts.filter(Boolean).join(" · "));
    setAttribute(find("[data-part=table]", item), "href", tableAddress(this.site, code));
    setAttribute(find("[data-part=share]", item), "href", `#share=${code}`);
    find("button", item).addEventListener("click", () => void this.delete(stored));
    return item;
  }

  private async delete({ code, assignment }: StoredAssignment): Promise<void> {
    const isSure = await confirm(
      t("Delete {title}?", { title: quoted(assignment.title) }),
      t("This erases the assignment, with its students and all their work. It cannot be undone."),
      t("Delete for good"),
    );
    if (!isSure) return;
    await reporting(this.alert, async () => {
      await this.api.delete(code);
      await this.load();
      find("h1", this.view).focus();
    });
  }
}
