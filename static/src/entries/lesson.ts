/** Wires together a lesson's page that shows a puzzle. */

import { type LessonConfig, openLesson } from "../features/lessons/lesson-page";
import { PuzzleStage } from "../features/lessons/puzzle-stage";
import { attachSharing } from "../features/sharing/attach";
import { openLab, readPage } from "../panels/lab-page";
import { type LabConfig, siteOf } from "../session/config";

const page = readPage<LabConfig & LessonConfig>();
const { config, frames } = page;
const lab = openLab(page, page.linkDefaults.usual, () => {
  stage.followEdit(lesson.progress);
  lesson.keep();
});
const stage: PuzzleStage = new PuzzleStage(lab, siteOf(config), config.lesson.name);
attachSharing(lab, config);
const lesson = openLesson(stage, config, frames);
frames.run();
