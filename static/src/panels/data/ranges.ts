/** The part of an array that each open call works on. Where the run leaves that in doubt, there is none. */

import { calleesOf } from "../../trace/calls";
import type { Value } from "../../trace/events";
import type { HeapObject } from "../../trace/heap";
import { NONE } from "../../trace/log";
import { isReference } from "../../trace/values";
import { localsAt } from "../../trace/variables";
import { found } from "./findings";
import type { Held } from "./holders";
import { argsOf, calleeAt, type Moment, type Standing } from "./moment";

export interface Range {
  call: number;
  start: number;
  /** Just past its last item. */
  end: number;
  standing: Standing;
}

/** Which parameters bound a function's range, and what to add to the upper one to get its end. */
interface Bounds {
  lower: number;
  upper: number;
  /** Null if the lower is a pointer, and the upper counts its items. */
  past: 0 | 1 | null;
}

const LOWER = /^(l|lo|low|left|start|begin|first|beg|lb|p|s|st)(_?(idx|index))?$/i;
const UPPER = /^(r|h|hi|high|right|end|last|stop|ub|e)(_?(idx|index))?$/i;
const COUNT = /^(n|len|length|size|count|\w+_(size|len))$/i;
const MAX_CALLS = 4000;

export function rangesOf(moment: Moment, held: Held): Range[] {
  const { log, stack, returned } = moment;
  if (stack.length > MAX_CALLS) return [];
  const { id } = held.object;
  const bounds = new Map<number, Bounds | null>();
  const ranges: Range[] = [];
  for (const call of returned === NONE ? stack : [...stack, returned]) {
    const outer = ranges.at(-1);
    const subject = log.subject(call);
    if (!bounds.has(subject)) {
      bounds.set(
        subject,
        boundsOf(moment, held, call, outer) ?? countedBounds(moment, id, call, outer),
      );
    }
    const own = bounds.get(subject);
    const span = own && spanBetween(moment, id, call, own);
    if (!span) continue;
    const [start, end] = [span[0], Math.max(...span)];
    const isInside = start >= (outer?.start ?? 0) && end <= (outer?.end ?? held.object.length);
    if (start < end && !isInside) {
      // Parameters that leave their caller's range are not a range, so nothing more is claimed.
      bounds.set(subject, null);
      continue;
    }
    const standing = call === returned ? "returned" : call === stack.at(-1) ? "now" : "waiting";
    if (outer?.start === start && outer.end === end && standing !== "returned") ranges.pop();
    ranges.push({ call, start, end, standing });
  }
  return ranges;
}

/** Where in the array a call's own copy of the pointer begins. Null if it has another array. */
function startOf(moment: Moment, id: number, args: Value[]): number | null {
  const references = args.filter(isReference);
  const own = references.find(({ ref }) => ref === id);
  if (own) return Number(own.at ?? 0);
  const shape = moment.log.heap.shapeOf(id);
  return references.some(({ ref }) => moment.log.heap.shapeOf(ref) === shape) ? null : 0;
}

function placeOf(moment: Moment, id: number, args: Value[], param: number): number {
  const value = args[param];
  if (isReference(value)) return value.ref === id ? Number(value.at) : Number.NaN;
  const start = startOf(moment, id, args);
  return typeof value === "number" && start !== null ? start + value : Number.NaN;
}

function spanBetween(
  moment: Moment,
  id: number,
  call: number,
  bounds: Bounds,
): [number, number] | null {
  const args = argsOf(moment, call);
  const start = placeOf(moment, id, args, bounds.lower);
  const { upper, past } = bounds;
  const end = past === null ? start + Number(args[upper]) : placeOf(moment, id, args, upper) + past;
  return Number.isInteger(start + end) ? [start, end] : null;
}

