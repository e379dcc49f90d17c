/** Which node each call stands on, and what the calls that are over have returned. */

import type { Value } from "../../trace/events";
import { closes, NONE, opens, ownEvents } from "../../trace/log";
import { spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { countBelow } from "../../trace/words";
import { cut } from "./figure";
import { argsOf, calleeAt, type Moment } from "./moment";
import { isNull } from "./species";
import type { Key, Reading } from "./vertices";

export interface Visit {
  standing: "now" | "waiting" | "returned";
  /** The event that ended its call, or NONE. */
  closing: number;
  /** For an open call, the node of the call that made it. */
  from?: Key;
}

export interface Visits {
  /** By node, or by `stubKey` for a call on a link that is null. */
  byKey: Map<Key, Visit>;
  /** The outermost call on a node: the one that is open, or else the last one. Or NONE. */
  episode: number;
  /** The nodes that the outermost call was given. */
  starts: Key[];
  /** The node of the last open call that has one. */
  focus: Key | null;
}

const MAX_OPEN_CALLS = 3000;
const MAX_EVENTS_READ = 60_000;
const MAX_OWN_EVENTS = 200;

export const stubKey = (key: Key, field: string): string => `${key}.${field}`;

export function visitsOf(moment: Moment, reading: Reading): Visits {
  const { log, stack, step } = moment;
  const nodesOf = (call: number) => nodeArgs(moment, reading, call).filter((key) => key !== null);
  let episode = stack.find((call) => nodesOf(call).length) ?? NONE;
  if (episode === NONE) episode = lastEpisode(moment, (call) => nodesOf(call).length > 0);
  const visits: Visits = { byKey: new Map(), episode, starts: [], focus: null };
  if (episode === NONE) return visits;
  visits.starts = nodesOf(episode);
  const { byKey } = visits;
  const mark = (call: number, standing: Visit["standing"], closing: number) => {
    for (const key of keysOf(moment, reading, call)) {
      const caller = closing === NONE ? log.owner(call) : NONE;
      const [from] = caller === NONE ? [] : placedArgs(moment, reading, caller);
      const earlier = byKey.get(key);
      if (!earlier) byKey.set(key, { standing, closing, from });
      else if (earlier.from === key) earlier.from = from;
    }
  };
  const open = stack.slice(-MAX_OPEN_CALLS).reverse();
  for (const call of open) {
    mark(call, call === open[0] ? "now" : "waiting", NONE);
    visits.focus ??= nodesOf(call).length ? (placedArgs(moment, reading, call)[0] ?? null) : null;
  }
  // A helper that a call makes on its own node, such as a test, does not speak for the node.
  const subjects = new Set([episode, ...stack].map((call) => log.subject(call)));
  for (let index = step - 1; index > Math.max(episode, step - MAX_EVENTS_READ); index--) {
    if (!closes(log.kind(index))) continue;
    const call = log.owner(index);
    const subject = log.subject(call);
    if (log.subject(log.owner(call)) === subject) subjects.add(subject);
    if (subjects.has(subject) || log.owner(call) === episode) mark(call, "returned", index);
  }
  return visits;
}

function lastEpisode({ log, stack, event }: Moment, isOnNode: (call: number) => boolean): number {
  let budget = MAX_OWN_EVENTS;
  // Once the run is over, the picture stays as its first call left it.
  const owner = stack.at(-1) ?? log.firstCalls[countBelow(log.firstCalls, event) - 1] ?? NONE;
  if (!stack.length && owner !== NONE && isOnNode(owner)) return owner;
  for (const index of ownEvents(log, owner, stack.length ? event : log.returnOf(owner) - 1)) {
    if (budget-- === 0) break;
    if (opens(log.kind(index)) && isOnNode(index)) return index;
  }
  return NONE;
}

/** Each call is asked about again for every call that it made. A reading lasts for one picture. */
const nodeArgsRead = new WeakMap<Reading, Map<number, (Key | null)[]>>();

function nodeArgs(moment: Moment, reading: Reading, call: number): (Key | null)[] {
  const known = nodeArgsRead.get(reading) ?? new Map<number, (Key | null)[]>();
  if (!known.size) nodeArgsRead.set(reading, known);
  const keys = known.get(call) ?? readNodeArgs(moment, reading, call);
  known.set(call, keys);
  return keys;
}

function readNodeArgs(moment: Moment, reading: Reading, call: number): (Key | null)[] {
  const params = calleeAt(moment, call)?.params ?? [];
  const subject = moment.log.subject(call);
  return argsOf(moment, call).map((value, param) => {
    // C passes the address of a link, to change it.
    const inner = isReference(value) ? pointedAt(moment, value, call) : value;
    return reading.keyOf(inner, params[param] ?? "", subject);
  });
}

export function pointedAt({ log }: Moment, value: Value, step: number): Value {
  if (!isReference(value)) return value;
  // A C++ reference to a variable has no place in it.
  if (value.at === undefined && log.heap.shapeOf(value.ref) !== "variable") return value;
  const object = log.heap.objectAt(value.ref, step);
  if (object?.shape === "variable") return object.at(0);
  for (let place = 0; object?.shape === "record" && place < object.length; place += 2) {
    if (object.at(place) === value.at) return object.at(place + 1);
  }
  return value;
}

/** A node that is only passed along, as a target or as the one before, is not where a call stands. */
function placedArgs(moment: Moment, reading: Reading, call: number): Key[] {
  const { log } = moment;
  const own = nodeArgs(moment, reading, call);
  const caller = log.owner(call);
  const isRecursive = caller !== NONE && log.subject(caller) === log.subject(call);
  if (!isRecursive) return own.filter((key) => key !== null).slice(0, 1);
  const callers = nodeArgs(moment, reading, caller);
  // A call on the very same nodes has not moved.
  if (own.every((key, param) => key === callers[param]))
    return own.filter((key) => key !== null).slice(0, 1);
  return own.filter((key): key is Key => key !== null && !callers.includes(key));
}

function keysOf(moment: Moment, reading: Reading, call: number): Key[] {
  const { log, listing } = moment;
  const keys = placedArgs(moment, reading, call);
  const [caller, wait] = [log.owner(call), log.waitOf(call)];
  if (keys.length || caller === NONE || wait === NONE) return keys;
  if (!argsOf(moment, call).some((value) => isNull(moment, value))) return keys;
  const [node] = placedArgs(moment, reading, caller);
  const span = listing.sites?.[log.site(wait)]?.span;
  if (node === undefined || !span) return keys;
  // A node may have two null links, and only the call's own text says which of them was passed.
  const words = wordsIn(listing, span);
  const [name, other] = reading.linkNames.filter((each) => words.has(each));
  return name && !other ? [stubKey(node, name)] : keys;
}

const siteWords = new WeakMap<object, Set<string>>();

function wordsIn({ source }: Moment["listing"], span: number[]): Set<string> {
  const [line = 1, column = 0, lastLine = 1, end] = span;
  let words = siteWords.get(span);
  if (!words) {
    const characters = [...(source.split("\n", line)[line - 1] ?? "")];
    const text = characters.slice(column, line === lastLine ? end : undefined).join("");
    words = new Set(text.match(/\[\d\]|[\p{L}\d_]+/gu));
    siteWords.set(span, words);
  }
  return words;
}

/** Empty if the call is open, or gave back nothing. */
export function resultOf(moment: Moment, reading: Reading, visit: Visit | undefined): string {
  const { log } = moment;
  if (!visit || visit.closing === NONE) return "";
  const value = log.value(visit.closing);
  if (value === null || log.exit(visit.closing) === "raise") return "";
  const spelled = spell(moment, value, visit.closing, 10);
  const isNode = isReference(value) && reading.keyOf(value, "", NONE) !== null;
  return cut(isNode ? spelled.replace(/^[^([{]+/, "") : spelled, 9);
}
