/** The calls that a sheet asks about: no more than a student can follow by hand. */

import { ProgramCalls } from "../../panels/tree/program-calls";
import { endOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { NONE } from "../../trace/log";
import { isRecursive } from "../questions/calls";

/** One call. A generator is one call, however often it is resumed. */
export interface SheetCall {
  index: number;
  /** The first calls are at level 0. */
  level: number;
  caller: SheetCall | null;
  /** The `visit` of the call, and of each time that it is resumed. */
  visits: number[];
}

export interface SheetCalls {
  /** In the order in which they begin. */
  calls: SheetCall[];
  /** Whether they are all the calls of the chosen function, and all that those make. */
  isWhole: boolean;
  /** The step up to which the run is followed. */
  horizon: number;
  /** The call in which an error ended the run, or NONE. */
  failedCall: number;
}

export const MAX_ROWS = 25;
/** With more calls or steps than these, only the first calls can be followed. */
const MAX_CALLS = 70;
export const MAX_STEPS = 4000;
/** An endless recursion shows what it does in so many calls. */
const OVERFLOW_CALLS = 8;
const MAX_FIRST_CALLS = 200;

/** The functions that the program itself calls. The one that it seems to be about is first. */
export function startingFunctions(cursor: Cursor): number[] {
  const { log } = cursor;
  const tree = new ProgramCalls(cursor, false);
  const first = tree.under(NONE).slice(0, MAX_FIRST_CALLS);
  const ranks = new Map<number, number>();
  for (const [at, call] of first.entries()) {
    const recurses = tree.under(call).some((callee) => isRecursive(log, callee));
    const prints = log.sideEventsAt(first[at + 1] ?? log.length) > log.sideEventsAt(call);
    const returns = log.returnOf(call) !== NONE && log.value(log.returnOf(call)) !== null;
    // What builds the data comes early. What frees it returns nothing, and no output follows.
    const rank =
      (4 * Number(recurses) + 2 * Number(prints) + Number(returns)) * MAX_FIRST_CALLS + at;
    ranks.set(log.subject(call), Math.max(rank, ranks.get(log.subject(call)) ?? 0));
  }
  return [...ranks].sort((a, b) => b[1] - a[1]).map(([subject]) => subject);
}

export function callsFor(cursor: Cursor, start: number): SheetCalls {
  const { log } = cursor;
  const tree = new ProgramCalls(cursor, false);
  const roots = tree.under(NONE).filter((call) => log.subject(call) === start);
  const lastStep = Math.min(log.length, (roots[0] ?? 0) + MAX_STEPS);
  const calls: SheetCall[] = [];
  const byVisit = new Map<number, SheetCall>();
  const follow = (index: number, caller: SheetCall | null): void => {
    if (index >= lastStep || calls.length > MAX_CALLS) return;
    const paused = log.resumedFrom(index);
    let call = paused === NONE ? undefined : byVisit.get(log.owner(paused));
    if (!call) {
      call = { index, level: caller ? caller.level + 1 : 0, caller, visits: [] };
      calls.push(call);
    }
    call.visits.push(index);
    byVisit.set(index, call);
    for (const callee of tree.under(index)) follow(callee, call);
  };
  for (const root of roots) follow(root, null);

  const { failedCall } = tree;
  const status = log.ending?.status;
  const lastRoot = roots.at(-1);
  const end = lastRoot === undefined ? 0 : endOf(log, lastRoot, log.length);
  const isOver = end < log.length || status === "done" || status === "error";
  if (isOver && end <= lastStep && calls.length <= MAX_CALLS)
    return { calls, isWhole: true, horizon: lastStep, failedCall };
  const isEndless = status === "depth-limit" && calls.every(({ level }, at) => level === at);
  const count = isEndless ? OVERFLOW_CALLS : MAX_ROWS;
  const horizon = calls[count]?.index ?? lastStep;
  return { calls: calls.slice(0, count), isWhole: false, horizon, failedCall };
}

/** Whether any call that a sheet would begin with has ended. */
export function hasFinishedCall(cursor: Cursor): boolean {
  const [start = NONE] = startingFunctions(cursor);
  return callsFor(cursor, start).calls.some(({ index }) => cursor.log.returnOf(index) !== NONE);
}
