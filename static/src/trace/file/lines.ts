/** Unpacks a trace file line by line, within the limits, however hostile it is. */

import { requireCompression } from "../../base/browser-support";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { FORMAT, MAX_LINE_BYTES, MAX_UNPACKED_BYTES, type Progress } from "./format";

const NEWLINE = 10;
/** Gzip can unpack to a thousand times its size, so it is fed in small pieces. */
const PIECE_BYTES = 16 * 1024;
const SLICE_BYTES = 1024 * 1024;
const NAMED_WITHIN_BYTES = 200;

export const foreign = () => new RefusalError(t("This is not a Recursion Lab trace."));
export const damaged = () => new RefusalError(t("This trace is cut short or damaged."));

function tooLarge(limit: number): RefusalError {
  const mebibytes = limit / 1024 / 1024;
  return new RefusalError(
    limit === MAX_LINE_BYTES
      ? t("This trace unpacks to a line longer than the limit of {limit} MiB.", {
          limit: mebibytes,
        })
      : t("This trace unpacks to more than the limit of {limit} MiB.", { limit: mebibytes }),
  );
}

/** Each line's bytes, with its line break. */
export async function* linesOf(file: Blob, progress: Progress): AsyncGenerator<Uint8Array> {
  if (file.size > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES);
  let parts: Uint8Array[] = [];
  let lineBytes = 0;
  let total = 0;
  let opening = "";
  for await (const chunk of unpacked(file, progress)) {
    if (total < NAMED_WITHIN_BYTES)
      opening += new TextDecoder().decode(chunk.subarray(0, NAMED_WITHIN_BYTES));
    total += chunk.length;
    if (total >= NAMED_WITHIN_BYTES && !opening.includes(FORMAT)) throw foreign();
    if (total > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES);
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      parts.push(chunk.subarray(start, end));
      lineBytes += end - start;
      if (lineBytes > MAX_LINE_BYTES) throw tooLarge(MAX_LINE_BYTES);
      if (chunk[end - 1] === NEWLINE) {
        yield joined(parts, lineBytes);
        [parts, lineBytes] = [[], 0];
      }
      start = end;
    }
  }
  if (!opening.includes(FORMAT)) throw foreign();
  if (lineBytes > 0) yield joined(parts, lineBytes);
}

/** A file that something has already unpacked is read as it is. */
async function* unpacked(file: Blob, progress: Progress): AsyncGenerator<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  let read = 0;
  const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(stream) {
      const slice = new Uint8Array(await file.slice(read, read + SLICE_BYTES).arrayBuffer());
      read += slice.length;
      for (let at = 0; at < slice.length; at += PIECE_BYTES) {
        stream.enqueue(slice.subarray(at, at + PIECE_BYTES));
      }
      if (slice.length === 0) stream.close();
    },
  });
  const isGzip = first === 0x1f && second === 0x8b;
  if (isGzip) requireCompression();
  const reader = (
    isGzip ? pieces.pipeThrough(new DecompressionStream("gzip")) : pieces
  ).getReader();
  try {
    for (;;) {
      const { value } = await reader.read().catch(() => Promise.reject(damaged()));
      if (!value) return;
      yield value;
      await progress(read / file.size);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

function joined(parts: Uint8Array[], length: number): Uint8Array {
  if (parts.length === 1 && parts[0]) return parts[0];
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
