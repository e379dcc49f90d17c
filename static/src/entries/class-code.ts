/** Wires the teacher's page together, when it shows the playground. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { openTeacherCode } from "../features/classroom/teacher-code";
import type { ClassConfig } from "../features/classroom/teacher-page";
import type { CodeConfig } from "../features/playground/playground-page";
import { attachSharing } from "../features/sharing/attach";

useCatalogue(readJson("messages"));
const config = readJson<CodeConfig & ClassConfig>("config");
const frames = new FrameLoop();
attachSharing(openTeacherCode(config, frames), config);
frames.run();
