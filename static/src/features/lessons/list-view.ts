/** The list of lessons, with how far each has been taken. */

import { find, findAll, setAttribute, setText, storage } from "../../base/dom";
import { t } from "../../base/i18n";
import { readProgress } from "./progress";

export function drawLessonList(): void {
  let isNextFound = false;
  for (const item of findAll("[data-lesson]")) {
    const count = Number(item.dataset.pages);
    const { done } = readProgress(storage("localStorage"), item.dataset.lesson ?? "");
    const finished = done.filter((page) => page <= count).length;
    const begun = finished ? t("{finished} of {count} pages", { finished, count }) : "";
    setText(find(".reached", item), finished === count ? t("✓ Finished") : begun);
    item.style.setProperty("--share", `${(100 * finished) / count}%`);
    const isNext: boolean = !isNextFound && finished < count;
    isNextFound ||= isNext;
    setAttribute(item, "data-state", finished === count ? "finished" : isNext ? "next" : "");
  }
}
