/** The files in a zip. None is unpacked until it is read, nor past the size that the zip states. */

import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { clutterIn, type Entry, MAX_ENTRIES, tooLarge } from "./entries";

/** Visual Studio's own folders make a small program's zip this large. */
const MAX_ZIP_BYTES = 100 * 1024 * 1024;
/** Deflate packs up to about 1,000 to 1, so a chunk overshoots a stated size by 16 MiB at most. */
const CHUNK_BYTES = 16 * 1024;

export interface ZipRules {
  /** Whether a file will never be read, and so need not be unpacked. */
  skips(path: string): boolean;
  tooMany(): RefusalError;
}

const FOR_A_PROGRAM: ZipRules = { skips: (path) => clutterIn(path) !== null, tooMany: tooLarge };

export async function entriesOfZip(zip: Entry, rules = FOR_A_PROGRAM): Promise<Entry[]> {
  if (zip.size > MAX_ZIP_BYTES) throw tooLarge();
  const bytes = await zip.read();
  const sizes = new Map<string, number>();
  let count = 0;
  const note = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (++count > MAX_ENTRIES) throw rules.tooMany();
    if (!/[/\\]$/.test(name)) sizes.set(name, originalSize);
    return false;
  };
  orDamaged(() => unzipSync(bytes, { filter: note }));
  let contents: Map<string, Uint8Array> | undefined;
  return [...sizes].map(([name, size]) => ({
    path: pathOf(name),
    size,
    read: async () => {
      contents ??= orDamaged(() => unpack(bytes, sizes, rules));
      return contents.get(name) ?? Promise.reject(damaged());
    },
  }));
}

function unpack(
  bytes: Uint8Array,
  sizes: Map<string, number>,
  rules: ZipRules,
): Map<string, Uint8Array> {
  const contents = new Map<string, Uint8Array>();
  const unread = new Map(sizes);
  const stream = new Unzip((file) => {
    const size = unread.get(file.name);
    if (size === undefined || rules.skips(pathOf(file.name))) return;
    unread.delete(file.name);
    const content = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws once the file passes its stated size.
      content.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) contents.set(file.name, content);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  return contents;
}

/** A name that is not marked as UTF-8 comes as Latin-1. macOS means UTF-8, and Chinese Windows GBK. */
function pathOf(name: string): string {
  const codes = Array.from(name, (character) => character.charCodeAt(0));
  for (const encoding of codes.every((code) => code < 256) ? ["utf-8", "gb18030"] : []) {
    try {
      const decoder = new TextDecoder(encoding, { fatal: true });
      return decoder.decode(Uint8Array.from(codes)).replaceAll("\\", "/");
    } catch {
      // The next encoding may fit.
    }
  }
  return name.replaceAll("\\", "/");
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RefusalError ? error : damaged();
  }
}

const damaged = () =>
  new RefusalError(t("This zip is damaged, or needs a password. Unpack it, and open its folder."));
