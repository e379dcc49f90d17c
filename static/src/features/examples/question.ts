/** An example's own question: finding it in the run, and asking it. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { Log } from "../../trace/log";
import { Prediction, runToLimit } from "../practice/prediction";
import { findQuestion, localized, type RawQuestion, type Run, runOf } from "../questions";
import type { QuestionPlace } from "./example";

/** Calls are counted, and not steps, as both languages make the same calls. */
export function questionAt(run: Run, { kind, call }: QuestionPlace): RawQuestion | null {
  let step = 0;
  for (let calls = 0; calls < call && step < run.log.length; step++) {
    if (run.log.kind(step) === "visit") calls++;
  }
  return findQuestion(run, step, [], kind);
}

export class ExampleQuestion {
  private prediction: Prediction | null = null;
  private log: Log | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly place: QuestionPlace,
    private readonly title: string,
    private readonly more: () => void,
  ) {}

  open(): void {
    const { viewer } = this;
    this.close();
    this.log = viewer.player.cursor.log;
    const question = questionAt(runOf(viewer), this.place);
    if (!question) return;
    viewer.player.pause();
    if (viewer.player.cursor.step > question.step) viewer.player.seek(0);
    this.prediction = new Prediction(viewer, localized(question));
    runToLimit(viewer.player);
  }

  update(): void {
    // The reader has chosen the other language.
    if (this.prediction && this.viewer.player.cursor.log !== this.log) this.open();
    this.prediction?.update();
  }

  card(): Card | null {
    const { prediction, title } = this;
    if (!prediction) return null;
    const card = prediction.card();
    const more: Action = { label: t("More questions"), look: "primary", press: this.more };
    const close: Action = { label: t("Close"), look: "quiet", press: () => this.close() };
    return {
      ...card,
      title,
      actions: [...card.actions, ...(prediction.isDone ? [more] : []), close],
    };
  }

  close(): void {
    this.prediction?.stop();
    this.prediction = null;
    this.viewer.changed();
  }
}
