/** What a student does in a class: follow, vote, try the board alone, or work on a task. */

import { t } from "../../base/i18n";
import type { Card } from "../../panels/coach/card";
import { keyOf } from "../../setup/editor";
import { gridText } from "../../setup/grid";
import { type Answer, sameAnswer } from "../practice/answer";
import type { Attendee, Welcome } from "./attendance";
import type { ClassError, ClassSocket } from "./class-socket";
import { ErrorNotice } from "./errors";
import type { Follower } from "./follower";
import { PollOnShow } from "./poll";
import type { Seat } from "./seat";
import type { ClassTask, Place, Setting, State } from "./state";
import { Submission } from "./submission";

const RETRY_MS = 1500;
/** What a board that was brought back began from. */
const RESTORED = "restored";

interface Vote {
  poll: number;
  value: Answer;
  isStored: boolean;
  error?: string;
  /** Why the server could not take it yet. */
  delay?: string;
}

export class Student implements Attendee {
  nickname = "";
  private state: State | null = null;
  private poll: PollOnShow | null = null;
  private vote: Vote | null = null;
  /** The last answer to the present question that the server has. */
  private stored: Answer | null = null;
  private task: ClassTask | null = null;
  /** The task or the run that the student's own board began from. */
  private drafting: number | string = 0;
  /** A board of the student's own that the teacher's has taken the place of. */
  private displaced: Setting | null = null;
  private readonly errors: ErrorNotice;
  private readonly submission: Submission;

  constructor(
    private readonly lab: Follower,
    private readonly socket: ClassSocket,
    private readonly seat: Seat,
    private readonly language: string,
  ) {
    this.errors = new ErrorNotice(lab.ui, socket);
    this.submission = new Submission(socket, this.errors, language, this.changed);
  }

  readonly changed = (): void => this.lab.changed();

  welcomed({ nickname, answer, hand_in, latest }: Welcome): void {
    this.nickname = nickname;
    this.submission.update({ hand_in, latest });
    if (this.vote && !this.vote.isStored) void this.send(this.vote);
    else if (answer && answer.poll === this.poll?.poll.id) {
      this.vote = { ...answer, isStored: true };
      this.stored = this.poll.answering.value = answer.value;
    }
  }

  restated(state: State): void {
    const { lab } = this;
    const { poll, ended, free, run } = state;
    const task = state.task?.ended ? null : state.task;
    const isAnotherPoll = poll?.id !== this.poll?.poll.id;
    const isVoteLost = isAnotherPoll && this.vote?.isStored === false && !this.vote.error;
    this.state = state;
    if (isAnotherPoll) {
      this.poll?.answering.close();
      this.poll = this.vote = null;
      this.stored = null;
    }
    const isFree = ended || (free && !poll);
    const wanted = isFree && !ended ? task : null;
    const isNewTask = wanted !== null && wanted.id !== this.task?.id;
    if (isAnotherPoll || isNewTask) this.errors.clear();
    if ((!isFree || wanted) && this.seat.ownSetting) this.seat.keep({ free: undefined });
    if (!isFree || wanted) this.displaced = null;
    if (!isFree) lab.follow(run);
    else if (!lab.hasOwnBoard || isNewTask) {
      // A class that ends during a task leaves each student with their board for it.
      const own = wanted ?? this.seat.ownSetting ?? (free ? task : null);
      if (!own && !lab.canEdit(run)) lab.browse(run);
      else this.draftFrom(own ?? run, !wanted);
      if (wanted) lab.chooseBuildingTool();
    }
    this.task = wanted;
    this.update();
    if (isVoteLost) this.errors.show({ code: "closed", message: lateText() });
  }

  moved(place: Place): void {
    const { lab, state } = this;
    lab.goTo(place);
    if (!state?.poll) return;
    const { id } = state.poll;
    this.poll ??= new PollOnShow(lab, state.poll, this.language, (value) => {
      this.vote = { poll: id, value, isStored: false };
      void this.send(this.vote);
    });
    this.poll.poll = state.poll;
  }

