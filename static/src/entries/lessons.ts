/** Wires the list of lessons together. */

import "./site";
import { readJson } from "../base/dom";
import { useCatalogue } from "../base/i18n";
import { attachLanguageChoice } from "../features/lessons/language-choice";
import { drawLessonList } from "../features/lessons/list-view";

useCatalogue(readJson("messages"));
// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", drawLessonList);
attachLanguageChoice(drawLessonList);
drawLessonList();
