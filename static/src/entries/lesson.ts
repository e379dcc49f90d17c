/** Wires a lesson's page together. */

import { attachLanguageSwitch } from "../base/language-switch";
import { Lesson, type LessonPlan } from "../features/lessons/lesson";
import { Coach } from "../panels/coach/view";
import { openLab, readPage } from "../panels/lab-page";
import { type LabConfig, siteOf } from "../session/config";

const page = readPage<LabConfig & { lesson: LessonPlan }>();
const { config, frames } = page;
const [lab, drawLab] = openLab(page, page.linkDefaults.usual, () => lesson.followEdit());
const lesson: Lesson = new Lesson(lab, siteOf(config), config.lesson);
const coach = new Coach();
attachLanguageSwitch();

frames.draw = (time) => {
  const again = drawLab(time);
  coach.draw(lesson.card());
  return again;
};
lesson.turnTo(Number.parseInt(new URLSearchParams(location.search).get("page") ?? "", 10) || null);
frames.draw(performance.now());
