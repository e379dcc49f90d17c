/** One exercise of an assignment: the usual page, on which each Check is handed in. */

import { find, onEach, setAttribute, setText } from "../../../base/dom";
import type { FrameLoop } from "../../../base/frame-loop";
import { t } from "../../../base/i18n";
import type { CheckedAnswer, Exercise } from "../../exercises/exercise";
import { type ExerciseConfig, openExercise } from "../../exercises/exercise-page";
import type { NextPage } from "../../exercises/verdict-view";
import { nameOf } from "../formats/assignment";
import type { Homework } from "./homework";
import { drawNotice, type StudentConfig, StudentPage, saveWorkFile } from "./page";
import { HomeworkProgress, standingsOf } from "./standing";
import { exerciseNotice, storageNotice } from "./wording";
import type { StudentWork } from "./work";

export interface AnswerConfig extends ExerciseConfig, StudentConfig {
  name: string;
  /** The built-in exercise of that name, if there is one. */
  builtIn: Exercise | null;
}

/** Goes to the list if nobody has joined, or the assignment has no such exercise. */
export function openAnswerPage(config: AnswerConfig, frames: FrameLoop): void {
  let isStale = true;
  const changed = () => {
    isStale = true;
    frames.request();
  };
  const page = new StudentPage(config, changed);
  const homework = page.named();
  const list = page.address(homework);
  const listed = homework?.assignment.exercises.find((each) => nameOf(each) === config.name);
  const exercise = typeof listed === "string" ? config.builtIn : listed;
  const work = homework?.present;
  if (!homework || !work || !exercise) {
    location.replace(list);
    return;
  }

  // Not in a frame: a tab that is out of sight draws none.
  const leaveWithStudent = () => {
    if (homework.present?.id === work.id) return;
    document.body.hidden = true;
    location.replace(list);
  };
  for (const type of ["storage", "pageshow"]) addEventListener(type, leaveWithStudent);
  page.askBeforeClosing(() => homework.present);

  const onAttempt = ({ language, source, verdict: { passed, diagnosis } }: CheckedAnswer) => {
    work.addAttempt({ exercise: exercise.name, language, source, passed, diagnosis });
    changed();
    void page.outbox.send();
  };
  const draw = () => {
    if (!isStale) return;
    isStale = false;
    const notice = exerciseNotice(work, standingsOf(work)(exercise.name), page.outbox);
    const full = storageNotice(page.records);
    drawNotice(find(".hand-in-notice"), full ? { ...notice, offersFile: false } : notice);
    drawNotice(find(".storage-notice"), full);
    setAttribute(find(".exercise-note"), "data-wide", Boolean(full ?? notice.offersFile));
  };
  document.title = `${exercise.title} · ${document.title}`;
  find<HTMLAnchorElement>(".to-assignment").href = list;
  setText(find(".to-assignment span"), homework.assignment.title);
  setText(find(".way-back .student-name"), work.student?.name ?? "");
  onEach("[data-saves-work]", "click", () => {
    saveWorkFile(homework);
    changed();
  });
  frames.add({ draw });
  openExercise(config, frames, {
    exercise,
    store: new HomeworkProgress(page.records, work, changed),
    language: work.drafts.filter((draft) => draft.exercise === exercise.name).at(-1)?.language,
    next: nextPage(page, homework, work, exercise.name),
    onAttempt,
  });
  void page.outbox.sync(work);
  // Fetched now, since the teacher's laptop may be out of reach when a run first needs them.
  void Promise.allSettled([
    import("../../../panels/tree/view"),
    import("../../../panels/data/view"),
  ]);
}

/** The next exercise that is not passed, or else the list. */
function nextPage(
  page: StudentPage,
  homework: Homework,
  work: StudentWork,
  name: string,
): NextPage {
  const { exercises } = homework.assignment;
  const standing = standingsOf(work);
  const later = exercises.slice(exercises.map(nameOf).indexOf(name) + 1);
  const next = later.find(
    (each) => page.titleOf(each) && standing(nameOf(each)).result !== "passed",
  );
  if (!next) return { href: page.address(homework), title: t("Back to the assignment") };
  const title = t("Next: {title}", { title: page.titleOf(next) ?? "" });
  return { href: page.address(homework, nameOf(next)), title };
}
