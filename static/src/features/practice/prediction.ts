/** One question: run up to it, take the answer, then let the run show the truth. */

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
  ) {
    this.answering = new Answering(viewer, question, () => this.judge());
    this.limit = question.step;
    this.hold();
  }

  get isRight(): boolean {
    return this.isDone && isAmong(this.question.key.accepted, this.answering.value);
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
    if (this.isDone) return answering.feedback(question.key);
    if (this.isThere) return answering.asking();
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

  private get isThere(): boolean {
    return this.viewer.player.cursor.step === this.question.step;
  }

  private hold(): void {
    this.viewer.holds.take(this, { ...this.answering.terms, limit: this.limit });
  }

  private judge(): void {
    const { key } = this.question;
    [this.isDone, this.limit] = [true, key.shown_at];
    this.answering.reveal(key);
    this.hold();
    runToLimit(this.viewer.player);
  }
}
