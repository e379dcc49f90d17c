/** The work files among what was dropped in: files, folders and zips, and zips within those. */

import { RefusalError } from "../../../base/errors";
import { grouped, t } from "../../../base/i18n";
import { fileOf, nextIn } from "../../playground/files/dropped";
import type { Entry } from "../../playground/files/entries";
import { entryOf } from "../../playground/files/opening";
import { MAX_WORK_FILE_BYTES, readWorkFile, type Work } from "../formats/work-file";

export const MAX_DROPPED_FILES = 2000;
const MAX_ZIP_MB = 100;
/** A course site's download is a zip, in which a student's own zip may lie. */
const MAX_ZIP_DEPTH = 2;
/** What a system leaves in a folder, unasked and unseen. */
const SYSTEM_FILE = /(^|[/])(__MACOSX[/]|[.]_|[.]DS_Store$|Thumbs[.]db$|desktop[.]ini$)/i;

/** A file's work, or a sentence that names the file and says why it has none. */
export type Found = { path: string; work: Work } | { path: string; reason: string };

/** One at a time, so that a class's files are never all in memory. */
export async function* workIn(entries: Entry[]): AsyncGenerator<Found> {
  const budget = { files: MAX_DROPPED_FILES };
  yield* walk(entries, "", 0, budget);
}

async function* walk(
  entries: Entry[],
  folder: string,
  depth: number,
  budget: { files: number },
): AsyncGenerator<Found> {
  const files = entries.filter(({ path }) => !SYSTEM_FILE.test(path));
  if (files.length > budget.files) throw tooMany();
  budget.files -= files.length;
  for (const entry of files.sort((a, b) => a.path.localeCompare(b.path, "en"))) {
    const path = folder + entry.path;
    try {
      if (/[.]zip$/i.test(path))
        yield* walk(await unzip(entry, depth), `${path}/`, depth + 1, budget);
      else yield { path, work: await readEntry(entry) };
    } catch (error) {
      // A file that was moved, or is not yet down from a cloud drive, cannot be read.
      if (error instanceof DOMException) yield { path, reason: t("It could not be read.") };
      else if (error instanceof RefusalError) yield { path, reason: error.message };
      else throw error;
    }
  }
}

async function readEntry({ path, size, read }: Entry): Promise<Work> {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (/[.](rar|7z|tar|t?gz)$/i.test(name))
    throw new RefusalError(t("Only a zip can be opened here. Unpack it, and add its folder."));
  if (size > MAX_WORK_FILE_BYTES) throw new RefusalError(t("It is too large to be a work file."));
  return readWorkFile(new File([(await read()) as Uint8Array<ArrayBuffer>], name));
}

async function unzip(zip: Entry, depth: number): Promise<Entry[]> {
  if (depth === MAX_ZIP_DEPTH)
    throw new RefusalError(t("It lies in too many zips. Unpack it, and add its folder."));
  const tooLarge = () =>
    new RefusalError(
      t("This zip holds more than {limit} MB. Unpack it, and add its folder.", {
        limit: MAX_ZIP_MB,
      }),
    );
  if (zip.size > MAX_ZIP_MB * 2 ** 20) throw tooLarge();
  const { entriesOfZip } = await import("../../playground/files/zip");
  const entries = await entriesOfZip(zip, { skips: (path) => SYSTEM_FILE.test(path), tooMany });
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_ZIP_MB * 2 ** 20) throw tooLarge();
  if (entries.length === 0) throw new RefusalError(t("This zip is empty."));
  return entries;
}

/** To be called during the drop's event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<Entry[]> {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((each) => each.isDirectory))
    return [...transfer.files].map((file) => entryOf(file));
  const entries: Entry[] = [];
  for (const each of waiting) {
    if (each.isFile) entries.push(await entryAt(each as FileSystemFileEntry));
    else {
      const reader = (each as FileSystemDirectoryEntry).createReader();
      // A folder with a file for each student, in a folder for each, has twice as many entries.
      for (let some = await nextIn(reader); some.length > 0; some = await nextIn(reader))
        if (waiting.push(...some) > 2 * MAX_DROPPED_FILES) throw tooMany();
    }
  }
  return entries;
}

function entryAt(entry: FileSystemFileEntry): Promise<Entry> {
  const path = entry.fullPath.slice(1);
  return fileOf(entry).then(
    (file) => entryOf(file, path),
    (error) => ({ path, size: 0, read: () => Promise.reject(error) }),
  );
}

const tooMany = () =>
  new RefusalError(
    t("These are more than {limit} files. Add them in parts.", {
      limit: grouped(MAX_DROPPED_FILES),
    }),
  );
