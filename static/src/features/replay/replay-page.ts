/** What every page that opens traces starts from. */

import { find, hook, onEach, onFileChosen, setHidden, setText } from "../../base/dom";
import { attachDrop } from "../../base/drop";
import type { FrameLoop } from "../../base/frame-loop";
import { OutputView } from "../../panels/output/view";
import { openWorkbench } from "../../panels/workbench";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Config } from "../../session/config";
import { Replay } from "../../session/replay";
import type { ConnectionState } from "../../trace/socket";
import { code } from "../playground/display";
import { LegendView } from "../playground/legend-view";

/** Returns the replay, and what draws a frame of it. While `mayLeave`, leaving asks nothing. */
export function openReplay(
  config: Config,
  frames: FrameLoop,
  connectionState: () => ConnectionState,
  mayLeave: () => boolean = () => false,
): [Replay, (time: number) => boolean] {
  const replay = new Replay([...PUZZLES, code], frames.request);
  const drawWorkbench = openWorkbench(replay, null, config, connectionState);
  const [legend, output] = [new LegendView(replay), new OutputView()];
  const picker = hook("trace-file") as HTMLInputElement;
  onFileChosen(picker, (file) => void replay.open(file));
  onEach("[data-picks]", "click", () => picker.click());
  attachDrop((file) => void replay.open(file));
  addEventListener("beforeunload", (event) => {
    if (replay.hasUnsavedBookmarks && !mayLeave()) event.preventDefault();
  });
  const draw = (time: number) => {
    const { trace, setup, file } = replay;
    setHidden(find(".drop-zone"), trace !== null);
    setText(
      find(".solver-name"),
      [setup.solver, file instanceof File && file.name].filter(Boolean).join(" · "),
    );
    const again = drawWorkbench(time);
    legend.draw();
    output.draw(replay.player.cursor, replay.player.racing);
    return again;
  };
  return [replay, draw];
}
