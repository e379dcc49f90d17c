/** Predict, on a run whose questions the page makes itself. */

import { t } from "../../base/i18n";
import type { Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import { LAST_STEP } from "../../trace/events";
import { findQuestion, localized, runOf } from "../questions";
import type { QuestionSource } from "./question-source";
import { Quiz } from "./quiz";

const GLANCE_MS = 100;

/** A program that is still running is waited for, until it ends or asks for input. */
export function logQuestions(viewer: Viewer): QuestionSource {
  return {
    async next({ step, asked }, isWanted) {
      const { player } = viewer;
      while (isWanted() && !player.cursor.log.ending && !player.cursor.log.isWaiting)
        await player.fetch(LAST_STEP, AbortSignal.timeout(GLANCE_MS));
      const question = findQuestion(runOf(viewer), step, asked);
      return question && localized(question);
    },
  };
}

export class RunQuiz {
  private quiz: Quiz | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly run?: () => void,
  ) {}

  open(): void {
    const { viewer } = this;
    this.close();
    if (!viewer.player.cursor.hasCode) this.run?.();
    const press = () => this.close();
    this.quiz = new Quiz(viewer, logQuestions(viewer), { label: t("Close"), look: "quiet", press });
    this.update();
  }

  update(): void {
    this.quiz?.update();
  }

  card(): Card | null {
    return this.quiz?.card() ?? null;
  }

  private close(): void {
    this.quiz?.stop();
    this.quiz = null;
    this.viewer.changed();
  }
}
