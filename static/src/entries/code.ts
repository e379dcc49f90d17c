/** Wires the code page together. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachShowToClass } from "../features/classroom/attach";
import { type CodeConfig, openPlayground } from "../features/playground/playground-page";
import { RunTools } from "../features/practice/run-tools";
import { attachSharing } from "../features/sharing/attach";
import { Coach } from "../panels/coach/view";

useCatalogue(readJson("messages"));
const config = readJson<CodeConfig>("config");
const frames = new FrameLoop();
const { playground, card } = openPlayground(config, frames);
const coach = new Coach();
const tools = new RunTools(playground, {
  coach,
  run: () => playground.run(),
  isRunning: () => playground.isRunning,
});
frames.add(tools, { draw: () => coach.draw(tools.card(card())) });

attachSharing(playground, config);
attachShowToClass(playground, config);
attachLanguageSwitch();
frames.run();
