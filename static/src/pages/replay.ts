/** Wires the replay page together. A saved HTML file is this page with its trace inside. */

import { find, hook, onEach, onFileChosen, readJson, setHidden, setText } from "../dom";
import { attachDrop } from "../input/drop";
import { attachLanguageSwitch } from "../input/language";
import { Replay } from "../lab/replay";
import { PUZZLES } from "../puzzles/catalogue";
import { useCatalogue } from "../words";
import type { Config } from "./config";
import { FrameLoop } from "./frames";
import { openWorkbench } from "./workbench";

useCatalogue(readJson("messages"));
const config = readJson<Config>("config");
const frames = new FrameLoop();
const replay = new Replay(PUZZLES, frames.request);
const drawWorkbench = openWorkbench(replay, null, config, () => null);
frames.draw = (time) => {
  setHidden(find(".drop-zone"), replay.trace !== null);
  setText(find(".solver-name"), [replay.setup.solver, replay.fileName].filter(Boolean).join(" · "));
  return drawWorkbench(time);
};

const picker = hook("trace-file") as HTMLInputElement;
onFileChosen(picker, (file) => void replay.open(file));
onEach("[data-picks]", "click", () => picker.click());
attachDrop((file) => void replay.open(file));

const stored = document.querySelector("#stored-trace")?.textContent;
if (stored === undefined) attachLanguageSwitch();
else {
  const [step, base64 = ""] = stored.split(" ");
  void replay.open(new Blob([bytesOf(base64)]));
  replay.player.seek(Number(step) || 0);
}
addEventListener("beforeunload", (event) => {
  if (replay.hasUnsavedBookmarks) event.preventDefault();
});
frames.draw(performance.now());

/** Damaged text gives no bytes, which the reader then refuses. */
function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
