/** What a student does in a class: follow, vote, try the board alone, or work on a task. */

import { OWN_PUZZLE } from "../files/format";
import { gridText } from "../state/grid";
import type { Action, Card } from "../teaching/card";
import { t } from "../words";
import type { Attendee, HandedIn, Welcome } from "./attendance";
import type { Follower } from "./follower";
import type { Fault, Line } from "./line";
import { PollOnShow } from "./poll";
import type { Seat } from "./seat";
import { type ClassTask, inLanguage, type Place, type Setting, type State } from "./state";

const RETRY_MS = 1500;

interface Vote {
  poll: number;
  value: string;
  isStored: boolean;
  fault?: string;
}

export class Student implements Attendee {
  nickname = "";
  private state: State | null = null;
  private poll: PollOnShow | null = null;
  private vote: Vote | null = null;
  /** The last answer to the present question that the server has. */
  private stored = "";
  private task: ClassTask | null = null;
  /** The task or the run that the student's own board began from. */
  private drafting: number | string = 0;
  private handed: HandedIn | null = null;
  private handing: string | null = null;

  constructor(
    private readonly lab: Follower,
    private readonly line: Line,
    private readonly seat: Seat,
    private readonly language: string,
  ) {}

  readonly changed = (): void => this.lab.changed();

  welcomed({ nickname, answer, hand_in }: Welcome): void {
    this.nickname = nickname;
    this.handed ??= hand_in ?? null;
    if (this.vote && !this.vote.isStored) void this.send(this.vote);
    else if (answer && answer.poll === this.poll?.poll.id) {
      this.vote = { ...answer, isStored: true };
      this.stored = this.poll.answering.value = answer.value;
    }
  }

  restated(state: State): void {
    const { lab } = this;
    const { poll, task, ended, free, run } = state;
    this.state = state;
    if (poll?.id !== this.poll?.poll.id) {
      this.poll?.answering.stop();
      this.poll = this.vote = null;
      this.stored = "";
    }
    const isFree = ended || (free && !poll);
    const wanted = isFree && !ended ? task : null;
    if ((!isFree || wanted) && this.seat.ownSetting) this.seat.keep({ free: undefined });
    if (!isFree) lab.follow(run);
    else if (!lab.hasOwnBoard || wanted?.id !== this.task?.id) {
      const own = wanted ?? this.seat.ownSetting;
      if (!own && run.puzzle === OWN_PUZZLE) lab.browse(run);
      else this.draftFrom(own ?? run);
      if (wanted) lab.chooseBuildingTool();
    }
    this.task = wanted;
    lab.setSwitch("task", wanted !== null);
    lab.setSwitch("following", !isFree);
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

  followEdit(): void {
    const { task, lab } = this;
    if (task) lab.keepOptions(task.settings);
    const { grid, solver, options } = lab.setup;
    this.seat.keep({
      draft: { of: this.drafting, grid: gridText(grid) },
      free: task ? undefined : { puzzle: lab.puzzle.name, solver, settings: options },
    });
  }

  card(): Card | null {
    if (this.poll) return this.pollCard(this.poll);
    if (this.task) return this.taskCard(this.task);
    if (!this.state?.ended) return null;
    return {
      title: t("This class has ended."),
      text: t("You can go on by yourself."),
      actions: [],
    };
  }

  private draftFrom(setting: Setting & { id: number | string }): void {
    this.drafting = setting.id;
    this.lab.setFree({ ...setting, grid: this.seat.draftFor(setting.id) ?? setting.grid });
  }

  private pollCard(shown: PollOnShow): Card {
    const { vote } = this;
    if (shown.poll.results) shown.answering.value = this.stored;
    const card = shown.card();
    if (
      !vote ||
      (shown.poll.results && !vote.fault) ||
      (!vote.fault && vote.value !== shown.answering.value)
    )
      return card;
    const receipt = vote.isStored
      ? t("✓ Your answer is in. You can still change it.")
      : t("Sending…");
    const text = shown.poll.key ? card.text : (vote.fault ?? receipt);
    return { ...card, text, actions: vote.isStored ? [] : card.actions };
  }

  private async send(vote: Vote): Promise<void> {
    if (vote !== this.vote || vote.isStored) return;
    try {
      await this.line.ask("answer", { poll: vote.poll, value: vote.value });
      vote.isStored = true;
      if (vote.poll === this.poll?.poll.id) this.stored = vote.value;
    } catch (error) {
      const fault = error as Fault;
      if (fault.passes || fault.code === "stranger")
        setTimeout(() => void this.send(vote), RETRY_MS);
      else vote.fault = fault.message;
    }
    this.changed();
  }

  private taskCard({ id, goal, text }: ClassTask): Card {
    const { handed, lab, language } = this;
    const title = t("Task");
    const brief = [text, inLanguage(goal, language)].filter(Boolean).join(" · ");
    const handIn: Action = {
      label: t("Hand in"),
      look: "primary",
      press: () => void this.handIn(id),
    };
    if (this.handing) return { title, lead: this.handing, text: brief, actions: [handIn] };
    if (handed?.task !== id || handed.grid !== gridText(lab.setup.grid)) {
      return {
        title,
        lead: brief,
        text: t("Change the board, try it with Play, then hand it in."),
        actions: [handIn],
      };
    }
    const reason = inLanguage(handed.verdict, language);
    return handed.passed
      ? { title, tone: "right", lead: t("Handed in, and right."), text: reason, actions: [] }
      : { title, tone: "wrong", lead: t("Not yet. {reason}", { reason }), text, actions: [handIn] };
  }

  private async handIn(task: number): Promise<void> {
    this.handing = t("Sending…");
    this.changed();
    try {
      this.handed = await this.line.ask<HandedIn>("hand-in", {
        task,
        grid: gridText(this.lab.setup.grid),
      });
    } catch (fault) {
      this.lab.say((fault as Fault).message);
    }
    this.handing = null;
    this.changed();
  }
}
