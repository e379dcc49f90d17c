/** Wires the list of exercises together. */

import "./site";
import { readJson } from "../base/dom";
import { useCatalogue } from "../base/i18n";
import { drawExerciseList } from "../features/exercises/list-view";
import { attachLanguageChoice } from "../features/lessons/language-choice";

useCatalogue(readJson("messages"));
// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", drawExerciseList);
attachLanguageChoice(drawExerciseList);
drawExerciseList();
