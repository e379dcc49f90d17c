/** Mounts templates/exercise_workbench.html for any exercise, built in or a teacher's. */

import { answerLanguage } from "../../base/code-language";
import { find, onEach, storage } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import { ConsoleView } from "../../panels/console/view";
import { ProgramLayout } from "../../panels/layout/view";
import { TurtleView } from "../../panels/turtle/view";
import { openWorkbench } from "../../panels/workbench";
import type { Language } from "../../trace/draft";
import { attachLanguageChoice } from "../lessons/language-choice";
import { LegendView } from "../playground/legend-view";
import { Playground } from "../playground/playground";
import type { CodeConfig } from "../playground/playground-page";
import { Runner } from "../playground/runner";
import { AnswerEditor } from "./answer-editor";
import { Answering } from "./answering";
import { BriefView } from "./brief-view";
import type { CheckedAnswer, Exercise } from "./exercise";
import { type ProgressKeeper, ProgressStore } from "./progress";
import { type NextPage, VerdictView } from "./verdict-view";

/** webapp/exercises/pages.py writes it. */
export type ExerciseConfig = Omit<CodeConfig, "examples">;

export interface ExerciseOptions {
  exercise: Exercise;
  /** Keeps the code, the hints seen and the tries. By default, with the rest of /exercises. */
  store?: ProgressKeeper;
  /** By default, the reader's choice. */
  language?: Language;
  /** Offered after a pass. `title` is the link's whole text. */
  next?: NextPage;
  onAttempt?(attempt: CheckedAnswer): void;
}

export function openExercise(
  config: ExerciseConfig,
  frames: FrameLoop,
  {
    exercise,
    store = new ProgressStore(storage("localStorage")),
    language = answerLanguage(),
    next,
    onAttempt,
  }: ExerciseOptions,
): Answering {
  const runner = new Runner(config.runtime, config.catalogue, frames.request);
  const playground = new Playground(runner, frames.request);
  const answering = new Answering(exercise, playground, store, language, onAttempt);
  const editor = new AnswerEditor(answering, config.nonce);
  frames.add(
    answering,
    editor,
    new BriefView(answering),
    new VerdictView(answering, next),
    new ProgramLayout(playground),
    openWorkbench(playground, null, config, () => null, {
      draw: (_, highlight) => editor.drawCode(highlight),
    }),
    new LegendView(playground),
    new ConsoleView(playground),
    new TurtleView(playground),
  );
  onEach("[data-checks-answer]", "click", () => void answering.check());
  onEach("[data-hints]", "click", () => answering.showHint());
  onEach("[data-shows-moment]", "click", () => answering.showMoment());
  onEach("[data-starts-again]", "click", () => answering.startAgain());
  onEach("[data-undoes-start]", "click", () => {
    answering.undoStartAgain();
    find("[data-starts-again]").focus();
  });
  attachLanguageChoice(
    (chosen) => chosen === answering.language || answering.chooseLanguage(chosen),
  );
  return answering;
}
