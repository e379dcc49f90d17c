/** Predict, on a run whose questions the page makes itself. The run may be yet to come. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import { LAST_STEP } from "../../trace/events";
import type { Log } from "../../trace/log";
import { findQuestion, localized, runOf } from "../questions";
import type { QuestionSource } from "./question-source";
import { Quiz } from "./quiz";

const GLANCE_MS = 100;
/** A run of up to so many steps is asked about from its start, wherever it had got to. */
const SHORT_RUN = 2000;

/** A program that is still running is waited for, until it ends or asks for input. */
export function logQuestions(viewer: Viewer): QuestionSource {
  return {
    async next({ step, asked }, isWanted) {
      const { player, ui } = viewer;
      while (isWanted() && !player.cursor.log.ending && !player.cursor.log.isWaiting)
        await player.fetch(LAST_STEP, AbortSignal.timeout(GLANCE_MS));
      const question = isWanted() ? findQuestion(runOf(viewer), step, asked) : null;
      // The page points to a run's error as soon as it knows of one.
      if (question && player.cursor.log.ending?.error) ui.clearMessage();
      return question && localized(question);
    },
  };
}

export class RunQuiz {
  private quiz: Quiz | null = null;
  private log: Log | null = null;
  private readonly close: Action;

  constructor(
    private readonly viewer: Viewer,
    private readonly isStarting: () => boolean,
    press: () => void,
  ) {
    this.close = { label: t("Close"), look: "quiet", press };
    this.update();
  }

  /** Whether there is no run to ask about yet. */
  get isIdle(): boolean {
    return !this.quiz;
  }

  update(): void {
    const { viewer } = this;
    const { log, hasCode } = viewer.player.cursor;
    if (log !== this.log) this.stop();
    if (hasCode && !this.quiz) {
      const first = log.length <= SHORT_RUN ? 0 : undefined;
      [this.quiz, this.log] = [new Quiz(viewer, logQuestions(viewer), this.close, first), log];
    }
    // A run that begins must not play on before its first question is found.
    if (this.quiz) viewer.holds.release(this);
    else viewer.holds.take(this, { limit: 0, hidesAhead: true });
    this.quiz?.update();
  }

  card(): Card {
    return (
      this.quiz?.card() ?? { title: t("Predict"), text: this.waitingText(), actions: [this.close] }
    );
  }

  stop(): void {
    this.quiz?.stop();
    this.quiz = null;
    this.viewer.holds.release(this);
  }

  private waitingText(): string {
    if (this.viewer.recorded) return t("Open a trace, and the questions begin.");
    return this.isStarting()
      ? t("The program is starting. It will stop, and ask what happens next.")
      : t("Read the program, then press **Run**. It will stop, and ask what happens next.");
  }
}
