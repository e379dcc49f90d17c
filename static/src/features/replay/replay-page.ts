/** What every page that opens traces starts from. */

import { find, hook, onEach, onFileChosen, setHidden, setText } from "../../base/dom";
import { attachDrop } from "../../base/drop";
import type { FrameLoop } from "../../base/frame-loop";
import { ConsoleView } from "../../panels/console/view";
import { ProgramLayout } from "../../panels/layout/view";
import { TurtleView } from "../../panels/turtle/view";
import { openWorkbench } from "../../panels/workbench";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Config } from "../../session/config";
import { Replay } from "../../session/replay";
import type { ConnectionState } from "../../trace/socket";
import { programDisplay } from "../playground/display";
import { LegendView } from "../playground/legend-view";

/** While `mayLeave`, leaving asks nothing. */
export function openReplay(
  config: Config,
  frames: FrameLoop,
  connectionState: () => ConnectionState,
  mayLeave: () => boolean = () => false,
): Replay {
  const replay = new Replay([...PUZZLES, programDisplay], frames.request);
  const workbench = openWorkbench(replay, null, config, connectionState);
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
  frames.add(
    { draw: drawFile },
    workbench,
    new LegendView(replay),
    new ProgramLayout(replay),
    new ConsoleView(replay),
    new TurtleView(replay),
  );
  return replay;
}
