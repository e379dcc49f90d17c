/** Where a program asks for input: which prompt the cursor is at, and what a click would type. */

import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import type { Log } from "../../trace/log";

/** How the program counts the cell that it asks for. */
export interface Numbering {
  /** What it calls the board's row and column 0. */
  base: number;
  columnFirst: boolean;
}

/** The lines that name a cell. With a line break for `separator`, there are two. */
export function linesFor(
  cell: Cell,
  { base, columnFirst }: Numbering,
  separator: string,
): string[] {
  const numbers = cell.map((index) => index + base);
  return (columnFirst ? numbers.reverse() : numbers).join(separator).split("\n");
}

/** Whether the console's next change, after this step, is a line being read. */
export const isBeforeInput = (log: Log, step: number): boolean =>
  log.sideEvents[log.sideEventsAt(step)]?.[0] === "input";

export interface Answer {
  /** The index of its event. */
  index: number;
  /** How many lines were read before it. */
  ordinal: number;
}

/** The answer that the cursor is just before, or else just after. */
export function answerAt({ log, step, event }: Cursor): Answer | null {
  const isAfter = step > 0 && log.kind(event) === "input";
  const isBefore = isBeforeInput(log, step);
  if (!isBefore && !isAfter) return null;
  const place = log.sideEventsAt(step) - (isBefore ? 0 : 1);
  const earlier = log.sideEvents.slice(0, place).filter(([kind]) => kind === "input");
  return { index: log.sideIndexes[place] ?? 0, ordinal: earlier.length };
}

/** Learns which functions recurse, from a run's events as they come. */
export class Recursions {
  private readonly recursing = new Set<number>();
  private readonly openCalls: number[] = [];
  private readonly stack: number[] = [];
  private read = 0;

  constructor(readonly log: Log) {}

  /** Whether the cursor is inside a call to one of them. */
  surround({ stack }: Cursor): boolean {
    this.catchUp();
    for (let level = stack.length - 1; level >= 0; level--)
      if (this.recursing.has(this.log.subject(stack[level] ?? 0))) return true;
    return false;
  }

  private catchUp(): void {
    const { log, openCalls, stack } = this;
    for (; this.read < log.length; this.read++) {
      const kind = log.kind(this.read);
      if (kind === "visit") {
        const callee = log.subject(this.read);
        if (openCalls[callee]) this.recursing.add(callee);
        openCalls[callee] = (openCalls[callee] ?? 0) + 1;
        stack.push(callee);
      } else if (kind === "backtrack") {
        const callee = stack.pop() ?? 0;
        openCalls[callee] = (openCalls[callee] ?? 1) - 1;
      }
    }
  }
}
