/** One step of a run, with the variables that decide which objects are drawn. */

import type { Cursor } from "../../trace/cursor";
import type { ListedFunction, Value } from "../../trace/events";
import { entriesOf, type HeapObject } from "../../trace/heap";
import { closes, NONE } from "../../trace/log";
import { type Run, spell } from "../../trace/spelling";
import { isStop } from "../../trace/stops";
import { isReference } from "../../trace/values";
import { globalsAt, type Place, variablesAt } from "../../trace/variables";

export type Standing = "now" | "waiting" | "returned" | "global";

/** The variables of a call, or the globals. */
export interface Scope {
  call: number;
  callee: ListedFunction | undefined;
  standing: Standing;
  variables: Map<string, Value>;
}

export interface Moment extends Place {
  hasBoard: boolean;
  /** The globals, and then the first calls and the last. Those between are too many to read. */
  scopes: Scope[];
  /** The call that has just returned, or NONE. */
  returned: number;
  /** The first of the events that have just happened: those that one press of Step passes. */
  since: number;
}

const FIRST_FRAMES = 3;
const LAST_FRAMES = 14;
const MAX_RECENT_EVENTS = 64;
const STEP = { lineByLine: false, skipInstant: false };

export function momentAt(cursor: Cursor, step = cursor.step): Moment {
  const { log, listing } = cursor;
  const event = step - 1;
  const stack = step === cursor.step ? cursor.stack : openCalls(cursor, event);
  const place = { log, listing, step, event, stack };
  const scopeOf = (call: number, standing: Standing, variables: ReturnType<typeof globalsAt>) => ({
    call,
    callee: call === NONE ? undefined : listing.functions[log.subject(call)],
    standing,
    variables: new Map(variables.map(({ name, value }) => [name, value])),
  });
  const scopes: Scope[] = [scopeOf(NONE, "global", globalsAt(place))];
  for (let level = 0; level < stack.length; level++) {
    if (level >= FIRST_FRAMES) level = Math.max(level, stack.length - LAST_FRAMES);
    const standing = level === stack.length - 1 ? "now" : "waiting";
    scopes.push(scopeOf(stack[level] ?? NONE, standing, variablesAt(place, level)));
  }
  let since = Math.max(0, event);
  const isSameLine = (index: number) =>
    isChange(cursor, index) && log.line(index) === log.line(event);
  while (since > 0 && event - since < MAX_RECENT_EVENTS) {
    const isOneChange = isSameLine(since - 1) && isSameLine(since);
    if (isStop(log, since - 1, STEP) && !isOneChange) break;
    since--;
  }
  const returned = event >= 0 && closes(log.kind(event)) ? log.owner(event) : NONE;
  return { ...place, hasBoard: !cursor.isBoardless, scopes, returned, since };
}

function openCalls({ log }: Run, event: number): number[] {
  const calls = [];
  for (let call = log.topAfter(event); call !== NONE; call = log.owner(call)) calls.push(call);
  return calls.reverse();
}

const isChange = ({ log }: Run, index: number): boolean =>
  log.kind(index) === "set" || log.kind(index) === "splice";

export const argsOf = ({ log }: Run, call: number): Value[] => log.args(call) as Value[];

export const calleeAt = ({ log, listing }: Run, call: number): ListedFunction | undefined =>
  listing.functions[log.subject(call)];

/** The object that a value refers to or points into. A variable's home stands for what it holds. */
export function objectOf({ log }: Run, value: Value | undefined, step: number): HeapObject | null {
  if (!isReference(value)) return null;
  const object = log.heap.objectAt(value.ref, step);
  const inner = object?.shape === "variable" ? object.at(0) : null;
  return isReference(inner) ? log.heap.objectAt(inner.ref, step) : object;
}

/** The value of a variable, or of a path such as `self.items`, as a call sees it. */
export function lookUp(moment: Moment, scope: Scope, path: string): Value | undefined {
  const [name = "", ...fields] = path.split(/[.]|->/);
  const line = scope.callee?.line ?? 0;
  const encloses = ({ callee }: Scope) =>
    !callee || (callee.line < line && line <= callee.last_line);
  const seen = [...moment.scopes.filter(encloses), scope].reverse();
  let value = seen.find(({ variables }) => variables.has(name))?.variables.get(name);
  for (const field of fields) {
    const record = objectOf(moment, value, moment.step);
    value = record ? entriesOf(record, 64).find(([key]) => key === field)?.[1] : undefined;
  }
  return value;
}

export const spelled = (moment: Moment, value: Value, room = 14): string =>
  spell(moment, value, moment.step, room);
