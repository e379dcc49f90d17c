/** What is in the files and folders that were dropped on the page. */

import { checkSizes, clutterIn, type Entry, MAX_ENTRIES, tooLarge } from "./entries";
import { entryOf } from "./opening";

/** To be called during the drop's event, after which the browser empties `transfer`. */
export async function droppedEntries(transfer: DataTransfer): Promise<Entry[]> {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((each) => each.isDirectory))
    return [...transfer.files].map((file) => entryOf(file));
  const entries: Entry[] = [];
  for (const each of waiting) {
    const path = each.fullPath.slice(1) + (each.isDirectory ? "/" : "");
    if (clutterIn(path)) entries.push({ path, size: 0, read: async () => new Uint8Array() });
    else if (each.isFile) entries.push(entryOf(await fileOf(each as FileSystemFileEntry), path));
    else {
      const reader = (each as FileSystemDirectoryEntry).createReader();
      for (let some = await nextIn(reader); some.length > 0; some = await nextIn(reader))
        if (waiting.push(...some) > MAX_ENTRIES) throw tooLarge();
    }
    if (entries.length % 100 === 0) checkSizes(entries.filter((entry) => entry.size > 0));
  }
  return entries;
}

export const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve, reject) => entry.file(resolve, reject));

export const nextIn = (reader: FileSystemDirectoryReader) =>
  new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
