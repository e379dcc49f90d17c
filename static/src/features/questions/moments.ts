/** The moments at which a question tells most. Those of a built-in solver are as in solvers/questions/moments.py. */

import type { Cursor } from "../../trace/cursor";
import { returnedCall } from "../../trace/frames";
import { closes, type Log, NONE, opens, writes } from "../../trace/log";
import { hasRole } from "../../trace/roles";
import { firstRecursiveCallOf, isRecursive, isSmall, nextIndex, recurses, rootOf } from "./calls";

export const isBuiltIn = ({ listing }: Cursor): boolean => listing.roles !== undefined;

export const hasJustBegun = ({ log, event }: Cursor): boolean => log.kind(event) === "visit";

export const atFirstCall = (cursor: Cursor): boolean =>
  hasJustBegun(cursor) && cursor.stack.length === 1;

const PART_CALLS = 9;

/** A recursion has just begun that can be worked through whole, or else a part of it of a few calls. */
export function atSmallRecursion(cursor: Cursor): boolean {
  const { log, presentCall: call } = cursor;
  if (!hasJustBegun(cursor) || firstRecursiveCallOf(cursor, call) === NONE) return false;
  if (!isRecursive(log, call)) return isSmall(log, call);
  const isPart = isSmall(log, call, PART_CALLS) && !isSmall(log, log.owner(call), PART_CALLS);
  return isPart && !isSmall(log, rootOf(log, call));
}

export const afterRecursiveCall = (cursor: Cursor): boolean =>
  isRecursive(cursor.log, returnedCall(cursor));

/** A call of a recursive function has just begun, or has just had its own call return. */
export const atTurn = (cursor: Cursor): boolean =>
  hasJustBegun(cursor) ? recurses(cursor.log, cursor.presentCall) : afterRecursiveCall(cursor);

/** Whether a call has made a call or written to a board before a step. */
function hasActed(log: Log, call: number, step: number): boolean {
  for (let index = call + 1; index < step; index++)
    if (opens(log.kind(index)) || writes(log.kind(index))) return true;
  return false;
}

export function beforeReturn(cursor: Cursor): boolean {
  const { log, step, stack, presentCall: call } = cursor;
  if (stack.length < 2 || log.kind(step) !== "backtrack") return false;
  return isBuiltIn(cursor) ? hasActed(log, call, step) : isRecursive(log, call);
}

/** A call that did some work has returned, and its caller will call on another cell. */
export function betweenCalls(cursor: Cursor): boolean {
  const { log, event } = cursor;
  const returned = returnedCall(cursor);
  if (returned === NONE || !hasActed(log, returned, event)) return false;
  const turn = nextIndex(cursor, (index) => opens(log.kind(index)) || closes(log.kind(index)));
  const isOnCell = turn !== NONE && opens(log.kind(turn)) && log.hasCell(turn);
  return isOnCell && cursor.contains(...log.indexes(turn));
}

/** Whether a built-in solver's call returns next, and its `return` is not yet the present line. */
export function beforeUnreadReturn(cursor: Cursor): boolean {
  const { log, listing, event, step, presentCall } = cursor;
  const isReturnLine = (index: number) =>
    log.kind(index) === "line" && hasRole(listing, log.line(index), "return");
  const coming = nextIndex(cursor, (index) => !isReturnLine(index));
  return (
    log.kind(coming) === "backtrack" && !isReturnLine(event) && hasActed(log, presentCall, step)
  );
}
