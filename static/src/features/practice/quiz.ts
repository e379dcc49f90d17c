/** Question after question, on whatever run the page has. */

import { LatestRequest } from "../../base/http";
import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import { puzzleOf } from "../../puzzles/puzzle";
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
  /** The step from which the latest question was looked for. */
  private from = 0;
  /** Where the program waits for input, if there is nothing to ask before that. */
  private prompt: number | null = null;

  /** It begins at `first`, or else where the run is. */
  constructor(
    private readonly viewer: Viewer,
    source: QuestionSource,
    private readonly close: Action,
    private readonly first?: number,
  ) {
    this.request = new LatestRequest(
      (request, isWanted) => source.next(request, isWanted),
      viewer.changed,
    );
    this.hold();
  }

  update(): void {
    const { player } = this.viewer;
    const { log, atEnd, step } = player.cursor;
    if (log !== this.log) this.begin(this.first ?? (atEnd ? 0 : step));
    else if (this.prompt !== null) {
      if (log.length > this.prompt) this.fetch(this.prompt);
    } else if (this.isOver && log.isWaiting) {
      this.prompt = log.length;
      this.hold();
      runToLimit(player);
    }
    this.prediction?.update();
    this.hold();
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
    if (this.prompt !== null) {
      const text = t("The program waits for input. Give it some, and the questions go on.");
      return { title, text, actions: [close] };
    }
    const again: Action = { label: t("Start again"), look: "primary", press: () => this.begin(0) };
    const isFutile = this.from === 0 && this.asked.length === 0 && !request.error;
    const actions = isFutile && !puzzleOf(this.viewer.display) ? [close] : [again, close];
    return { title, text: request.error ?? this.closingText(), actions };
  }

  stop(): void {
    this.request.forget();
    this.prediction?.stop();
    this.viewer.holds.release(this);
  }

  private get isOver(): boolean {
    return !this.prediction && !this.request.isWaiting;
  }

  /** While a question is being looked for, the run must not pass the place where it will be. */
  private hold(): void {
    const { holds, player } = this.viewer;
    const searched = this.request.isWaiting ? Math.max(this.from, player.cursor.step) : null;
    const limit = searched ?? this.prompt ?? Number.POSITIVE_INFINITY;
    // A game takes its input from clicks on its board.
    holds.take(this, { limit, locked: this.prompt === null, hidesAhead: !this.isOver });
  }

  private closingText(): string {
    const { display, recorded } = this.viewer;
    if (puzzleOf(display) && !recorded) {
      return this.asked.length > 0
        ? t("That was the last question in this run. Close this to try another board.")
        : t(
            "From here on, this run has nothing to ask. Start again, or try a board with more calls.",
          );
    }
    if (this.asked.length > 0) return t("That was the last question in this run.");
    return this.from > 0
      ? t("From here on, this run has nothing to ask.")
      : t(
          "This run has nothing to ask. Predict needs a function that calls another or itself, and does not ask about generators, or what depends on chance or on input.",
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
    [this.prediction, this.prompt, this.from] = [null, null, step];
    viewer.player.pause();
    this.request.send({ step, asked: this.asked.slice(-20) }, (question) => {
      if (!question) return;
      this.asked.push(question.kind);
      // Playing a whole recursion through would show the answers of the questions on its way.
      this.prediction = new Prediction(viewer, question, question.next_from > question.step);
      this.hold();
      runToLimit(viewer.player);
    });
    this.hold();
  }
}
