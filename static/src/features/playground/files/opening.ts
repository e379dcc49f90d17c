/** A program's files from what was chosen or dropped: files, a folder or a zip, however saved. */

import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { MAX_CHARACTERS, MAX_FILES, MAX_NAME_LENGTH, type ProgramFile } from "../../../trace/draft";
import { bareName } from "../../../trace/positions";
import { languageOfName } from "../language";
import { checkSizes, clutterIn, type Entry, tooLarge } from "./entries";

/** Notepad adds .txt to a program's name. */
const NOTEPAD_SUFFIX = /([.](c|h|cpp|cc|cxx|hpp|py))[.]txt$/i;

export interface Opened {
  files: ProgramFile[];
  /** Clutter, and files that are not text. A folder is named once. */
  leftOut: string[];
}

export function entryOf(file: File, path = file.webkitRelativePath || file.name): Entry {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

export async function openEntries(given: Entry[]): Promise<Opened> {
  const isZip = ({ path }: Entry) => /^[^/]*[.]zip$/i.test(path);
  const isLone =
    given.length === 1 && !given.some((each) => isZip(each) || each.path.includes("/"));
  const unpacked = given.map(async (entry) =>
    isZip(entry) ? (await import("./zip")).entriesOfZip(entry) : [entry],
  );
  const entries = (await Promise.all(unpacked)).flat();
  const clutter = entries.map(({ path }) => (isLone ? null : clutterIn(path)));
  const kept = entries.filter((_, index) => !clutter[index]);
  const leftOut = new Set(clutter.filter((name) => name !== null));
  checkSizes(kept);

  const texts = new Map<string, string>();
  for (const { path, read } of kept.sort((a, b) => a.path.localeCompare(b.path, "en"))) {
    const [name, text] = [bareName(path), decode(await read())];
    if (text !== null) texts.set(path.replace(NOTEPAD_SUFFIX, "$1"), text.replace(/\r\n?/g, "\n"));
    else if (isLone) throw new RefusalError(t("The file is not text in UTF-8, UTF-16 or GBK."));
    else if (languageOfName(name))
      throw new RefusalError(t("{name} is not text in UTF-8, UTF-16 or GBK.", { name }));
    else leftOut.add(name);
  }
  const root = sharedFolder([...texts.keys()]);
  const files = [...texts].map(([path, text]) => ({
    name: path.slice(root.length).slice(-MAX_NAME_LENGTH),
    text,
  }));
  if (files.length === 0) throw noCode();
  checkFiles(files);
  return { files, leftOut: [...leftOut] };
}

export const noCode = () => new RefusalError(t("There is no .c or .py file among these."));

export function checkFiles(files: ProgramFile[]): void {
  const characters = files.reduce((sum, { text }) => sum + text.length, 0);
  if (files.length > MAX_FILES || characters > MAX_CHARACTERS) throw tooLarge();
}

function sharedFolder(paths: string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*[/]$/, "");
  return folder;
}

function decode(bytes: Uint8Array): string | null {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  for (const encoding of marked ? [marked] : ["utf-8", "gb18030", "windows-1252"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // The next encoding may fit.
    }
  }
  return null;
}
