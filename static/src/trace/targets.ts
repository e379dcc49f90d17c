/** The events that a move by meaning can land on. */

import type { Cursor } from "./cursor";
import { presentLine } from "./frames";
import { closes, type Log, NONE, opens } from "./log";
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

/** The return of a call that did something, yet called nothing and found nothing. */
export function deadEnd({ log }: Cursor): Target {
  return (index) => closes(log.kind(index)) && !log.isInstant(index) && isBare(log, index);
}

function isBare(log: Log, closing: number): boolean {
  for (let index = closing - 1; index > log.owner(closing); index--) {
    if (closes(log.kind(index)) || log.kind(index) === "solution") return false;
  }
  return true;
}

/** A call on one of the cells, or an arrival at one of the lines. */
export function breakpoint(cursor: Cursor, { lines, cells }: Breakpoints): Target {
  const { log, listing } = cursor;
  // A helper's lines are never stopped at, so they stand for its call.
  const helpers = listing.functions.map(({ line, last_line }) =>
    [...lines].some((marked) => marked >= line && marked <= last_line),
  );
  return (index) => {
    const kind = log.kind(index);
    if (opens(kind) && cells.size > 0 && cells.has(String(log.cell(index)))) return true;
    if (kind === "look" && helpers[log.subject(index)]) return true;
    if (closes(kind) || !lines.has(presentLine(cursor, index))) return false;
    return opens(kind) || presentLine(cursor, index - 1) !== log.line(index);
  };
}
