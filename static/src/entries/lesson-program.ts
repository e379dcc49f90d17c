/** Wires together a lesson's page that shows a program. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { type LessonConfig, openLesson } from "../features/lessons/lesson-page";
import { ProgramStage, type ProgramsConfig } from "../features/lessons/program-stage";
import { ProgramViewer } from "../features/lessons/program-viewer";
import { ConsoleView } from "../panels/console/view";
import { ProgramLayout } from "../panels/layout/view";
import { TurtleView } from "../panels/turtle/view";
import { openWorkbench } from "../panels/workbench";

useCatalogue(readJson("messages"));
const config = readJson<LessonConfig & ProgramsConfig>("config");
const frames = new FrameLoop();
const viewer = new ProgramViewer(frames.request);
frames.add(
  openWorkbench(viewer, null, config, () => null),
  new ProgramLayout(viewer),
  new ConsoleView(viewer),
  new TurtleView(viewer),
);
openLesson(new ProgramStage(viewer, config), config, frames);
frames.run();
