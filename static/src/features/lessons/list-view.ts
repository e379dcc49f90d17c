/** The list of lessons, with how far each has been taken, and where to go on. */

import { codeLanguage } from "../../base/code-language";
import { find, findAll, setAttribute, setHidden, setText, storage } from "../../base/dom";
import { t } from "../../base/i18n";
import { drawLanguageChoice, withLinkedLanguage } from "./language-choice";
import { type Reached, readProgress, whereToGoOn } from "./progress";

export function drawLessonList(): void {
  const items = findAll("[data-lesson]");
  const reached = items.map(({ dataset }): Reached => {
    const count = Number(dataset.pages);
    const { done } = readProgress(storage("localStorage"), dataset.lesson ?? "");
    return { count, finished: done.filter((page) => page <= count).length };
  });
  const next = items[whereToGoOn(reached)];
  for (const [index, item] of items.entries()) {
    const { count, finished } = reached[index] as Reached;
    const begun = finished ? t("{finished} of {count} pages", { finished, count }) : "";
    setText(find(".reached", item), finished === count ? t("✓ Finished") : begun);
    item.style.setProperty("--share", `${(100 * finished) / count}%`);
    setAttribute(item, "data-state", finished === count ? "finished" : item === next ? "next" : "");
    const link = find<HTMLAnchorElement>("a", item);
    link.href = withLinkedLanguage(new URL(link.href)).href;
  }
  drawWayOn(
    next,
    reached.some(({ finished }) => finished > 0),
  );
  drawLanguageChoice(codeLanguage());
}

function drawWayOn(next: HTMLElement | undefined, hasBegun: boolean): void {
  const link = find<HTMLAnchorElement>(".go-on");
  setHidden(link, !next);
  setHidden(find(".all-done"), Boolean(next));
  if (!next) return;
  const title = find("h3", next).textContent ?? "";
  link.href = find<HTMLAnchorElement>("a", next).href;
  setText(link, hasBegun ? t("Go on: {title}", { title }) : t("Start: {title}", { title }));
}
