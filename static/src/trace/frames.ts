/** What the stack's frames and the present line are, at a cursor. */

import { t } from "../base/i18n";
import type { Cursor } from "./cursor";
import type { Branch, Cell, ListedFunction, Reference, Value } from "./events";
import { closes, type Log, NONE, opens, ownEvents } from "./log";
import { isCheckLine } from "./positions";
import { spell, spellArgument } from "./spelling";
import { isReference } from "./values";
import { globalHolding, localsAt } from "./variables";

export type BranchState = "to-try" | "trying" | "blocked" | "returned" | "tried" | "skipped";

export interface Frame {
  /** The index of its call, which no other frame shares. */
  call: number;
  title: string;
  /** Where it is, or where it will resume. */
  line: number;
  branches: { shift: number[]; state: BranchState }[];
  locals: Map<string, Value>;
}

/** A frame's branches are found by reading back. */
const MAX_LOOK_BACK_EVENTS = 4000;
const TITLE_VALUE_ROOM = 32;

export function calleeOf(cursor: Cursor, call: number): ListedFunction | undefined {
  return cursor.listing.functions[cursor.log.subject(call)];
}

/** The outermost frame of a checked answer is Check's, and not a call that the student wrote. */
const isCheck = ({ listing, log }: Cursor, call: number): boolean =>
  listing.checkLine !== undefined && log.owner(call) === NONE;

/** With its arguments as they were when it was made. */
export function titleOf(cursor: Cursor, call: number): string {
  if (isCheck(cursor, call)) return t("Check");
  const name = calleeOf(cursor, call)?.name;
  if (name === "<module>") return name;
  const args = cursor.log.args(call) as Value[];
  return `${name}(${args.map((_, place) => spellArgument(cursor, call, place)).join(", ")})`;
}

/** With a global's or the parameter's name in place of each list, dict or set that `isNamed` picks. What such an
 * object held at the call would be a stale copy, and what it holds now was not what was passed. */
export function shortTitleOf(
  cursor: Cursor,
  call: number,
  isNamed: (value: Reference) => boolean = () => true,
): string {
  if (isCheck(cursor, call)) return t("Check");
  const { name, params = [] } = calleeOf(cursor, call) ?? {};
  if (name === "<module>") return name;
  const nameOf = (value: Value, place: number) => {
    if (!isReference(value) || value.at !== undefined) return undefined;
    const shape = cursor.log.heap.shapeOf(value.ref);
    const canChange = shape === "list" || shape === "dict" || shape === "set";
    if (!canChange || !isNamed(value)) return undefined;
    return globalHolding(cursor.log, value, call) ?? params[place];
  };
  const args = (cursor.log.args(call) as Value[]).map(
    (value, place) => nameOf(value, place) || spellArgument(cursor, call, place, TITLE_VALUE_ROOM),
  );
  return `${name}(${args.join(", ")})`;
}

/** A call as it was made, but for the objects that the run changes, which go by their names. */
export function callName(cursor: Cursor, call: number): string {
  const hasChanged = (value: Reference) =>
    cursor.log.heap.changesOf(value.ref).length > 0 ||
    cursor.log.heap.detailOf(value.ref).use === "memo" ||
    spell(cursor, value, call) !== spell(cursor, value, cursor.step);
  return shortTitleOf(cursor, call, hasChanged);
}

export function sourceLine(cursor: Cursor, line: number): string {
  return cursor.listing.source.split("\n")[line - 1]?.trim() ?? "";
}

/** 0 before the first call and after the last. */
export function presentLine(cursor: Cursor, event = cursor.event): number {
  const { log } = cursor;
  if (event === NONE) return 0;
  const kind = log.kind(event);
  // A run that was cut off is still where it had got to.
  if (kind === "end" && (log.line(event) === 0 || log.ending?.cycle))
    return presentLine(cursor, event - 1);
  if (opens(kind)) return calleeOf(cursor, event)?.line ?? 0;
  return log.line(closes(kind) ? log.owner(event) : event);
}

