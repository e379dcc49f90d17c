/** The list of exercises, with what has been done of each, and where to go on. */

import { answerLanguage } from "../../base/code-language";
import { find, findAll, setAttribute, setHidden, setText, storage } from "../../base/dom";
import { t } from "../../base/i18n";
import { drawLanguageChoice, withLinkedLanguage } from "../lessons/language-choice";
import { whereToGoOn } from "../lessons/progress";
import { type Progress, ProgressStore } from "./progress";

const isBegun = ({ tries, code }: Progress) => tries > 0 || Object.values(code).some(Boolean);

export function drawExerciseList(): void {
  const store = new ProgressStore(storage("localStorage"));
  const rows = findAll("[data-exercise]").map((item) => ({
    item,
    progress: store.read(item.dataset.exercise ?? ""),
  }));
  // As a lesson of two pages: begun, and passed.
  const reached = rows.map(({ progress }) => ({
    count: 2,
    finished: progress.passed ? 2 : Number(isBegun(progress)),
  }));
  const next = rows[whereToGoOn(reached)]?.item;
  for (const { item, progress } of rows) {
    const { passed } = progress;
    setText(find(".reached", item), passed ? t("✓ Passed") : isBegun(progress) ? t("Begun") : "");
    setAttribute(item, "data-state", passed ? "finished" : item === next ? "next" : "");
    const link = find<HTMLAnchorElement>("a", item);
    link.href = withLinkedLanguage(new URL(link.href)).href;
  }
  for (const week of findAll(".exercise-list section")) {
    const passed = findAll('[data-state="finished"]', week).length;
    const count = findAll("[data-exercise]", week).length;
    setText(find(".week-progress", week), t("{passed} of {count} passed", { passed, count }));
  }
  const link = find<HTMLAnchorElement>(".go-on");
  setHidden(link, !next);
  setHidden(find(".all-done"), Boolean(next));
  drawLanguageChoice(answerLanguage());
  if (!next) return;
  const title = find("h3", next).textContent ?? "";
  const hasBegun = rows.some(({ progress }) => isBegun(progress));
  link.href = find<HTMLAnchorElement>("a", next).href;
  setText(link, hasBegun ? t("Go on: {title}", { title }) : t("Start: {title}", { title }));
}
