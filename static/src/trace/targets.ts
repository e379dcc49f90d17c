/** The events that a move by meaning can land on. */

import type { Cursor } from "./cursor";
import type { Cell } from "./events";
import { presentLine } from "./frames";
import { closes, type Log, NONE, opens } from "./log";
import { hasRole } from "./roles";
import { isStop, type Stride } from "./stops";

export type Target = (index: number) => boolean;

export interface Breakpoints {
  lines: ReadonlySet<number>;
  /** Each as `row,col`. */
  cells: ReadonlySet<string>;
}

// A call's index is above its callers' and below its callees', so indexes compare as depths do.

/** Stops in the present call or its callers, never inside a call that it makes. */
export function over({ log, presentCall }: Cursor, stride: Stride): Target {
  return (index) =>
    isStop(log, index, stride) && (presentCall === NONE || log.topAfter(index) <= presentCall);
}

export function out({ log, presentCall }: Cursor): Target {
  return (index) => closes(log.kind(index)) && log.owner(index) === presentCall;
}

/** The last stop before the present call was made. */
export function outBackward({ log, presentCall }: Cursor, stride: Stride): Target {
  return (index) => index < presentCall && isStop(log, index, stride);
}

/** For a search from the run's start, which meets each event once and in order. */
export function nthCall({ log }: Cursor, number: number): Target {
  let calls = 0;
  return (index) => {
    if (log.kind(index) === "visit" && log.resumedFrom(index) === NONE) calls++;
    return calls >= number;
  };
}

export function solution({ log }: Cursor): Target {
  return (index) => log.kind(index) === "solution";
}

/** The last event before a line is read, or waited for. */
export function prompt({ log }: Cursor): Target {
  return (index) => (index + 1 < log.length ? log.kind(index + 1) === "input" : log.isWaiting);
}

/** The return of a call that did something, yet called nothing and found nothing. */
export function deadEnd(cursor: Cursor): Target {
  const { log } = cursor;
  if (cursor.worklist) return (index) => addedNothing(cursor, index);
  const hasActed = (index: number) => cursor.triesCells || !log.isInstant(index);
  return (index) => closes(log.kind(index)) && hasActed(index) && isBare(log, index);
}

/** A stack shows that as the cell is popped, and a queue when its loop next comes round. */
function addedNothing({ log, listing, worklist }: Cursor, index: number): boolean {
  if (worklist?.use === "stack") {
    return worklist.moveAt(index)?.joins === false && worklist.hasJustGrown(index);
  }
  return hasRole(listing, log.line(index), "empty-test") && !worklist?.hasJustGrown(index);
}

function isBare(log: Log, closing: number): boolean {
  for (let index = closing - 1; index > log.owner(closing); index--) {
    if (closes(log.kind(index)) || log.kind(index) === "solution") return false;
  }
  return true;
}

function cellEntered({ log, worklist }: Cursor, index: number): Cell | null {
  if (!worklist) return opens(log.kind(index)) || log.isTry(index) ? log.cell(index) : null;
  const move = log.kind(index) === "splice" ? worklist.moveAt(index) : null;
  return move?.joins ? move.cell : null;
}

/** An entry to one of the cells, or an arrival at one of the lines. */
export function breakpoint(cursor: Cursor, { lines, cells }: Breakpoints): Target {
  const { log, listing } = cursor;
  // A helper's lines are never stopped at, so they stand for its call.
  const helpers = listing.functions.map(({ line, last_line }) =>
    [...lines].some((marked) => marked >= line && marked <= last_line),
  );
  return (index) => {
    const kind = log.kind(index);
    if (cells.size > 0 && cells.has(String(cellEntered(cursor, index)))) return true;
    if (kind === "look" && helpers[log.subject(index)]) return true;
    if (closes(kind) || !lines.has(presentLine(cursor, index))) return false;
    return opens(kind) || presentLine(cursor, index - 1) !== log.line(index);
  };
}
