/** Wires the teacher's table together. */

import { readJson } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { TablePage } from "../features/homework/table/table-page";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
const page = new TablePage(readJson("config"), frames.request);
frames.add(page);
attachLanguageSwitch();
attachMenus();
guardDoubleClicks();
void page.open();
frames.run();
