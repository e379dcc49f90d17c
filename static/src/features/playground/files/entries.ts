/** Files that are not read yet: which are an IDE's clutter, and whether the rest are too many. */

import CLUTTER from "../../../../../solvers/playground/clutter.json";
import { RefusalError } from "../../../base/errors";
import { grouped, t } from "../../../base/i18n";
import { MAX_CHARACTERS, MAX_FILES } from "../../../trace/draft";

export interface Entry {
  /** With its folders, parted by slashes. A folder that was passed over ends in one. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Clutter included. */
export const MAX_ENTRIES = 20_000;
/** A Chinese character takes three bytes of UTF-8. */
const MAX_BYTES = 3 * MAX_CHARACTERS;
const FOLDER = new RegExp(`^(${CLUTTER.folders})$`, "i");
const FILE = new RegExp(`^(${CLUTTER.files})$`, "i");

/** The folder or file in this path that no program needs, if there is one. */
export function clutterIn(path: string): string | null {
  const folders = path.split("/").filter((part) => part !== ".");
  const file = folders.pop() ?? "";
  return folders.find((folder) => FOLDER.test(folder)) ?? (FILE.test(file) ? file : null);
}

export function checkSizes(entries: Entry[]): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (entries.length > MAX_FILES || bytes > MAX_BYTES) throw tooLarge();
}

export function tooLarge(): RefusalError {
  const limits = { files: MAX_FILES, characters: grouped(MAX_CHARACTERS) };
  return new RefusalError(
    t(
      "This is too large: a program may have {files} files, with {characters} characters in all.",
      limits,
    ),
  );
}
