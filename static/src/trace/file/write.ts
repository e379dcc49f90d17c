/** Writes a trace file. */

import { buf as crc32 } from "crc-32";
import { requireCompression } from "../../base/browser-support";
import { RefusalError } from "../../base/errors";
import { grouped, t } from "../../base/i18n";
import type { TraceEvent } from "../events";
import {
  FORMAT,
  MAX_LINE_BYTES,
  MAX_UNPACKED_BYTES,
  type Progress,
  type Trace,
  versionOf,
} from "./format";

const EVENTS_A_LINE = 2000;
/** Steps are written in lines of at most this, since a reader can pause only between lines. */
const USUAL_LINE_BYTES = 1024 * 1024;

const lineOf = (value: unknown) => new TextEncoder().encode(`${JSON.stringify(value)}\n`);
type Line = ReturnType<typeof lineOf>;

function linesOfSteps(events: TraceEvent[]): Line[] {
  const [line, half] = [lineOf(events), events.length >> 1];
  if (line.length <= USUAL_LINE_BYTES || !half) return [line];
  return [...linesOfSteps(events.slice(0, half)), ...linesOfSteps(events.slice(half))];
}

function tooLarge(limit: number): RefusalError {
  return new RefusalError(
    t("This run is too large to save: it passes a trace's limit of {limit} MiB.", {
      limit: grouped(limit / 1024 / 1024),
    }),
  );
}

/** Saves the first `steps` events. If the run goes on past them, the file says that it was stopped. */
export async function writeTrace(
  { head, log }: Trace,
  steps: number,
  progress: Progress,
): Promise<Blob> {
  requireCompression();
  const gzip = new CompressionStream("gzip");
  const packed = new Response(gzip.readable).blob();
  const writer = gzip.writable.getWriter();
  let [checksum, size] = [0, 0];
  const write = (line: Line): Promise<void> => {
    size += line.length;
    if (line.length > MAX_LINE_BYTES) throw tooLarge(MAX_LINE_BYTES);
    if (size > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES);
    checksum = crc32(line, checksum);
    return writer.write(line);
  };
  const writeLine = (value: unknown) => write(lineOf(value));

  try {
    await writeLine({
      format: FORMAT,
      version: versionOf(head),
      ...head,
    });
    for (let first = 0; first < steps; first += EVENTS_A_LINE) {
      const length = Math.min(EVENTS_A_LINE, steps - first);
      const events = Array.from({ length }, (_, offset) => log.event(first + offset));
      for (const line of linesOfSteps(events)) await write(line);
      await progress(first / steps);
    }
    const isWhole = log.ending !== null && steps === log.length;
    if (!isWhole) await writeLine([["end", 0, "stopped", {}]] satisfies TraceEvent[]);
    await writeLine({ steps: isWhole ? steps : steps + 1, crc32: checksum >>> 0 });
  } finally {
    await writer.close();
  }
  return new Blob([await packed], { type: "application/octet-stream" });
}
