/** Wires together the player in which a teacher opens a student's attempt. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { AttemptPage } from "../features/homework/table/attempt-page";
import type { TableConfig } from "../features/homework/table/table-server";
import { ProgramViewer } from "../features/lessons/program-viewer";
import { attachSharing } from "../features/sharing/attach";
import { ConsoleView } from "../panels/console/view";
import { ProgramLayout } from "../panels/layout/view";
import { TurtleView } from "../panels/turtle/view";
import { openWorkbench } from "../panels/workbench";

useCatalogue(readJson("messages"));
const config = readJson<TableConfig>("config");
const frames = new FrameLoop();
const viewer = new ProgramViewer(frames.request);
frames.add(
  openWorkbench(viewer, null, config, () => null),
  new ProgramLayout(viewer),
  new ConsoleView(viewer),
  new TurtleView(viewer),
);
attachSharing(viewer, config);
attachLanguageSwitch();
void new AttemptPage(viewer, config).open();
frames.run();
