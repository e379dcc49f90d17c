/** What a sheet asks of a run's output. */

import { t } from "../../base/i18n";
import { Terminal } from "../../panels/console/terminal";
import type { Cursor } from "../../trace/cursor";
import { blame } from "../../trace/positions";

export interface OutputPart {
  prompt: string;
  lines: string[];
  /** How many lines are ruled. Many lengths of output share one number. */
  ruled: number;
  /** For the key: what there is to say besides the lines. */
  remark: string;
}

const MAX_LINES = 20;
const RULINGS = [4, 10, 16, 22];

/** `horizon` is the step up to which a student follows the run. Null if no line is whole by then. */
export function outputPart(cursor: Cursor, horizon: number): OutputPart | null {
  const { log, listing } = cursor;
  const { status, error = "" } = log.ending ?? {};
  const printed = linesBy(cursor, horizon);
  const isWhole =
    horizon === log.length &&
    (status === "done" || status === "error") &&
    printed.length <= MAX_LINES + 1;
  // The last line is unfinished, or else empty.
  const lines = (isWhole && printed.at(-1) ? printed : printed.slice(0, -1)).slice(
    0,
    MAX_LINES + 1,
  );
  if (!isWhole) {
    const count = Math.min(lines.length, MAX_LINES);
    const prompt =
      count === 1
        ? t("Write the first line that the program prints.")
        : t("Write the first {count} lines that the program prints.", { count });
    return count ? { prompt, lines: lines.slice(0, count), ruled: count, remark: "" } : null;
  }
  const line = log.line(log.length - 1);
  const reason = line ? blame(listing, line, error) : error;
  const silence = lines.length ? "" : t("It prints nothing.");
  return {
    prompt: t("Write all that the program prints. If it stops with an error, say where and why."),
    lines,
    ruled: RULINGS.find((count) => count > lines.length) ?? lines.length + 1,
    remark: status === "error" ? t("It stops with an error. {reason}", { reason }) : silence,
  };
}

/** As a terminal shows them, but without what was typed. */
function linesBy({ log }: Cursor, horizon: number): string[] {
  const terminal = new Terminal();
  let count = 0;
  for (const [kind, , text] of log.sideEvents.slice(0, log.sideEventsAt(horizon))) {
    const written = kind === "output" ? String(text) : kind === "input" ? "\n" : "";
    for (const piece of written.split(/(\n)/)) {
      if (count > MAX_LINES) break;
      // A prompt's line ends when its answer is typed. With no prompt there is no line.
      if (kind === "input" && !terminal.lines(1)[0]?.length) continue;
      terminal.write(piece);
      count += Number(piece === "\n");
    }
  }
  return terminal.lines().map((spans) => spans.map(({ text }) => text).join(""));
}
