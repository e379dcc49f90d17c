/** Writes a trace file. */

import { buf as crc32 } from "crc-32";
import type { TraceEvent } from "../trace/events";
import { FORMAT, OWN_PUZZLE, OWN_VERSION, type Progress, type Trace, VERSION } from "./format";

const EVENTS_A_LINE = 2000;

/** Saves the first `steps` events. If the run goes on past them, the file says that it was stopped. */
export async function writeTrace(
  { head, log }: Trace,
  steps: number,
  progress: Progress,
): Promise<Blob> {
  const gzip = new CompressionStream("gzip");
  const packed = new Response(gzip.readable).blob();
  const writer = gzip.writable.getWriter();
  const encoder = new TextEncoder();
  let checksum = 0;
  const writeLine = (value: unknown): Promise<void> => {
    const line = encoder.encode(`${JSON.stringify(value)}\n`);
    checksum = crc32(line, checksum);
    return writer.write(line);
  };

  try {
    await writeLine({
      format: FORMAT,
      version: head.puzzle === OWN_PUZZLE ? OWN_VERSION : VERSION,
      ...head,
    });
    for (let first = 0; first < steps; first += EVENTS_A_LINE) {
      const length = Math.min(EVENTS_A_LINE, steps - first);
      await writeLine(Array.from({ length }, (_, offset) => log.event(first + offset)));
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
