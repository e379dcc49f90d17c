/** The teacher's buttons: setting a task, and setting the students free. */

import { find, findAll, onEach, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import { requestOf } from "../../session/lab";
import { confirm } from "./confirm";
import type { Teacher } from "./teacher";

const RUN_CHANGERS = `:is(.choices, .solving) select, #preset, [data-runs], [data-stops], [data-files],
  #program-language, #program-input, .prompt :is(input, button), .run-options input`;

export class ClassBar {
  private readonly frees = find("[data-frees]");

  constructor(private readonly teacher: Teacher) {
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
    setAttribute(find(".class-menu summary"), "data-free", state.free);
    setHidden(find(".class-word"), state.free);
    setHidden(find(".are-free"), !state.free);
    setHidden(find("[data-shows-boards]"), !state.has_tasks);
    setAttribute(document.body, "data-ended", state.ended);
    // Another run would end the question.
    for (const control of findAll<HTMLSelectElement>(RUN_CHANGERS))
      control.disabled = viewer.terms.locked;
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
