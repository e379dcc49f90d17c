/** Wires a lesson's page together. */

import { attachLanguageSwitch } from "../base/language-switch";
import { Lesson, type LessonPlan } from "../features/lessons/lesson";
import { attachSharing } from "../features/sharing/attach";
import { Coach } from "../panels/coach/view";
import { openLab, readPage } from "../panels/lab-page";
import { type LabConfig, siteOf } from "../session/config";

const page = readPage<LabConfig & { lesson: LessonPlan }>();
const { config, frames } = page;
const lab = openLab(page, page.linkDefaults.usual, () => lesson.followEdit());
const lesson: Lesson = new Lesson(lab, siteOf(config), config.lesson);
const coach = new Coach();
attachSharing(lab, config);
attachLanguageSwitch();

frames.add(lesson, { draw: () => coach.draw(lesson.card()) });
lesson.turnTo(Number.parseInt(new URLSearchParams(location.search).get("page") ?? "", 10) || null);
frames.run();
