/** What a lesson's page starts from, whether it shows a puzzle or programs. */

import { codeLanguage } from "../../base/code-language";
import { find, setHidden } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import { attachLanguageSwitch } from "../../base/language-switch";
import { Coach } from "../../panels/coach/view";
import { type Config, siteOf } from "../../session/config";
import { attachLanguageChoice, drawLanguageChoice } from "./language-choice";
import { Lesson } from "./lesson";
import type { LessonPlan } from "./plan";
import type { Stage } from "./stage";

export interface LessonConfig extends Config {
  lesson: LessonPlan;
}

export function openLesson(stage: Stage, config: LessonConfig, frames: FrameLoop): Lesson {
  const lesson = new Lesson(stage, siteOf(config), config.lesson);
  const coach = new Coach();
  const foot = find(".code-foot");
  attachLanguageSwitch();
  attachLanguageChoice(() => lesson.switchLanguage(codeLanguage()));
  const draw = () => {
    coach.draw(lesson.card());
    drawLanguageChoice(lesson.page.language);
    setHidden(foot, !lesson.hasBothLanguages);
  };
  frames.add(lesson, { draw });
  const asked = new URLSearchParams(location.search).get("page") ?? "";
  lesson.turnTo(Number.parseInt(asked, 10) || null);
  return lesson;
}
