/** How much room a program's code and output need, which the styles turn into the panes' sizes. */

import type { Listing } from "../../trace/events";
import type { Log } from "../../trace/log";
import { spanOf } from "../../trace/positions";

export interface Needs {
  /** Of the longest line of code. */
  columns: number;
  /** Of the longest file. */
  lines: number;
  /** Whether the tree is small enough to give a long line of code some of its width. */
  hasFewCalls: boolean;
  /** How many lines the console shows. 0 for a run that prints nothing. */
  outputLines: number;
  /** Whether the code is short enough to leave the data room under it. */
  isDataUnderCode: boolean;
}

// These heights are in rem, as in layout.css.
const CODE_LINE = 1.4;
/** The code panel's head, foot and empty last line, the console's head, and the gaps. */
const TRIMMINGS = 8.9;
const OUTPUT_LINE = 1.05;
const LOWEST_DATA = 11;

/** The console has this many lines even beside a long program, if it prints so many. */
const USUAL_OUTPUT_LINES = 3;
const MAX_OUTPUT_LINES = 16;
const FEW_CALLS = 15;
const MAX_EVENTS_READ = 2000;

/** `height` is that of the code's column, in rem. With `offersData`, the data may go under the code. */
export function needsOf(listing: Listing, log: Log, offersData: boolean, height: number): Needs {
  const lines = listing.source.trimEnd().split("\n");
  const spans = listing.files?.map(({ name }) => spanOf(listing, name)) ?? [[1, lines.length]];
  const longest = Math.max(...spans.map(([first = 0, last = 0]) => last - first + 1));
  const spare = height - TRIMMINGS - longest * CODE_LINE;
  const printed = printedLines(log);
  const usual = Math.min(printed, USUAL_OUTPUT_LINES);
  const isDataUnderCode = offersData && spare - usual * OUTPUT_LINE >= LOWEST_DATA;
  const fitting = Math.floor((spare - (isDataUnderCode ? LOWEST_DATA : 0)) / OUTPUT_LINE);
  return {
    columns: Math.max(...lines.map((line) => line.replaceAll("\t", "    ").length)),
    lines: longest,
    hasFewCalls: hasFewCalls(listing, log),
    outputLines: Math.max(usual, Math.min(printed, fitting)),
    isDataUnderCode,
  };
}

/** Over the whole run, so that the console keeps its height from step to step. */
function printedLines({ sideEvents, isWaiting }: Log): number {
  let text = "";
  let hasMore = isWaiting || sideEvents.length > MAX_EVENTS_READ;
  for (const event of sideEvents.slice(0, MAX_EVENTS_READ)) {
    if (event[0] === "output" || event[0] === "stderr") text += event[2];
    else hasMore ||= event[0] !== "draw";
    if (text.length > 100 * MAX_OUTPUT_LINES) return MAX_OUTPUT_LINES;
  }
  const isSilent = !isWaiting && !text && sideEvents.every(([kind]) => kind === "draw");
  if (isSilent) return 0;
  const count = text.trimEnd().split("\n").length;
  return Math.min(MAX_OUTPUT_LINES, Math.max(count, hasMore ? USUAL_OUTPUT_LINES : 1));
}

function hasFewCalls({ functions }: Listing, log: Log): boolean {
  if (log.length > MAX_EVENTS_READ) return false;
  let count = 0;
  for (let index = 0; index < log.length; index++) {
    if (log.kind(index) === "visit" && !functions[log.subject(index)]?.name.endsWith("__init__"))
      count++;
  }
  return count <= FEW_CALLS;
}
