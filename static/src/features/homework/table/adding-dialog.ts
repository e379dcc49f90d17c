/** Takes work files by a drop or a picker, and shows what became of each. */

import { find, hook, make, onEach, onFilesChosen, setText } from "../../../base/dom";
import { attachDrop } from "../../../base/drop";
import { joinSentences, t } from "../../../base/i18n";
import type { Entry } from "../../playground/files/entries";
import { entryOf } from "../../playground/files/opening";
import type { Adding, Outcome } from "./adding";
import { droppedFiles } from "./work-files";

export class AddingDialog {
  private readonly dialog = find<HTMLDialogElement>("#added");
  private readonly lists = hook("added-lists");
  /** Each file keeps its element, and so the choice that the teacher has begun to make. */
  private readonly items = new WeakMap<Outcome, HTMLElement>();
  private drawn: Outcome[] = [];

  constructor(private readonly adding: Adding) {
    const { dialog } = this;
    attachDrop((_, transfer) => this.add(droppedFiles(transfer)));
    for (const kind of ["files", "folder"]) {
      const picker = find<HTMLInputElement>(`[data-picker=${kind}]`);
      onEach(`[data-picks=${kind}]`, "click", () => picker.click());
      onFilesChosen(picker, (files) => this.add(files.map((file) => entryOf(file))));
    }
    dialog.addEventListener("close", () => {
      if (dialog.open) return;
      if (adding.isBusy) {
        // It stays, to say how far it got.
        adding.stop();
        dialog.showModal();
      } else {
        // The files' names are students' names.
        adding.forget();
        this.draw();
      }
    });
  }

  draw(): void {
    const { outcomes, isBusy, ending } = this.adding;
    const ofKind = (kind: Outcome["kind"]) => outcomes.filter((each) => each.kind === kind);
    const [undecided, leftOut] = [ofKind("undecided"), ofKind("left-out")];
    const added = outcomes.length - undecided.length - leftOut.length;
    setText(
      hook("added"),
      joinSentences([
        isBusy && t("Adding the files…"),
        t("Files added: {added}. Left out: {left}.", { added, left: leftOut.length }),
        undecided.length > 0 && t("Waiting for your answer: {count}.", { count: undecided.length }),
        ending,
      ]),
    );
    const closing = undecided.length > 0 ? t("Leave those out, and close") : t("Close");
    setText(find(".dialog-foot button", this.dialog), isBusy ? t("Stop") : closing);
    const isDrawn =
      outcomes.length === this.drawn.length &&
      outcomes.every((each, at) => each === this.drawn[at]);
    if (isBusy || isDrawn) return;
    this.drawn = [...outcomes];
    const hadFocus = this.lists.contains(document.activeElement);
    this.lists.replaceChildren(
      ...this.section("", t("Whose work is this?"), undecided),
      ...this.section("refused", t("Left out"), leftOut),
      ...this.section("refused", t("Added in part"), ofKind("partly")),
      ...this.section("", t("Added"), ofKind("added")),
    );
    if (hadFocus) (this.lists.querySelector("select") ?? this.lists).focus();
  }

  private add(entries: Entry[] | Promise<Entry[]>): void {
    if (!this.dialog.open) this.dialog.showModal();
    void this.adding.add(entries);
  }

  private section(look: string, heading: string, outcomes: Outcome[]): HTMLElement[] {
    const list = make("ul", "", ...outcomes.map((each) => this.items.get(each) ?? this.item(each)));
    return outcomes.length > 0 ? [make("div", look, make("h3", "", heading), list)] : [];
  }

  private item(outcome: Outcome): HTMLElement {
    const item = make("li", "", make("b", "", outcome.path), " ", make("span", "", outcome.text));
    this.items.set(outcome, item);
    if (outcome.kind !== "undecided") return item;
    const students = outcome.candidates.map(({ id, label }) => new Option(label, String(id)));
    const choices = [new Option(t("Choose…"), ""), new Option(t("A new student"), "new")];
    const select = make("select", "", ...choices, ...students) as HTMLSelectElement;
    select.required = true;
    select.setAttribute("aria-label", t("Whose work is {file}?", { file: outcome.path }));
    const form = make("form", "", select, make("button", "", t("Add")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.adding.decide(outcome, select.value === "new" ? "new" : Number(select.value));
    });
    item.append(form);
    return item;
  }
}
