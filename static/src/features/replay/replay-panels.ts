/** The panels of a recorded run, of a puzzle or of a program. */

import type { Part } from "../../base/frame-loop";
import { ConsoleView } from "../../panels/console/view";
import { ProgramLayout } from "../../panels/layout/view";
import { TurtleView } from "../../panels/turtle/view";
import { openWorkbench } from "../../panels/workbench";
import type { Config } from "../../session/config";
import type { Replay } from "../../session/replay";
import type { ConnectionState } from "../../trace/socket";
import { LegendView } from "../playground/legend-view";

export function replayPanels(
  replay: Replay,
  config: Config,
  connectionState: () => ConnectionState = () => null,
): Part[] {
  return [
    openWorkbench(replay, null, config, connectionState),
    new LegendView(replay),
    new ProgramLayout(replay),
    new ConsoleView(replay),
    new TurtleView(replay),
  ];
}
