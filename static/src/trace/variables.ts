/** The variables of a frame, and the globals, at a step. */

import type { Cursor } from "./cursor";
import type { Reference, Value } from "./events";
import { type Log, NONE, ownEvents } from "./log";
import { isReference } from "./values";
import { countBelow } from "./words";

/** As much of a cursor as reading variables takes. */
export type Place = Pick<Cursor, "log" | "listing" | "stack" | "step" | "event">;

export interface Variable {
  name: string;
  value: Value;
  /** The object that it lives in, if a closure shares it or C has taken its address. */
  home: number | null;
}

/** A long frame's locals are remembered at every so many of its events, as they are read. */
const EVENTS_BETWEEN_MEMOS = 512;
const memos = new WeakMap<Log, Map<number, Map<string, Value>>>();

/** What a call has set, up to and with its own event `last`, in the order first set. */
export function localsAt(log: Log, call: number, last: number): Map<string, Value> {
  const remembered = memos.get(log) ?? new Map<number, Map<string, Value>>();
  memos.set(log, remembered);
  const pending: number[] = [];
  let locals = new Map<string, Value>();
  for (const index of historyOf(log, call, last)) {
    const memo = remembered.get(index);
    if (memo) {
      locals = new Map(memo);
      break;
    }
    pending.push(index);
  }
  for (const [count, index] of pending.reverse().entries()) {
    const kind = log.kind(index);
    if (kind === "local") locals.set(String(log.args(index)), log.value(index));
    else if (kind === "unset" && !log.subject(index)) locals.delete(String(log.args(index)));
    if (count && count % EVENTS_BETWEEN_MEMOS === 0) remembered.set(index, new Map(locals));
  }
  return locals;
}

/** A call's own events backwards, and for a generator those before each of its yields. */
function* historyOf(log: Log, call: number, last: number): Generator<number> {
  yield* ownEvents(log, call, last);
  for (let paused = log.resumedFrom(call); paused !== NONE; ) {
    yield* ownEvents(log, log.owner(paused), paused - 1);
    paused = log.resumedFrom(log.owner(paused));
  }
}

/** The parameters of the frame at a level of the stack, and then its other variables. */
export function variablesAt(cursor: Place, level: number): Variable[] {
  const { log, stack, listing } = cursor;
  const call = stack[level] ?? NONE;
  if (call === NONE) return [];
  const args = log.args(call) as Value[];
  const params = listing.functions[log.subject(call)]?.params.slice(0, args.length) ?? [];
  const values = new Map(params.map((name, place) => [name, args[place] ?? null]));
  for (const [name, value] of localsAt(log, call, stack[level + 1] ?? cursor.event)) {
    values.set(name, value);
  }
  return [...values].map(([name, value]) => variable(cursor, name, value));
}

export function globalsAt(cursor: Place): Variable[] {
  const { log, step } = cursor;
  return [...log.globals].flatMap(([name, changes]) => {
    const last = changes[countBelow(changes, step) - 1];
    return last === undefined || log.kind(last) === "unset"
      ? []
      : [variable(cursor, name, log.value(last))];
  });
}

/** The name of a global that holds an object at a step. */
export function globalHolding(log: Log, { ref }: Reference, step: number): string | undefined {
  for (const [name, changes] of log.globals) {
    const last = changes[countBelow(changes, step) - 1];
    const value = last === undefined ? null : log.value(last);
    if (isReference(value) && value.ref === ref && value.at === undefined) return name;
  }
  return undefined;
}

function variable({ log, step }: Place, name: string, value: Value): Variable {
  const isHome = isReference(value) && value.at === undefined;
  const home = isHome && log.heap.shapeOf(value.ref) === "variable" ? value.ref : null;
  if (home === null) return { name, value, home };
  return { name, value: log.heap.objectAt(home, step)?.at(0) ?? null, home };
}
