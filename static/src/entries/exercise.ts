/** Wires a built-in exercise's page together. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import {
  type ExerciseConfig,
  type ExerciseOptions,
  openExercise,
} from "../features/exercises/exercise-page";

useCatalogue(readJson("messages"));
const config = readJson<ExerciseConfig & Pick<ExerciseOptions, "exercise" | "next">>("config");
const frames = new FrameLoop();
openExercise(config, frames, { exercise: config.exercise, next: config.next });
attachLanguageSwitch();
frames.run();
