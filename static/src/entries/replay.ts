/** Wires the replay page together. A saved HTML file is this page with its trace inside. */

import { bytesOf } from "../base/base64";
import { readJson, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { t, useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { KeptReplay } from "../features/replay/kept-replay";
import { openReplay } from "../features/replay/replay-page";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
let isComingBack = false;
const [replay, draw] = openReplay(
  readJson("config"),
  frames,
  () => null,
  () => isComingBack,
);
const stored = document.querySelector("#stored-trace")?.textContent;
if (stored === undefined) keepOverReloads();
else void openStored(stored);
frames.draw(performance.now());

function keepOverReloads(): void {
  const kept = new KeptReplay(replay, storage("sessionStorage"));
  frames.draw = (time) => {
    kept.follow();
    return draw(time);
  };
  attachLanguageSwitch((event) => {
    isComingBack =
      kept.keepMoment() ||
      confirm(
        t(
          "This trace is too large to keep. In the other language you must open it again, and bookmarks that are not saved will be lost.",
        ),
      );
    if (!isComingBack) event.preventDefault();
  });
  addEventListener("pageshow", () => {
    isComingBack = false;
  });
  void kept.restore();
}

async function openStored(text: string): Promise<void> {
  const [step, base64 = "", ...view] = text.split(" ");
  frames.draw = draw;
  const opening = replay.open(new Blob([bytesOf(base64)]));
  replay.player.seek(Number(step) || 0);
  await opening;
  replay.setView(view);
}
