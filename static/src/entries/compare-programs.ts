/** Wires together the page that compares two programs. */

import { hook, readJson } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { GrowthView } from "../features/compare/programs/growth-view";
import { ProgramsPage } from "../features/compare/programs/page";
import { ProgramSideView } from "../features/compare/programs/side-view";
import { ProgramsView } from "../features/compare/programs/view";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
const page = new ProgramsPage(readJson("config"), frames.request);
attachMenus();
guardDoubleClicks();
attachLanguageSwitch(() => page.address.write());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", frames.request);
frames.add(
  page,
  page.address,
  new ProgramSideView(page, page.sides[0], hook("first-run")),
  new ProgramSideView(page, page.sides[1], hook("second-run")),
  new ProgramsView(page),
  new GrowthView(page),
);
frames.run();
