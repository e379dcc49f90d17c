/** The teacher's buttons: asking, setting a task, and setting the students free. */

import { find, findAll, make, onEach, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import { requestOf } from "../../session/lab";
import { confirm } from "./confirm";
import type { Teacher } from "./teacher";

export class ClassBar {
  private readonly menu = find<HTMLDetailsElement>(".ask-menu");
  private readonly frees = find("[data-frees]");

  constructor(private readonly teacher: Teacher) {
    this.menu.addEventListener("toggle", () => void this.listKinds());
    onEach("[data-asks]", "click", () => void this.ask("telling"));
    this.frees.addEventListener("click", () => {
      void teacher.order("set", { name: "free", on: Number(!teacher.state.free) });
    });
    find("#task form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.setTask(event.target as HTMLFormElement);
    });
    onEach("[data-closes]", "click", (button) => button.closest("dialog")?.close());
  }

  draw(): void {
    const { state, stats, viewer } = this.teacher;
    setText(find(".student-count"), stats.students);
    setText(this.frees, state.free ? t("Call back") : t("Set free"));
    setAttribute(this.frees, "data-free", state.free);
    setHidden(find("[data-shows-boards]"), !state.has_tasks);
    setAttribute(document.body, "data-ended", state.ended);
    // Another run would end the question.
    for (const select of findAll<HTMLSelectElement>(":is(.choices, .solving) select"))
      select.disabled = viewer.terms.locked;
  }

  private async listKinds(): Promise<void> {
    const list = find(".available-kinds");
    list.replaceChildren();
    const reply =
      this.menu.open &&
      (await this.teacher.orderHere<{ available_kinds: Record<string, string> }>(
        "available_kinds",
      ));
    const buttons = Object.entries(reply ? reply.available_kinds : {}).map(([kind, title]) => {
      const button = make("button", "", make("b", "", title));
      button.addEventListener("click", () => void this.ask(kind));
      return button;
    });
    list.replaceChildren(...buttons);
  }

  private async ask(kind: string): Promise<void> {
    const { teacher } = this;
    const { task, free, poll } = teacher.state;
    this.menu.open = false;
    const isWorking = free && !poll && task?.ended === false;
    const agrees = isWorking
      ? await confirm(
          t("Interrupt the task?"),
          t("Students stop to vote. They get their boards back when you close the question."),
          t("Ask now"),
        )
      : await teacher.mayEndVote();
    if (agrees) await teacher.orderHere("ask", { kind });
  }

  private async mayEndTask(): Promise<boolean> {
    if (this.teacher.state.task?.ended !== false) return true;
    return confirm(
      t("End the present task?"),
      t("Boards that were handed in are kept. Students get the new task's board."),
      t("End it, and set this one"),
    );
  }

  private async setTask(element: HTMLFormElement): Promise<void> {
    const { teacher } = this;
    const { viewer } = teacher;
    const [form, puzzle] = [new FormData(element), puzzleOf(viewer.display)];
    if (!puzzle) return;
    const [measure, side, number, text] = ["measure", "side", "number", "text"].map((name) =>
      String(form.get(name)),
    );
    const amount = /^\d+$/.test(number?.trim() ?? "") ? Number(number) : number;
    const bounds = { [measure ?? ""]: side ? { [side]: amount } : amount };
    const request = requestOf(puzzle, puzzle.withoutMoves?.(viewer.setup) ?? viewer.setup);
    if (!(await teacher.mayEndVote()) || !(await this.mayEndTask())) return;
    if (!(await teacher.order("set-task", { bounds, text, request }))) return;
    find<HTMLDialogElement>("#task").close();
    // The own words, and a projected board's caption, were about the task before.
    find<HTMLInputElement>("[name=text]", element).value = "";
    viewer.ui.clearInfo();
  }
}
