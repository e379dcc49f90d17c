/** Question after question, on whatever run the page has. */

import { LatestRequest } from "../../base/http";
import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { Log } from "../../trace/log";
import { Prediction, runToLimit } from "./prediction";
import type { Question } from "./question";
import type { QuestionRequest, QuestionSource } from "./question-source";

export class Quiz {
  private readonly request: LatestRequest<Question | null, QuestionRequest>;
  private prediction: Prediction | null = null;
  private log: Log | null = null;
  private asked: string[] = [];
  private answers: boolean[] = [];

  constructor(
    private readonly viewer: Viewer,
    source: QuestionSource,
    private readonly close: Action,
  ) {
    this.request = new LatestRequest(
      (request, isWanted) => source.next(request, isWanted),
      viewer.changed,
    );
    viewer.holds.take(this, { locked: true });
  }

  update(): void {
    const { cursor } = this.viewer.player;
    if (cursor.log !== this.log) this.begin(cursor.atEnd ? 0 : cursor.step);
    this.prediction?.update();
  }

  card(): Card {
    const { prediction, request, close } = this;
    const answers = prediction?.isTried ? [...this.answers, prediction.isRight] : this.answers;
    const score = { right: answers.filter(Boolean).length, count: answers.length };
    const title = answers.length ? t("Predict · {right} of {count} right", score) : t("Predict");
    if (prediction) {
      const card = prediction.card();
      const next: Action = prediction.isDone
        ? { label: t("Next question"), look: "primary", press: () => this.next() }
        : { label: t("Skip"), look: "quiet", press: () => this.next() };
      return { ...card, title, actions: [...card.actions, next, close] };
    }
    if (request.isWaiting)
      return { title, text: t("Looking for a telling moment…"), actions: [close] };
    const again: Action = { label: t("Start again"), look: "primary", press: () => this.begin(0) };
    return { title, text: request.error ?? this.closingText(), actions: [again, close] };
  }

  stop(): void {
    this.request.forget();
    this.prediction?.stop();
    this.viewer.holds.release(this);
  }

  private closingText(): string {
    return this.asked.length > 0
      ? t("That was the last question in this run. Close this to try another board.")
      : t(
          "From here on, this run has nothing to ask. Start again, or try a board with more calls.",
        );
  }

  private begin(step: number): void {
    this.log = this.viewer.player.cursor.log;
    [this.asked, this.answers] = [[], []];
    this.viewer.player.seek(step);
    this.fetch(step);
  }

  private next(): void {
    const { prediction } = this;
    if (!prediction) return;
    if (prediction.isTried) this.answers.push(prediction.isRight);
    this.fetch(prediction.question.next_from);
  }

  private fetch(step: number): void {
    const { viewer } = this;
    this.prediction?.stop();
    this.prediction = null;
    viewer.player.pause();
    this.request.send({ step, asked: this.asked.slice(-20) }, (question) => {
      if (!question) return;
      this.asked.push(question.kind);
      this.prediction = new Prediction(viewer, question);
      runToLimit(viewer.player);
    });
  }
}
