/** Takes in an assignment that comes with no server: by a link, by its file, or in a work file. */

import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { readAssignmentFile, readAssignmentLink } from "../formats/assignment";
import { isWorkFile, readWorkFile } from "../formats/work-file";
import { Homework } from "./homework";
import type { Records } from "./records";

export async function openFile(records: Records, file: File): Promise<Homework> {
  if (await isWorkFile(file)) return Homework.fromWorkFile(records, await readWorkFile(file));
  return new Homework(records, await readAssignmentFile(file), null).keep();
}

export function openLink(records: Records, text: string): Homework {
  const assignment = readAssignmentLink(text);
  if (assignment) return new Homework(records, assignment, null).keep();
  throw new RefusalError(
    t("That has no assignment in it. Paste the whole link that your teacher sent."),
  );
}
