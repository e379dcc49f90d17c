/** The teacher's Ask. The server finds a puzzle's questions, and this page finds a program's. */

import { find, make, onEach, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import { findQuestion, firstOfKind, localize, type RawQuestion, runOf } from "../questions";
import { KINDS } from "../questions/kinds";
import type { Stage } from "./conductor";
import { confirm } from "./confirm";
import { QuestionForm } from "./question-form";
import type { Teacher } from "./teacher";

type Due = "run" | "menu" | "telling";

export class AskMenu {
  private readonly menu = find<HTMLDetailsElement>(".ask-menu");
  private readonly here = find(".available-kinds");
  private readonly later = find(".later-kinds");
  private readonly note = find(".ask-note");
  /** The run and the step that a program's kinds are listed for. */
  private listed: { log: object; key: string } | null = null;
  /** What the teacher has chosen, and gets once the program has run. */
  private due: Due | null = null;
  /** The kinds that this page has asked of programs, the oldest first. */
  private readonly asked: string[] = [];

  constructor(
    private readonly teacher: Teacher,
    private readonly stage: Stage,
  ) {
    const form = new QuestionForm(teacher.viewer, (question) => this.pose(question));
    this.menu.addEventListener("toggle", () => this.toggled());
    onEach("[data-asks]", "click", () => this.askTelling());
    onEach("[data-types-question]", "click", () => {
      [this.menu.open, this.due] = [false, null];
      form.open();
    });
  }

  private get isProgram(): boolean {
    return puzzleOf(this.teacher.viewer.display) === null;
  }

  /** A run that has been played to its end is asked about from its start. */
  private get step(): number {
    const { cursor } = this.teacher.viewer.player;
    return cursor.atEnd ? 0 : cursor.step;
  }

  /** Gives the class the program's run, unplayed. */
  prepare(): void {
    this.stage.prepareToAsk?.();
    this.due = "run";
  }

  update(): void {
    const { player } = this.teacher.viewer;
    const { log, step } = player.cursor;
    if (this.due && player.moving) player.pause();
    if (!this.isProgram || this.stage.isPreparing) return;
    if (this.due) this.takeUp(this.due, log.length > 0);
    const key = `${log.length} ${step}`;
    if (!this.menu.open || (this.listed?.log === log && this.listed.key === key)) return;
    this.listed = { log, key };
    this.listProgramKinds();
  }

  draw(): void {
    const isWaiting = this.stage.isPreparing === true;
    setText(this.note, isWaiting ? t("Running the program, to find its questions…") : "");
    setHidden(this.note, !isWaiting);
    for (const list of [this.here, this.later])
      setHidden(list.previousElementSibling as HTMLElement, !list.firstChild);
  }

  private takeUp(due: Due, hasRun: boolean): void {
    // A program that cannot be run says why, or asks for a call, and the menu would cover that.
    if (!hasRun) this.menu.open = false;
    if (!hasRun && isInDialog()) return;
    this.due = null;
    // It may tell how the program ends.
    if (hasRun) this.teacher.viewer.ui.clearMessage();
    if (hasRun && due === "menu") this.menu.open = true;
    if (hasRun && due === "telling") this.askTelling();
  }

  private toggled(): void {
    const { viewer } = this.teacher;
    this.here.replaceChildren();
    this.later.replaceChildren();
    this.listed = null;
    viewer.changed();
    if (!this.menu.open) {
      if (this.due === "menu" && !isInDialog()) this.due = null;
      return;
    }
    viewer.player.pause();
    if (!this.isProgram) {
      if (!viewer.player.cursor.worklist) void this.listPuzzleKinds();
      return;
    }
    this.stage.prepareToAsk?.();
    if (this.stage.isPreparing) this.due = "menu";
  }

  private async listPuzzleKinds(): Promise<void> {
    type Reply = { available_kinds: Record<string, string> };
    const reply = await this.teacher.orderHere<Reply>("available_kinds");
    const kinds = Object.entries(reply?.available_kinds ?? {});
    this.here.replaceChildren(
      ...kinds.map(([kind, title]) => entry(title, () => void this.askServer(kind))),
    );
    this.teacher.viewer.changed();
  }

  private listProgramKinds(): void {
    const [run, { step }] = [runOf(this.teacher.viewer), this];
    const isHere = step === this.teacher.viewer.player.cursor.step;
    this.here.replaceChildren();
    this.later.replaceChildren();
    for (const { name, title } of KINDS) {
      const now = isHere ? findQuestion(run, step, [], name) : null;
      const question = now ?? firstOfKind(run, step, name);
      const list = now ? this.here : this.later;
      if (question) list.append(entry(localize(title), () => void this.pose(question)));
    }
  }

  private askTelling(): void {
    const { viewer } = this.teacher;
    this.menu.open = false;
    if (!this.isProgram) return void this.askServer("telling");
    if (this.stage.isPreparing) this.due = "telling";
    if (this.due || viewer.player.cursor.log.length === 0) return;
    const question = findQuestion(runOf(viewer), this.step, this.asked.slice(-10));
    if (question) void this.pose(question);
    else viewer.ui.showError(t("From here on, this run has nothing to ask. Go back some steps."));
  }

  private async askServer(kind: string): Promise<void> {
    if (await this.mayAsk()) await this.teacher.orderHere("ask", { kind });
  }

  /** Resolves to whether the class has it. */
  private async pose(question: RawQuestion): Promise<boolean> {
    const { teacher } = this;
    if (!(await this.mayAsk())) return false;
    if (!(await teacher.pose(question))) return false;
    this.asked.push(question.kind);
    return true;
  }

  private mayAsk(): Promise<boolean> {
    const { task, free, poll } = this.teacher.state;
    this.menu.open = false;
    if (!free || poll || task?.ended !== false) return this.teacher.mayEndVote();
    return confirm(
      t("Interrupt the task?"),
      t("Students stop to vote. They get their boards back when you close the question."),
      t("Ask now"),
    );
  }
}

const isInDialog = (): boolean => document.querySelector("dialog[open]") !== null;

function entry(title: string, press: () => void): HTMLElement {
  const button = make("button", "", make("b", "", title));
  button.addEventListener("click", press);
  return button;
}
