/** The teacher's side of a class: its state, its numbers, and the orders that change it. */

import type { Viewer } from "../lab/viewer";
import type { Action, Card } from "../teaching/card";
import { runTo } from "../teaching/prediction";
import { t } from "../words";
import { Conductor, type Stage } from "./conductor";
import type { Fault, Line } from "./line";
import { PollOnShow } from "./poll";
import { inLanguage, type Poll, type State } from "./state";

interface Desk {
  students: number;
  answered: number;
  /** The poll that `answered` is of. */
  poll: number | null;
  handed_in: number;
  passed: number;
}

export class Teacher {
  readonly conductor: Conductor;
  desk: Desk = { students: 0, answered: 0, poll: null, handed_in: 0, passed: 0 };
  private poll: PollOnShow | null = null;
  private phase = "";
  /** The last refusal that was shown. */
  private complaint: string | null = null;

  constructor(
    readonly viewer: Viewer,
    readonly line: Line,
    stage: Stage,
    public state: State,
    private readonly language: string,
  ) {
    this.conductor = new Conductor(viewer, line, stage);
    line.on("connect", () => void this.greet());
    line.on<State>("state", (next) => this.restate(next));
    line.on<Desk>("desk", (desk) => {
      this.desk = desk;
      viewer.changed();
    });
  }

  /** Sends an order once the class has caught up with the teacher. Null if it was refused. */
  async order<Reply = object>(name: string, fields: object = {}): Promise<Reply | null> {
    try {
      await this.conductor.sync();
      return await this.line.ask<Reply>(name, fields);
    } catch (fault) {
      this.complain((fault as Fault).message);
      return null;
    }
  }

  /** An order about the present step, which must be the class's too. */
  async orderHere<Reply = object>(name: string, fields: object = {}): Promise<Reply | null> {
    this.viewer.player.pause();
    await this.conductor.sync();
    if (this.conductor.runId === this.state.run.id) return this.order<Reply>(name, fields);
    this.viewer.say(
      t("The class is not on what this page shows, so there is nothing to ask about."),
    );
    return null;
  }

  /** While another page of the teacher's has put the class on another run. */
  overtakenCard(): Card | null {
    const { runId } = this.conductor;
    if (!runId || runId === this.state.run.id) return null;
    const text = t(
      "Another page of yours has changed what the class sees. Students do not see this one.",
    );
    return {
      title: t("Out of step"),
      text,
      actions: [{ label: t("Catch up"), look: "primary", press: () => location.reload() }],
    };
  }

  /** Called once a frame. */
  pollCard(): Card | null {
    const { state, conductor } = this;
    const poll = state.run.id === conductor.runId ? state.poll : null;
    if (poll?.id !== this.poll?.poll.id) this.turnTo(poll);
    if (!poll || !this.poll) return null;
    this.poll.poll = poll;
    this.holdRun(poll);
    const card = this.poll.card();
    const move = (label: string, to: string, look?: Action["look"]): Action => ({
      label,
      look,
      press: () => void this.order("advance", { poll: poll.id, to }),
    });
    if (poll.phase === "revealed")
      return { ...card, actions: [move(t("Go on"), "away", "primary")] };
    const drop = move(t("Close"), "away", "quiet");
    if (poll.phase === "shown") {
      return {
        ...card,
        actions: [
          move(t("Let the run answer"), "revealed", "primary"),
          move(t("Ask again"), "again"),
          drop,
        ],
      };
    }
    const { students, answered } = this.desk;
    const counts = { answered: this.desk.poll === poll.id ? answered : 0, students };
    const text = t("{answered} of {students} have answered.", counts);
    return { ...card, text, actions: [move(t("Show answers"), "shown", "primary"), drop] };
  }

  taskCard(showHandIns: () => void): Card | null {
    const { task } = this.state;
    if (!task) return null;
    const { students, handed_in, passed } = this.desk;
    const paused = this.state.free
      ? ""
      : t("Students are following you. Set free lets them go on.");
    return {
      title: t("Task"),
      lead: [task.text, inLanguage(task.goal, this.language)].filter(Boolean).join(" · "),
      text: `${t("{handed_in} of {students} have handed in. Right: {passed}.", { students, handed_in, passed })} ${paused}`,
      actions: [
        { label: t("See the boards"), look: "primary", press: showHandIns },
        { label: t("End the task"), press: () => void this.order("end-task") },
      ],
    };
  }

  private complain(text: string): void {
    this.complaint = text;
    this.viewer.say(text);
  }

  private turnTo(poll: Poll | null): void {
    const { viewer } = this;
    this.poll?.answering.stop();
    this.poll = poll && new PollOnShow(viewer, poll, this.language, null);
    this.phase = "";
    viewer.locked = poll !== null;
    viewer.player.cursor.limit = this.poll?.question.step ?? Number.POSITIVE_INFINITY;
    if (this.poll && !poll?.key) viewer.player.seek(this.poll.question.step);
    this.conductor.forgetPlace();
  }

  private holdRun({ phase, key }: Poll): void {
    const { player } = this.viewer;
    if (key && phase !== this.phase) runTo(player, inLanguage(key, this.language).shown_at);
    else if (key && !player.moving) player.cursor.limit = Number.POSITIVE_INFINITY;
    this.phase = phase;
  }

  private restate(state: State): void {
    if (state.revision >= this.state.revision) this.state = state;
    this.viewer.changed();
  }

  private async greet(): Promise<void> {
    try {
      const { state, desk } = await this.line.ask<{ state: State; desk: Desk }>("teach");
      this.desk = desk;
      // A fault of the lost connection is over. Any other news stays.
      if (this.complaint && this.viewer.notice === this.complaint) this.viewer.say(null);
      this.restate(state);
    } catch (error) {
      const fault = error as Fault;
      if (fault.passes) setTimeout(() => void this.greet(), 2000);
      else this.complain(t("This class has been deleted, or is no longer yours."));
    }
  }
}
