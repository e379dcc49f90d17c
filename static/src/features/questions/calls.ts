/** The calls of a run as questions see them: which belong to one recursion, and what they are called. */

import { calleesOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import type { Reference, Value } from "../../trace/events";
import { calleeOf, shortTitleOf } from "../../trace/frames";
import { type Log, NONE, opens } from "../../trace/log";
import { spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";

/** Questions are about a run's first steps, and their answers are this near. As in Python. */
export const MAX_QUESTION_STEPS = 1_000_000;
export const LOOKAHEAD = 60_000;

/** A student can work through a call with so many events and so many calls under it. */
const SMALL_EVENTS = 2500;
const SMALL_CALLS = 31;
const VALUE_ROOM = 60;
const SHORT_LIST = 3;

/** Which functions call which, as far as the log has been read. */
class CallGraph {
  private readonly callees = new Map<number, Set<number>>();
  private readonly reached = new Map<number, Set<number>>();
  private read = 0;

  constructor(private readonly log: Log) {}

  reaches(from: number, to: number): boolean {
    this.catchUp();
    let reached = this.reached.get(from);
    if (!reached) {
      reached = new Set(this.callees.get(from));
      for (const each of reached)
        for (const next of this.callees.get(each) ?? []) reached.add(next);
      this.reached.set(from, reached);
    }
    return reached.has(to);
  }

  private catchUp(): void {
    const { log, callees } = this;
    const end = Math.min(log.length, MAX_QUESTION_STEPS + LOOKAHEAD);
    if (this.read < end) this.reached.clear();
    for (; this.read < end; this.read++) {
      if (!opens(log.kind(this.read)) || log.owner(this.read) === NONE) continue;
      const caller = log.subject(log.owner(this.read));
      callees.set(caller, (callees.get(caller) ?? new Set<number>()).add(log.subject(this.read)));
    }
  }
}

const graphs = new WeakMap<Log, CallGraph>();

/** Whether a call leads back to its caller's function. A call of a helper does not. */
export function isRecursive(log: Log, call: number): boolean {
  if (call === NONE || log.owner(call) === NONE) return false;
  const graph = graphs.get(log) ?? new CallGraph(log);
  graphs.set(log, graph);
  return graph.reaches(log.subject(call), log.subject(log.owner(call)));
}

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

/** Every call that begins from one index up to another. */
export function callsBetween(log: Log, from: number, to: number): number[] {
  const calls = [];
  for (let index = from; index < to; index++) if (opens(log.kind(index))) calls.push(index);
  return calls;
}

export function isSmall(log: Log, call: number): boolean {
  const closing = log.returnOf(call);
  if (closing === NONE || closing - call > SMALL_EVENTS) return false;
  return (
    callsBetween(log, call, closing).filter((each) => isOf(log, each, call)).length <= SMALL_CALLS
  );
}

const isOf = (log: Log, call: number, root: number): boolean =>
  log.subject(call) === log.subject(root) || isRecursive(log, call);

export const hasJustBegun = ({ log, event }: Cursor): boolean => log.kind(event) === "visit";

/** A call has just begun which can be worked through whole, as the call that made it cannot. */
export function atSmallRecursion(cursor: Cursor): boolean {
  const { log, presentCall: call } = cursor;
  if (!hasJustBegun(cursor) || firstRecursiveCallOf(cursor, call) === NONE) return false;
  return isSmall(log, call) && !(isRecursive(log, call) && isSmall(log, log.owner(call)));
}

/** A call as it is made. A long list that is handed on from call to call goes by its name. */
export function nameOf(cursor: Cursor, call: number): string {
  const { log } = cursor;
  const isHandedOn = ({ ref }: Reference) =>
    (log.heap.objectAt(ref, log.heap.birthOf(ref) + 1)?.length ?? 0) > SHORT_LIST &&
    [log.owner(call), firstRecursiveCallOf(cursor, call)].some(
      (other) =>
        other !== NONE && argsOf(log, other).some((arg) => isReference(arg) && arg.ref === ref),
    );
  return shortTitleOf(cursor, call, isHandedOn);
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
