/** One question: run up to it, take the answer, then let the run show the truth. */

import { prefersStillness } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Activity, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { Player } from "../../trace/player";
import { Answering } from "./answering";
import type { Question } from "./question";

export function runTo(player: Player, step: number): void {
  player.playUntil(step);
  if (prefersStillness()) player.seek(step);
}

export class Prediction implements Activity {
  isDone = false;
  private readonly answering: Answering;
  private isAsking = false;

  constructor(
    private readonly viewer: Viewer,
    readonly question: Question,
  ) {
    this.answering = new Answering(viewer, question, () => this.judge());
    viewer.player.cursor.limit = question.step;
  }

  get isRight(): boolean {
    return this.isDone && this.question.key.accepted.includes(this.answering.value);
  }

  card(): Omit<Card, "title"> {
    const { player } = this.viewer;
    const { answering, question } = this;
    if (this.isDone) {
      if (!player.moving) player.cursor.limit = Number.POSITIVE_INFINITY;
      return answering.feedback(question.key);
    }
    const isThere = player.cursor.step === question.step;
    if (isThere) answering.open();
    else if (this.isAsking) answering.close();
    this.isAsking = isThere;
    if (isThere) return answering.asking();
    const onward = { label: t("Go to the question"), press: () => player.seek(question.step) };
    return {
      text: t("Watch closely. The run will stop, and ask what happens next."),
      actions: [onward],
    };
  }

  stop(): void {
    this.answering.stop();
    this.viewer.player.cursor.limit = Number.POSITIVE_INFINITY;
  }

  private judge(): void {
    this.isDone = true;
    this.answering.reveal(this.question.key);
    runTo(this.viewer.player, this.question.key.shown_at);
  }
}
