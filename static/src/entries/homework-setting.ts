/** Wires together the page on which a teacher sets homework. */

import { readJson } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { openSettingPage } from "../features/homework/setting/setting-page";

useCatalogue(readJson("messages"));
attachMenus();
guardDoubleClicks();
attachLanguageSwitch();
openSettingPage(readJson("config"));
