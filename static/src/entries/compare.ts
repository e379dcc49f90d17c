/** Wires the compare page together. */

import { guardDoubleClicks } from "../base/double-clicks";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { attachCompareInput } from "../features/compare/compare-input";
import { ComparePage } from "../features/compare/compare-page";
import { CompareView } from "../features/compare/compare-view";
import { readPage } from "../panels/lab-page";

const page = new ComparePage(readPage());
const { frames } = page.lab;
attachCompareInput(page);
attachMenus();
guardDoubleClicks();
attachLanguageSwitch(() => page.address.write());
frames.add(page.comparison, page.address, new CompareView(page));
frames.run();
