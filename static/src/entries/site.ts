/** The pages that have no board. */

import { findAll, onEach } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";

attachLanguageSwitch();
attachMenus();
guardDoubleClicks();
onEach("[data-print-page]", "click", () => print());
onEach<HTMLInputElement>("[data-sends]", "change", ({ form }) => form?.submit());
for (const time of findAll<HTMLTimeElement>("time")) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}