/** The line to mark in the code. Check's lines are not the student's, so a return to Check marks the line that returns. */
export function markedLine(cursor: Cursor): number {
  const line = presentLine(cursor);
  const hasReturned = returnedCall(cursor) !== NONE;
  return hasReturned && isCheckLine(cursor.listing, line) ? cursor.log.line(cursor.event) : line;
}

/** The call that has just returned, if one has. */
export function returnedCall(cursor: Cursor): number {
  const { log, event } = cursor;
  return event !== NONE && closes(log.kind(event)) ? log.owner(event) : NONE;
}

export function presentCell(cursor: Cursor): Cell | null {
  return cursor.focus;
}

/** The cells of the path that a solution reports. */
export function pathAt({ log, worklist }: Cursor, solution: number): Cell[] {
  if (worklist) return worklist.pathTo(log.focusOf(log.owner(solution), solution));
  return stackAt(log, solution).flatMap((call) =>
    log.hasCell(call) ? [log.cell(call) as Cell] : [],
  );
}

/** The calls that were open when an event happened, the first call first. */
export function stackAt(log: Log, index: number): number[] {
  const calls = [];
  for (let call = log.owner(index); call !== NONE; call = log.owner(call)) calls.push(call);
  return calls.reverse();
}

/** The step from a call's cell to the cell of a call or look that it made. */
export function shiftOf(log: Log, index: number): Cell | null {
  const owner = log.owner(index);
  if (owner === NONE || !log.hasCell(owner) || !log.hasCell(index)) return null;
  const [to, from] = [log.indexes(index), log.indexes(owner)];
  return [to[0] - from[0], to[1] - from[1]];
}

export function frameAt(cursor: Cursor, level: number): Frame {
  const { log, stack } = cursor;
  const call = stack[level] ?? NONE;
  const child = stack[level + 1];
  const states = new Map<string, BranchState>();
  const last = child ?? cursor.event;
  let solved = false;
  let budget = calleeOf(cursor, call)?.branches.length ? MAX_LOOK_BACK_EVENTS : 0;
  for (const index of ownEvents(log, call, last)) {
    if (budget-- === 0) break;
    const kind = log.kind(index);
    solved ||= kind === "solution";
    if (opens(kind) || kind === "look") {
      const shift = String(shiftOf(log, index));
      if (!states.has(shift)) states.set(shift, stateAfter(log, index, child));
    }
  }
  const line = child === undefined ? presentLine(cursor) : log.line(child);
  const describe = (branch: Branch) => ({
    shift: branch.shift,
    state:
      states.get(String(branch.shift)) ?? (solved || line > branch.line ? "skipped" : "to-try"),
  });
  return {
    call,
    title: titleOf(cursor, call),
    line,
    branches: calleeOf(cursor, call)?.branches.map(describe) ?? [],
    locals: new Map([...localsAt(log, call, last)].sort(([a], [b]) => a.localeCompare(b))),
  };
}

function stateAfter(log: Log, index: number, child: number | undefined): BranchState {
  if (log.kind(index) === "look") return log.value(index) ? "trying" : "blocked";
  return index === child ? "trying" : "returned";
}

/** After an overflow: the newest calls that came round again, the oldest first. */
export function repeatingCalls(cursor: Cursor): number[] {
  const { log, stack, atEnd, presentCall } = cursor;
  if (!atEnd || log.ending?.status !== "depth-limit") return [];
  // A student's program may change what its arguments do not show, so only its tracer can tell.
  if (log.ending.error) {
    const [first, again] = log.ending.cycle ?? [0, 0];
    return stack.filter((call) => call + 1 >= first && call + 1 < again);
  }
  const newest = titleOf(cursor, presentCall);
  for (let level = stack.length - 2; level >= 0; level--) {
    if (titleOf(cursor, stack[level] ?? NONE) === newest) return stack.slice(level, -1);
  }
  return [];
}

/** A line that is never the present one. */
export const isBare = (line: string): boolean => /^\s*(else:|[}] else [{])$/.test(line);
