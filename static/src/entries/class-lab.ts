/** Wires the teacher's page together, when it shows a lab. */

import { openTeacherLab } from "../features/classroom/teacher-lab";
import type { ClassConfig } from "../features/classroom/teacher-page";
import { attachLibrary } from "../features/grids/attach";
import { attachSharing } from "../features/sharing/attach";
import { readPage } from "../panels/lab-page";
import type { LabConfig } from "../session/config";

const page = readPage<LabConfig & ClassConfig>();
const lab = openTeacherLab(page);
attachLibrary(lab, page.config);
attachSharing(lab, page.config);
page.frames.run();
