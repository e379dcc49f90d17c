/** Wires the replay page together. A saved HTML file is this page with its trace inside. */

import { readJson, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachShowToClass } from "../features/classroom/attach";
import { RunTools } from "../features/practice/run-tools";
import { KeptReplay } from "../features/replay/kept-replay";
import { openReplay } from "../features/replay/replay-page";
import { openStored } from "../features/replay/saved-page";
import { attachSharing } from "../features/sharing/attach";
import type { Config } from "../session/config";

useCatalogue(readJson("messages"));
const config = readJson<Config>("config");
const frames = new FrameLoop();
let isComingBack = false;
const replay = openReplay(
  config,
  frames,
  () => null,
  () => isComingBack,
);
frames.add(new RunTools(replay));
attachSharing(replay, config);
attachShowToClass(replay, config);

const stored = document.querySelector("#stored-trace")?.textContent;
if (stored === undefined) {
  const kept = new KeptReplay(replay, storage("sessionStorage"));
  frames.add(kept);
  attachLanguageSwitch((event) => {
    isComingBack = kept.agreesToReload();
    if (!isComingBack) event.preventDefault();
  });
  addEventListener("pageshow", () => {
    isComingBack = false;
  });
  void kept.restore();
} else void openStored(replay, stored);
frames.run();
