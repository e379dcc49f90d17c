/** The calls of a run as questions see them: which belong to one recursion, and what they are called. */

import { calleesOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import type { Reference, Value } from "../../trace/events";
import { calleeOf, shortTitleOf } from "../../trace/frames";
import { closes, type Log, NONE, opens, ownEvents } from "../../trace/log";
import { bareName, positionOf } from "../../trace/positions";
import { spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { graphOf } from "./call-graph";
import { LOOKAHEAD } from "./limits";

/** A student can work through a call with so many events and so many calls under it. */
const SMALL_EVENTS = 2500;
const SMALL_CALLS = 31;
const VALUE_ROOM = 60;
const SHORT_LIST = 3;

/** Whether a call leads back to its caller's function. A call of a helper does not. */
export function isRecursive(log: Log, call: number): boolean {
  if (call === NONE || log.owner(call) === NONE) return false;
  return graphOf(log).reaches(log.subject(call), log.subject(log.owner(call)));
}

/** Whether a call is of a recursive function, as the first call of a recursion is too. */
export const recurses = (log: Log, call: number): boolean =>
  graphOf(log).reaches(log.subject(call), log.subject(call));

/** The call that a recursion began with. */
export function rootOf(log: Log, call: number): number {
  let root = call;
  while (isRecursive(log, root)) root = log.owner(root);
  return root;
}

/** The calls that a call makes itself, as far as a question may look. */
export const callsMadeBy = ({ log, step }: Cursor, call: number): number[] => [
  ...calleesOf(log, call, Math.min(log.length, step + LOOKAHEAD)),
];

export const recursiveCallsOf = (cursor: Cursor, call: number): number[] =>
  callsMadeBy(cursor, call).filter((each) => isRecursive(cursor.log, each));

export function firstRecursiveCallOf({ log, step }: Cursor, call: number): number {
  for (const each of calleesOf(log, call, Math.min(log.length, step + LOOKAHEAD)))
    if (isRecursive(log, each)) return each;
  return NONE;
}

/** A call, its first recursive call, that one's first, and so on. */
export function descentOf(cursor: Cursor, call: number): number[] {
  const calls = [];
  for (let each = call; each !== NONE; each = firstRecursiveCallOf(cursor, each)) calls.push(each);
  return calls;
}

/** The event that ends a call with a plain return, if that is near enough. Otherwise NONE. */
export function plainReturnOf({ log, step }: Cursor, call: number): number {
  const closing = call === NONE ? NONE : log.returnOf(call);
  const isPlain = closing !== NONE && log.exit(closing) === "return";
  return isPlain && closing - step < LOOKAHEAD && log.resumedFrom(call) === NONE ? closing : NONE;
}

/** Whether an exception leaves a call, from the present step up to an index. */
export function raisesBefore({ log, step }: Cursor, end: number): boolean {
  for (let index = step; index < end; index++)
    if (closes(log.kind(index)) && log.exit(index) === "raise") return true;
  return false;
}

/** Whether a call shares its line with another, in C, which leaves open the order within an expression. */
export function hasOpenOrder({ log, listing }: Cursor, call: number): boolean {
  const sites = listing.language === "c" && call !== NONE ? (listing.sites ?? []) : [];
  return sites.filter(({ span }) => span[0] === log.line(call)).length > 1;
}

/** Whether a cache answers a call before the function's first line, as a memo of its own does not. */
export const isFromCache = (log: Log, call: number): boolean =>
  call !== NONE &&
  log.returnOf(call) !== NONE &&
  log.exit(log.returnOf(call)) === "cache" &&
  ![...ownEvents(log, call, log.returnOf(call) - 1)].some((index) => log.kind(index) === "line");

/** Every call that begins from one index up to another. */
export function callsBetween(log: Log, from: number, to: number): number[] {
  const calls = [];
  for (let index = from; index < to; index++) if (opens(log.kind(index))) calls.push(index);
  return calls;
}

export function isSmall(log: Log, call: number, most = SMALL_CALLS): boolean {
  const closing = log.returnOf(call);
  if (closing === NONE || closing - call > SMALL_EVENTS) return false;
  return callsBetween(log, call, closing).filter((each) => isOf(log, each, call)).length <= most;
}

const isOf = (log: Log, call: number, root: number): boolean =>
  log.subject(call) === log.subject(root) || isRecursive(log, call);

/** A method's `self` or `this` is no argument in a trace, but a local that is set before its first line. */
export function selfOf(log: Log, call: number): { ref: number; step: number } | null {
  for (let step = call + 1; ["new", "local"].includes(log.kind(step)); step++) {
    const isSelf = log.kind(step) === "local" && ["self", "this"].includes(String(log.args(step)));
    const value = isSelf ? log.value(step) : null;
    if (isReference(value)) return { ref: value.ref, step };
  }
  return null;
}

/** A method's object, as in `Node(2).`, if the recursion goes from object to object. Otherwise "". */
export function receiverOf(cursor: Cursor, call: number): string {
  const { log } = cursor;
  const self = selfOf(log, call);
  if (!self) return "";
  const caller = isRecursive(log, call) ? log.owner(call) : NONE;
  const isTelling = [caller, firstRecursiveCallOf(cursor, call)].some(
    (other) => other !== NONE && selfOf(log, other)?.ref !== self.ref,
  );
  return isTelling ? `${spell(cursor, { ref: self.ref }, self.step, VALUE_ROOM)}.` : "";
}

/** Equal for equal calls. Two nodes that hold the same value are spelled alike, and yet differ. */
export function identityOf(cursor: Cursor, call: number): string {
  const { log } = cursor;
  const nodes = argsOf(log, call).filter(
    (arg) => isReference(arg) && ["record", "variable"].includes(log.heap.shapeOf(arg.ref)),
  );
  return JSON.stringify([nameOf(cursor, call), selfOf(log, call)?.ref, nodes]);
}

/** A call as it is made. A long list that is handed on from call to call goes by its name. */
export function nameOf(cursor: Cursor, call: number): string {
  const { log } = cursor;
  const isLong = (ref: number) =>
    [log.heap.birthOf(ref) + 1, log.length].some(
      (step) => (log.heap.objectAt(ref, step)?.length ?? 0) > SHORT_LIST,
    );
  const isHandedOn = ({ ref }: Reference) =>
    isLong(ref) &&
    [log.owner(call), firstRecursiveCallOf(cursor, call)].some(
      (other) =>
        other !== NONE && argsOf(log, other).some((arg) => isReference(arg) && arg.ref === ref),
    );
  return receiverOf(cursor, call) + shortTitleOf(cursor, call, isHandedOn);
}

export const functionOf = (cursor: Cursor, call: number): string =>
  calleeOf(cursor, call)?.name ?? "";

export const argsOf = (log: Log, call: number): Value[] => log.args(call) as Value[];

/** Null if it is too long to be spelled in full, or holds what has not been set. */
export function spelledInFull(cursor: Cursor, value: Value, step: number): string | null {
  const text = spell(cursor, value, step, VALUE_ROOM);
  const isUnset = cursor.listing.language === "c" && /[?✗]/.test(text);
  return isUnset || text.includes("…") || text.length > VALUE_ROOM + 10 ? null : text;
}

/** As the student sees it: with its file, if there are several. */
export function lineOf({ listing }: Cursor, joined: number): number | string {
  const { file, line } = positionOf(listing, joined);
  return file && (listing.files?.length ?? 0) > 1 ? `${bareName(file)}:${line}` : line;
}

/** The first event to come that is wanted, or NONE. */
export function nextIndex(
  cursor: Cursor,
  isWanted: (index: number) => boolean,
  from = cursor.step,
): number {
  const end = Math.min(cursor.log.length, cursor.step + LOOKAHEAD);
  for (let index = from; index < end; index++) if (isWanted(index)) return index;
  return NONE;
}

/** Whether the run ends by itself, and near enough to say that something never happens. */
export const seesTheEnd = ({ log, step }: Cursor): boolean =>
  log.ending?.status === "done" && log.length - step <= LOOKAHEAD;

/** The latest call before a step, of the same function as `call`. */
export function lastCallBefore(log: Log, step: number, call: number): number {
  let index = step - 1;
  while (index > call && !(opens(log.kind(index)) && log.subject(index) === log.subject(call)))
    index--;
  return index;
}

/** Whether an equal call has returned, shortly before a step. */
export function wasMadeBefore(cursor: Cursor, call: number, step: number): boolean {
  const { log } = cursor;
  const [args, identity] = [JSON.stringify(log.args(call)), identityOf(cursor, call)];
  return callsBetween(log, Math.max(0, step - SMALL_EVENTS), step).some(
    (each) =>
      log.returnOf(each) !== NONE &&
      log.returnOf(each) < step &&
      JSON.stringify(log.args(each)) === args &&
      identityOf(cursor, each) === identity,
  );
}
