/** The teacher's side of a class: its state, its numbers, and the orders that change it. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import { runToLimit } from "../practice/prediction";
import type { RawQuestion } from "../questions";
import { ClassError, type ClassSocket, offline } from "./class-socket";
import { Conductor, type Stage } from "./conductor";
import type { confirm } from "./confirm";
import { ErrorNotice } from "./errors";
import { PollOnShow } from "./poll";
import { inLanguage, type Poll, type State } from "./state";
import { pollCard } from "./teacher-poll";

interface TeacherStats {
  students: number;
  answered: number;
  /** The poll that `answered` is of. */
  poll: number | null;
  /** The task that the rest are of. */
  task: number | null;
  handed_in?: number;
  passed?: number;
  unchecked?: number;
}

/** What the teacher's side needs of the browser. */
export interface TeacherWindow {
  confirm: typeof confirm;
  reload(): void;
  writeInDialogs(text: string): void;
}

export class Teacher {
  readonly conductor: Conductor;
  stats: TeacherStats = { students: 0, answered: 0, poll: null, task: null };
  readonly errors: ErrorNotice;
  private poll: PollOnShow | null = null;
  private phase = "";
  /** The step that the question holds the run at. */
  private limit = Number.POSITIVE_INFINITY;
  /** The vote that the teacher has agreed to end. */
  private forfeited: number | null = null;

  constructor(
    readonly viewer: Viewer,
    readonly socket: ClassSocket,
    stage: Stage,
    public state: State,
    private readonly language: string,
    private readonly browser: TeacherWindow,
  ) {
    this.conductor = new Conductor(viewer, socket, stage);
    this.errors = new ErrorNotice(viewer.ui, socket, browser.writeInDialogs);
    socket.on("connect", () => void this.greet());
    socket.on<State>("state", (next) => this.restate(next));
    socket.on<TeacherStats>("stats", (stats) => {
      this.stats = stats;
      viewer.changed();
    });
  }

  /** Sends an order once the class has caught up with the teacher. Null if it was refused. */
  order<Reply = object>(name: string, fields: object = {}): Promise<Reply | null> {
    return this.attempt(async () => {
      if (this.socket.connection.socket.connected) await this.conductor.sync();
      return this.socket.ask<Reply>(name, fields);
    });
  }

  /** An order about the present step, which must be the class's too. */
  orderHere<Reply = object>(name: string, fields: object = {}): Promise<Reply | null> {
    this.viewer.player.pause();
    return this.attempt(async () => {
      await this.conductor.sync();
      if (!this.socket.connection.socket.connected) throw offline();
      if (this.conductor.runId === this.state.run.id) return this.socket.ask<Reply>(name, fields);
      throw new ClassError(
        "stale",
        t("The class is not on what this page shows, so there is nothing to ask about."),
      );
    });
  }

  /** Asks a question that this page has made. Null if it was refused. */
  async pose(question: RawQuestion): Promise<object | null> {
    const { player, ui } = this.viewer;
    // It may tell how the program ends.
    ui.clearMessage();
    if (player.cursor.step !== question.step) player.seek(question.step);
    await this.conductor.sync();
    return this.orderHere("pose", { run: this.conductor.runId, question });
  }

  /** Fetches a list. That it works says nothing of an order that failed, so that error stays. */
  read<Reply>(name: string, fields: object = {}): Promise<Reply | null> {
    return this.socket.ask<Reply>(name, fields).catch((error: ClassError) => {
      this.errors.show(error);
      return null;
    });
  }

  /** Null if it failed, and then the page says why. */
  async attempt<Reply>(action: () => Promise<Reply>): Promise<Reply | null> {
    try {
      const reply = await action();
      this.errors.clear();
      return reply;
    } catch (error) {
      this.errors.show(error as ClassError);
      return null;
    }
  }

  /** Whether a vote that the run has not answered may be ended. With none, it asks nothing. */
  async mayEndVote(): Promise<boolean> {
    const { poll } = this.state;
    if (!poll || poll.phase === "revealed" || poll.id === this.forfeited) return true;
    if (poll.phase === "shown" && !poll.has_answer) return true;
    const agrees = await this.browser.confirm(
      t("End question {number}?", { number: poll.number }),
      t("The run has not answered it yet. The answers so far stay in the results."),
      t("End the question"),
    );
    if (agrees) this.forfeited = poll.id;
    return agrees;
  }

  /** Another run would end the vote. If the teacher keeps it, the page goes back to it. */
  async beforeAnotherRun(): Promise<void> {
    if (await this.mayEndVote()) return;
    this.browser.reload();
    await new Promise(() => {});
  }

  /** For a page that was open when the class was ended from another. */
  endedCard(): Card | null {
    if (!this.state.ended) return null;
    const back: Action = {
      label: t("Your classes"),
      look: "primary",
      press: () => this.browser.reload(),
    };
    return {
      title: t("Out of step"),
      lead: t("This class has ended."),
      text: t("Students no longer follow this page. You can reopen the class from Your classes."),
      actions: [back],
    };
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
      actions: [{ label: t("Catch up"), look: "primary", press: () => this.browser.reload() }],
    };
  }

  update(): void {
    const { state, conductor } = this;
    const poll = state.run.id === conductor.runId ? state.poll : null;
    if (poll?.id !== this.poll?.poll.id) this.turnTo(poll);
    if (poll && this.poll) this.followPoll(this.poll, poll);
    if (!state.ended) void conductor.sync();
  }

  pollCard(): Card | null {
    return this.poll && pollCard(this, this.poll);
  }

  private turnTo(poll: Poll | null): void {
    const { viewer } = this;
    this.poll?.answering.close();
    this.poll = poll && new PollOnShow(viewer, poll, this.language, null);
    // A page that opens on a revealed question finds the run played already, and leaves it there.
    this.phase = poll?.phase ?? "";
    const isHeld = this.poll && !poll?.key;
    this.limit = (isHeld ? this.poll?.question.step : null) ?? Number.POSITIVE_INFINITY;
    this.hold();
    if (isHeld) viewer.player.seek(this.limit);
    this.conductor.forgetPlace();
  }

  /** Once the answer is revealed the run plays up to it, and is then the teacher's again. */
  private followPoll(shown: PollOnShow, poll: Poll): void {
    const { player } = this.viewer;
    const key = poll.key && inLanguage(poll.key, this.language);
    const isJustRevealed = key && poll.phase !== this.phase;
    [shown.poll, this.phase] = [poll, poll.phase];
    shown.update();
    if (isJustRevealed) this.limit = key.shown_at;
    else if (key && !player.moving) this.limit = Number.POSITIVE_INFINITY;
    this.hold();
    if (isJustRevealed) runToLimit(player);
  }

  private hold(): void {
    const { poll, limit, viewer } = this;
    if (poll) viewer.holds.take(this, { ...poll.terms, locked: true, limit });
    else viewer.holds.release(this);
  }

  private restate(state: State): void {
    if (state.revision >= this.state.revision) this.state = state;
    this.viewer.changed();
  }

  private async greet(): Promise<void> {
    try {
      const { state, stats } = await this.socket.ask<{ state: State; stats: TeacherStats }>(
        "teach",
      );
      this.stats = stats;
      this.restate(state);
    } catch (thrown) {
      const error = thrown as ClassError;
      if (error.passes) setTimeout(() => void this.greet(), 2000);
      else this.viewer.ui.showError(t("This class has been deleted, or is no longer yours."));
    }
  }
}
