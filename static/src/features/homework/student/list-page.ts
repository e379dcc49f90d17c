/** /homework/CODE and /homework/open: the ways in, and then the assignment's list. */

import { find, findAll, make, onEach, onFileChosen, setHidden, setText } from "../../../base/dom";
import { attachDrop } from "../../../base/drop";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { Homework } from "./homework";
import { clearList, drawList } from "./list-view";
import { openFile, openLink } from "./opening";
import { drawNotice, type StudentConfig, StudentPage, saveWorkFile } from "./page";
import { storageNotice } from "./wording";
import type { StudentWork } from "./work";

export interface ListConfig extends StudentConfig {
  /** Whether the server has no assignment of this code. */
  isUnknown: boolean;
}

type Screen = "unknown" | "opening" | "joining" | "resuming" | "claiming" | "assignment";

export class ListPage {
  private readonly page: StudentPage;
  private readonly siteTitle = document.title;
  private homework: Homework | null = null;
  private isResuming = false;
  /** Work that was left in this browser under the name that has just been typed. */
  private claimed: StudentWork | null = null;
  private screen: Screen | null = null;
  private isBusy = false;

  constructor(private readonly config: ListConfig) {
    this.page = new StudentPage(config, () => this.draw());
    this.attachWaysIn();
    this.attachAssignment();
    if (!config.code) this.attachOpening();
    this.page.askBeforeClosing(() => this.homework?.present ?? null);
    this.followAddress();
    const work = this.homework?.present;
    if (work) void this.page.outbox.sync(work);
  }

  private attachWaysIn(): void {
    this.onSubmit(".joining-form", (name, homework) => {
      this.claimed = homework.leftBy(name);
      return this.claimed ? undefined : this.join(homework, name);
    });
    this.onSubmit(".resuming-form", (code, homework) => homework.resume(this.api, code));
    this.onClick("[data-resumes]", () => {
      this.isResuming = !this.isResuming;
    });
    this.onClick('[data-claims="yes"]', (homework) => this.claimed && homework.enter(this.claimed));
    this.onClick('[data-claims="no"]', () => {
      this.claimed = null;
      throw new RefusalError(
        t("Add your student number to your name, to tell the two of you apart."),
      );
    });
  }

  private attachAssignment(): void {
    const dialog = find<HTMLDialogElement>("#leaving");
    this.onClick("[data-saves-work]", saveWorkFile);
    this.onClick("[data-asks-to-leave]", () => dialog.showModal());
    this.onClick("[data-leaves]", (homework) => homework.leave());
    this.onSubmit(".rejoining", (name, homework) =>
      homework.join(this.api, name, homework.present ?? undefined),
    );
  }

  private attachOpening(): void {
    const { records } = this.page;
    const take = (file: File) =>
      void this.act(async () => this.show(await openFile(records, file)));
    for (const picker of findAll<HTMLInputElement>("[data-opens-file]")) onFileChosen(picker, take);
    attachDrop(take);
    const form = find<HTMLFormElement>(".opening-form");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.act(() =>
        this.show(openLink(records, find<HTMLInputElement>("[name=link]").value)),
      );
    });
    addEventListener("hashchange", () => this.followAddress());
  }

  private followAddress(): void {
    void this.act(() => {
      this.homework = this.page.named();
      if (this.homework || this.config.code || !location.hash) return;
      if (!location.hash.startsWith("#id="))
        this.homework = openLink(this.page.records, location.hash);
      else
        throw new RefusalError(
          t(
            "This browser does not have that assignment. Open its link or its file, or your work file.",
          ),
        );
    });
  }

  private show(homework: Homework): void {
    this.homework = homework;
    history.replaceState(null, "", this.page.address(homework));
  }

  private get api() {
    return this.page.api(this.config.code ?? "");
  }

  private join(homework: Homework, name: string): Promise<void> | void {
    return homework.code ? homework.join(this.api, name) : homework.begin(name);
  }

  private onClick(selector: string, action: (homework: Homework) => unknown): void {
    onEach(selector, "click", () => void this.act(() => this.homework && action(this.homework)));
  }

  /** For a form with one field. */
  private onSubmit(selector: string, action: (text: string, homework: Homework) => unknown): void {
    const form = find<HTMLFormElement>(selector);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.isBusy) return;
      this.isBusy = true;
      const button = find(".primary", form);
      button.setAttribute("aria-disabled", "true");
      const text = find<HTMLInputElement>("input", form).value.trim();
      await this.act(() => {
        if (!text) throw new RefusalError(t("Fill this in first."));
        return this.homework && action(text, this.homework);
      });
      button.removeAttribute("aria-disabled");
      this.isBusy = false;
      void this.page.outbox.send();
    });
  }

  /** Does what the student asked, and shows the result, or the refusal. */
  private async act(action: () => unknown): Promise<void> {
    let refusal = "";
    for (const line of findAll(".refusal")) setText(line, "");
    try {
      const result = action();
      if (result instanceof Promise) await result;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      refusal = error.message;
    }
    this.draw();
    const line = document.querySelector(`[data-screen="${this.screen}"] .refusal`);
    if (line) setText(line, refusal);
  }

  private draw(): void {
    const { homework, page, config } = this;
    const work = homework?.present ?? null;
    if (work) [this.isResuming, this.claimed] = [false, null];
    const title = homework?.assignment.title ?? "";
    for (const heading of findAll(".assignment-title")) setText(heading, title);
    document.title = title ? `${title} · ${this.siteTitle}` : this.siteTitle;
    drawNotice(find(".storage-notice"), work && storageNotice(page.records));
    if (homework && work) drawList(page, homework, work, config.isUnknown);
    if (!homework && !config.code) this.drawOpened();
    const name = this.claimed?.student?.name ?? "";
    setText(
      find(".claim-question"),
      t("This browser has work that {name} left here. Is that you?", { name }),
    );
    this.turnTo(this.wantedScreen(work));
  }

  private wantedScreen(work: StudentWork | null): Screen {
    const { code, assignment } = this.config;
    if (work) return "assignment";
    if (this.claimed) return "claiming";
    if (code && !assignment) return "unknown";
    if (!this.homework) return "opening";
    return this.isResuming ? "resuming" : "joining";
  }

  private turnTo(screen: Screen): void {
    const before = this.screen;
    if (screen === before) return;
    this.screen = screen;
    for (const each of findAll("[data-screen]")) setHidden(each, each.dataset.screen !== screen);
    // The next student must not find the last one's name or personal code in a field.
    if (screen === "assignment")
      for (const form of findAll<HTMLFormElement>(".entrance form")) form.reset();
    if (before === "assignment") clearList();
    if (before) find(`[data-screen="${screen}"] [data-first]`).focus();
  }

  private drawOpened(): void {
    const items = Homework.opened(this.page.records).map((homework) => {
      const link = make("a", "button", homework.assignment.title);
      link.setAttribute("href", this.page.address(homework));
      return make("li", "", link);
    });
    const list = find(".opened ul");
    if (list.children.length !== items.length) list.replaceChildren(...items);
    setHidden(find(".opened"), items.length === 0);
  }
}
