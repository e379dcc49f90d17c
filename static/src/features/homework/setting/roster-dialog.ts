/** The dialog in which a roster is pasted or read from a file, with a preview of how it was read. */

import { find, make, onFileChosen, setHidden } from "../../../base/dom";
import { t } from "../../../base/i18n";
import type { TeacherApi } from "../api";
import type { RosterEntry } from "../types";
import { NO_ROSTER, type RosterDraft } from "./kept";
import { reporting } from "./problems";

const TYPING_PAUSE_MS = 500;

export interface RosterListener {
  /** At each keystroke and reading, and with the first roster again if the teacher cancels. */
  changed?(roster: RosterDraft): void;
  /** The dialog stays open, with the reason, if this is refused. */
  done?(students: RosterEntry[]): Promise<void>;
}

export function rosterDraftOf(students: RosterEntry[], notes: string[] = []): RosterDraft {
  const lines = students.map(({ name, number }) => [number, name].filter(Boolean).join("\t"));
  return { text: lines.join("\n"), students, notes };
}

export class RosterDialog {
  private readonly dialog = find<HTMLDialogElement>("#roster-dialog");
  private readonly field = find<HTMLTextAreaElement>("textarea", this.dialog);
  private readonly alert = find(".problem", this.dialog);
  private first = NO_ROSTER;
  private roster = NO_ROSTER;
  private listener: RosterListener = {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  private reading: Promise<void> = Promise.resolve();

  constructor(private readonly api: TeacherApi) {
    this.field.addEventListener("input", () => this.typed());
    onFileChosen(find<HTMLInputElement>("[type=file]", this.dialog), (file) => this.readFile(file));
    find("[data-done]", this.dialog).addEventListener("click", () => void this.finish());
    find("[data-cancels]", this.dialog).addEventListener("click", () => {
      this.change(this.first);
      this.dialog.close();
    });
  }

  open(roster: RosterDraft, listener: RosterListener): void {
    [this.first, this.listener, this.field.value] = [roster, listener, roster.text];
    this.change(roster);
    this.dialog.showModal();
    void reporting(this.alert, () => this.readText());
  }

  /** A file that is dropped on the open dialog is a roster. Returns whether it was taken. */
  takeDropped(file: File): boolean {
    if (this.dialog.open) this.readFile(file);
    return this.dialog.open;
  }

  private typed(): void {
    const text = this.field.value;
    this.change({ text, students: text.trim() ? null : [], notes: [] });
    this.timer = setTimeout(() => reporting(this.alert, () => this.readText()), TYPING_PAUSE_MS);
  }

  private async readText(): Promise<void> {
    const asked = this.roster;
    if (asked.students) return;
    const preview = await this.api.readRoster(asked.text);
    if (this.roster === asked) this.change({ ...preview, text: asked.text });
  }

  private readFile(file: File): void {
    this.reading = reporting(this.alert, async () => {
      const { students, notes } = await this.api.readRoster(file);
      if (!this.dialog.open) return;
      this.change(rosterDraftOf(students, notes));
      this.field.value = this.roster.text;
    });
  }

  private async finish(): Promise<void> {
    clearTimeout(this.timer);
    await this.reading;
    await reporting(this.alert, async () => {
      await this.readText();
      if (!this.roster.students) return;
      await this.listener.done?.(this.roster.students);
      this.dialog.close();
    });
  }

  private change(roster: RosterDraft): void {
    clearTimeout(this.timer);
    this.roster = roster;
    this.listener.changed?.(roster);
    const { students, notes } = roster;
    const summary = students?.length
      ? t("Students: {count}", { count: students.length })
      : t("With no roster, anyone who has the link can join.");
    find("[role=status]", this.dialog).replaceChildren(
      make("p", students?.length ? "" : "aside", students ? summary : t("Not read yet.")),
      ...notes.map((note) => make("p", "notice", note)),
    );
    const rows = (students ?? []).map(({ name, number }) =>
      make("tr", "", make("td", "", number), make("td", "", name)),
    );
    find("tbody", this.dialog).replaceChildren(...rows);
    setHidden(find("table", this.dialog), rows.length === 0);
  }
}
