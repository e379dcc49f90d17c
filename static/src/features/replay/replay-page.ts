/** What every page that opens traces starts from. */

import { find, hook, onEach, onFileChosen, setHidden, setText } from "../../base/dom";
import { attachDrop } from "../../base/drop";
import type { FrameLoop } from "../../base/frame-loop";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Config } from "../../session/config";
import { Replay } from "../../session/replay";
import type { ConnectionState } from "../../trace/socket";
import { programDisplay } from "../playground/display";
import { replayPanels } from "./replay-panels";

/** While `mayLeave`, leaving asks nothing. */
export function openReplay(
  config: Config,
  frames: FrameLoop,
  connectionState: () => ConnectionState,
  mayLeave: () => boolean = () => false,
): Replay {
  const replay = new Replay([...PUZZLES, programDisplay], frames.request);
  const panels = replayPanels(replay, config, connectionState);
  const picker = hook("trace-file") as HTMLInputElement;
  onFileChosen(picker, (file) => void replay.open(file));
  onEach("[data-picks]", "click", () => picker.click());
  attachDrop((file) => void replay.open(file));
  addEventListener("beforeunload", (event) => {
    if (replay.hasUnsavedBookmarks && !mayLeave()) event.preventDefault();
  });
  const drawFile = () => {
    const { trace, setup, file } = replay;
    setHidden(find(".drop-zone"), trace !== null);
    setText(
      find(".solver-name"),
      [setup.solver, file instanceof File && file.name].filter(Boolean).join(" · "),
    );
  };
  frames.add({ draw: drawFile }, ...panels);
  return replay;
}
