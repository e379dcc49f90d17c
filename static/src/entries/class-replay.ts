/** Wires the teacher's page together, when it shows a trace. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import type { ClassConfig } from "../features/classroom/teacher-page";
import { openTeacherReplay } from "../features/classroom/teacher-replay";
import { attachSharing } from "../features/sharing/attach";

useCatalogue(readJson("messages"));
const config = readJson<ClassConfig>("config");
const frames = new FrameLoop();
attachSharing(openTeacherReplay(config, frames), config);
frames.run();