/** In C: a pointer and a count of its items, where no other parameter is a place in it. */
function countedBounds(
  moment: Moment,
  id: number,
  call: number,
  outer: Range | undefined,
): Bounds | null {
  const { params = [], lengths = {}, indexes = {} } = calleeAt(moment, call) ?? {};
  for (const [pointer, counter] of Object.entries(lengths)) {
    const bounds = { lower: params.indexOf(pointer), upper: params.indexOf(counter), past: null };
    const isPlace = (name: string) => LOWER.test(name) || indexes[pointer]?.includes(name);
    if (params.some((name) => name !== pointer && name !== counter && isPlace(name))) continue;
    const [start, end = 0] = spanBetween(moment, id, call, bounds) ?? [];
    const ends = outer ? [outer.end] : endsOf(moment, id, call);
    if (start === (outer?.start ?? 0) && ends.includes(end)) return bounds;
  }
  return null;
}

/** A function's first call shows its bounds, by taking the whole array or its caller's range. */
function boundsOf(
  moment: Moment,
  held: Held,
  call: number,
  outer: Range | undefined,
): Bounds | null {
  const { id } = held.object;
  const { params = [], indexes = {}, lengths = {} } = calleeAt(moment, call) ?? {};
  const args = argsOf(moment, call);
  const paths = held.holders.map(({ name }) => name);
  const given = params.filter((_, param) => isReference(args[param]) && args[param].ref === id);
  const arrays = [...given, ...paths.filter((path) => !params.includes(path) && indexes[path])];
  if (!arrays.length) return null;
  const places = arrays.flatMap((array) => indexes[array] ?? []);
  const isPlace = (name: string) =>
    places.includes(name) || (given.length > 1 && given.includes(name));
  const fitting = (usual: RegExp) =>
    params.flatMap((name, param) => (usual.test(name) || isPlace(name) ? [param] : []));
  if (!outer && !callsItself(moment, call)) return null;
  for (const lower of fitting(LOWER)) {
    for (const upper of fitting(UPPER).reverse()) {
      const [low, high] = [lower, upper].map((param) => placeOf(moment, id, args, param));
      if (isReference(args[lower]) !== isReference(args[upper])) continue;
      if (upper <= lower || low !== (outer?.start ?? 0)) continue;
      const isUsual = LOWER.test(params[lower] ?? "") && UPPER.test(params[upper] ?? "");
      const isCount =
        COUNT.test(params[upper] ?? "") || Object.values(lengths).includes(params[upper] ?? "");
      if (!isUsual && (isCount || !callsItself(moment, call))) continue;
      const ends = outer ? [outer.end] : endsOf(moment, id, call);
      const [isPast, isLast] = [0, 1].map((past) => ends.includes(Number(high) + past));
      if (isPast !== isLast) return { lower, upper, past: isLast ? 1 : 0 };
    }
  }
  return null;
}

function callsItself({ log }: Moment, call: number): boolean {
  return found(log, `calls itself ${call}`, () => {
    for (const callee of calleesOf(log, call, log.length)) {
      if (log.subject(callee) === log.subject(call)) return true;
    }
    return false;
  });
}

/** How many items the array may be said to have. A C array is often only partly used. */
function endsOf(moment: Moment, id: number, call: number): number[] {
  const { log, listing } = moment;
  return found(log, `ends ${id} ${call}`, () => {
    const array = log.heap.objectAt(id, call);
    if (!array) return [];
    if (listing.language !== "c") return [array.length];
    if (array.shape === "string") return [usedLength(array)];
    const caller = log.owner(call);
    const locals = caller === NONE ? [] : [...localsAt(log, caller, call)];
    const counts = locals.flatMap(([name, value]) => (COUNT.test(name) ? [value] : []));
    return [usedLength(array), ...counts.filter((count) => typeof count === "number")];
  });
}

/** Up to the end of a C string, or to the first item that has not been set. */
export function usedLength(array: HeapObject): number {
  const isUsed = (item: Value) =>
    array.shape === "string" ? typeof item === "string" : item !== null;
  let length = 0;
  while (length < array.length && isUsed(array.at(length))) length++;
  return length;
}
