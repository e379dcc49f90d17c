/** Wires the replay page together. A saved HTML file is this page with its trace inside. */

import { readJson } from "../dom";
import { bytesOf } from "../files/base64";
import { attachLanguageSwitch } from "../input/language";
import { useCatalogue } from "../words";
import { FrameLoop } from "./frames";
import { openReplay } from "./replayable";

useCatalogue(readJson("messages"));
const frames = new FrameLoop();
const [replay, draw] = openReplay(readJson("config"), frames, () => null);
frames.draw = draw;

const stored = document.querySelector("#stored-trace")?.textContent;
if (stored === undefined) attachLanguageSwitch();
else {
  const [step, base64 = ""] = stored.split(" ");
  void replay.open(new Blob([bytesOf(base64)]));
  replay.player.seek(Number(step) || 0);
}
frames.draw(performance.now());
