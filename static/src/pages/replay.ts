/** Wires the replay page together. A saved HTML file is this page with its trace inside. */

import { readJson, storage } from "../dom";
import { bytesOf } from "../files/base64";
import { attachLanguageSwitch } from "../input/language";
import { t, useCatalogue } from "../words";
import { FrameLoop } from "./frames";
import { KeptReplay } from "./kept-replay";
import { openReplay } from "./replayable";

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
