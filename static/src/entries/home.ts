/** Wires the home page together. */

import { onEach, prefersStillness, readJson } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { Showcase } from "../features/home/showcase";
import { ShowcaseView } from "../features/home/showcase-view";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
const showcase = new Showcase(readJson("config"), frames.request);
frames.add(showcase, new ShowcaseView(showcase, frames.request));

onEach('[data-control="toggle"]', "click", () => showcase.toggle());
attachLanguageSwitch();
attachMenus();
guardDoubleClicks();

if (!prefersStillness()) showcase.toggle();
frames.run();
