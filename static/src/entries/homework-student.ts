/** Wires a student's list of an assignment's exercises together. */

import "./site";
import { readJson } from "../base/dom";
import { useCatalogue } from "../base/i18n";
import { ListPage } from "../features/homework/student/list-page";

useCatalogue(readJson("messages"));
new ListPage(readJson("config"));