  update(): void {
    const { poll, task } = this;
    if (poll?.poll.results) poll.answering.value = this.stored;
    poll?.update();
    this.lab.holds.take(this, { ...poll?.terms, building: task !== null });
  }

  /** Called as the page goes, so that a reload finds the student where they were. */
  keepMoment(): void {
    const { lab } = this;
    if (!lab.hasOwnBoard) return;
    const { cursor, moving } = lab.player;
    // In a game, a run that has been set going is a move.
    const step = Math.max(cursor.step, Number(moving));
    this.seat.keep({ moment: { of: keyOf(lab.setup), step, view: lab.view } });
  }

  followEdit(): void {
    const { task, lab } = this;
    if (task) lab.keepOptions(task.settings);
    const { grid, solver, options } = lab.setup;
    const rules = { puzzle: lab.puzzle.name, solver, settings: options };
    const draft = { of: this.drafting, grid: gridText(grid) };
    this.seat.keep({
      draft,
      ...(task && { task: draft }),
      free: task ? undefined : rules,
      last: { ...rules, grid: gridText(grid) },
    });
  }

  card(): Card | null {
    const { displaced } = this;
    if (this.poll) return this.pollCard(this.poll);
    if (this.task) return this.submission.card(this.task, gridText(this.lab.setup.grid));
    const actions = displaced
      ? [{ label: t("Back to my own board"), press: () => this.restore(displaced) }]
      : [];
    if (this.state?.ended)
      return { title: t("This class has ended."), text: t("You can go on by yourself."), actions };
    const hide = () => {
      this.displaced = null;
      this.changed();
    };
    return (
      displaced && {
        title: t("On your own"),
        text: t("You made another board earlier."),
        actions: [...actions, { label: t("Hide"), look: "quiet", press: hide }],
      }
    );
  }

  private draftFrom(setting: Setting & { id: number | string }, mayBringBackLast: boolean): void {
    const { lastBoard } = this.seat;
    const grid = this.seat.draftFor(setting.id) ?? setting.grid;
    this.drafting = setting.id;
    this.displaced = mayBringBackLast && lastBoard?.grid !== grid ? lastBoard : null;
    this.lab.setFree({ ...setting, grid });
    const { moment } = this.seat;
    if (!moment) return;
    this.seat.keep({ moment: undefined });
    if (moment.of !== keyOf(this.lab.setup)) return;
    this.lab.setView(moment.view);
    if (moment.step > 0) this.lab.player.seek(moment.step);
  }

  private restore(board: Setting): void {
    [this.drafting, this.displaced] = [RESTORED, null];
    this.lab.setFree(board);
    this.followEdit();
  }

  private pollCard(shown: PollOnShow): Card {
    const { vote } = this;
    const card = shown.card();
    if (
      !vote ||
      (shown.poll.results && vote.isStored) ||
      (!shown.poll.results && !vote.error && !sameAnswer(vote.value, shown.answering.value))
    )
      return card;
    const receipt = vote.isStored
      ? t("✓ Your answer is in. You can still change it.")
      : [t("Sending…"), vote.delay].filter(Boolean).join(" ");
    const text = [vote.error ?? receipt, shown.poll.key && card.text].filter(Boolean).join(" ");
    return { ...card, text, actions: vote.isStored ? [] : card.actions };
  }

  private async send(vote: Vote): Promise<void> {
    if (vote !== this.vote || vote.isStored) return;
    try {
      await this.socket.ask("answer", { poll: vote.poll, value: vote.value });
      vote.isStored = true;
      if (vote.poll === this.poll?.poll.id) this.stored = vote.value;
    } catch (thrown) {
      const error = thrown as ClassError;
      vote.delay = error.passes && error.code !== "offline" ? error.message : undefined;
      if (error.passes || error.code === "stranger")
        setTimeout(() => void this.send(vote), RETRY_MS);
      else vote.error = error.code === "closed" ? lateText() : error.message;
    }
    this.changed();
  }
}

const lateText = (): string => t("The question closed before your last answer was confirmed.");
