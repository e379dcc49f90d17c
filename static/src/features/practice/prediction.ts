/** One question: run up to it, take the answer or a second try, then let the run show the truth. */

import { prefersStillness } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Activity, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { Player } from "../../trace/player";
import { isAmong } from "./answer";
import { Answering } from "./answering";
import type { Question } from "./question";

/** Takes the run to where a hold stops it. */
export function runToLimit(player: Player): void {
  if (prefersStillness()) player.seek(player.cursor.limit);
  else player.playToLimit();
}

export class Prediction implements Activity {
  isDone = false;
  private readonly answering: Answering;
  private limit: number;

  constructor(
    private readonly viewer: Viewer,
    readonly question: Question,
    /** Whether the run goes on by itself to where the answer shows. Otherwise a button takes it there. */
    private readonly playsOn = true,
  ) {
    this.answering = new Answering(viewer, question, () => this.judge());
    this.limit = question.step;
    this.hold();
  }

  /** At the first try. */
  get isRight(): boolean {
    return this.isDone && !this.answering.missed && this.isAccepted;
  }

  get isTried(): boolean {
    return this.isDone || this.answering.missed !== null;
  }

  update(): void {
    if (this.isDone) {
      if (!this.viewer.player.moving) this.limit = Number.POSITIVE_INFINITY;
    } else if (this.isThere) this.answering.open();
    else this.answering.close();
    this.hold();
  }

  card(): Omit<Card, "title"> {
    const { answering, question } = this;
    if (this.isDone) return this.feedback();
    if (this.isThere && !answering.missed) return answering.asking();
    if (this.isThere) {
      const text = t("**Not quite.** {hint} Try once more.", { hint: question.key.hint });
      return { ...answering.asking(), text };
    }
    const press = () => this.viewer.player.seek(question.step);
    return {
      text: t("Watch closely. The run will stop, and ask what happens next."),
      actions: [{ label: t("Go to the question"), press }],
    };
  }

  stop(): void {
    this.answering.close();
    this.viewer.holds.release(this);
  }

  private feedback(): Omit<Card, "title"> {
    const { key } = this.question;
    const card = this.answering.feedback(key);
    if (this.playsOn || this.limit === key.shown_at) return card;
    const watch = { label: t("Watch it happen"), press: () => this.playToAnswer() };
    return this.viewer.player.cursor.step < key.shown_at ? { ...card, actions: [watch] } : card;
  }

  private get isAccepted(): boolean {
    return isAmong(this.question.key.accepted, this.answering.value);
  }

  private get isThere(): boolean {
    return this.viewer.player.cursor.step === this.question.step;
  }

  private hold(): void {
    this.viewer.holds.take(this, {
      ...this.answering.terms,
      limit: this.limit,
      hidesAhead: !this.isDone,
    });
  }

  private judge(): void {
    const { answering, question } = this;
    if (this.isAccepted || answering.missed) {
      this.isDone = true;
      answering.reveal(question.key);
      if (this.playsOn) this.playToAnswer();
    } else answering.tryAgain();
    this.hold();
    this.viewer.changed();
  }

  private playToAnswer(): void {
    this.limit = this.question.key.shown_at;
    this.hold();
    runToLimit(this.viewer.player);
  }
}
