/** Finds the calls of one function whose arguments were equal, each as it was when its call was made. */

import { grouped, t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Reference, Value } from "../../trace/events";
import { titleOf } from "../../trace/frames";
import { entriesOf, type HeapObject, itemsOf } from "../../trace/heap";
import { NONE, opens, writes } from "../../trace/log";
import { isReference } from "../../trace/values";

export interface EqualCalls {
  chosen: number;
  /** With the chosen one. */
  calls: Set<number>;
  /** False if the trace holds too little of some value to compare it, or the values are huge. */
  isExact: boolean;
  /** How many of the log's events were searched. */
  known: number;
}

/** Null where the trace cannot tell. */
type Verdict = boolean | null;

const MAX_ITEMS_COMPARED = 2_000_000;
const MAX_NESTING = 1500;
/** Text that does not hold all of its value: it is cut short, or only names a kind of object. */
const PARTIAL = /…|^<(?!function \w|class )/;

export function findEqualCalls(cursor: Cursor, call: number, known: number): EqualCalls {
  const { log } = cursor;
  const chosen = firstCallOf(cursor, call);
  const found = { chosen, calls: new Set([chosen]), isExact: true, known };
  const comparer = new Comparer(cursor, chosen);
  for (const direction of [-1, 1]) {
    const boards = new BoardChanges(cursor, direction);
    for (let index = chosen + direction; index >= 0 && index < known; index += direction) {
      const kind = log.kind(index);
      if (writes(kind)) boards.pass(index);
      if (!opens(kind) || log.subject(index) !== log.subject(chosen)) continue;
      if (log.resumedFrom(index) !== NONE) continue;
      const verdict = comparer.compare(index, boards.areSame);
      if (verdict) found.calls.add(index);
      else if (verdict === null) found.isExact = false;
    }
  }
  return found;
}

/** A generator that is resumed was called only once. */
function firstCallOf({ log }: Cursor, call: number): number {
  let first = call;
  while (log.resumedFrom(first) !== NONE) first = log.owner(log.resumedFrom(first));
  return first;
}

export function describeEqualCalls(
  cursor: Cursor,
  { chosen, calls, isExact, known }: EqualCalls,
): string {
  const facts = { call: titleOf(cursor, chosen), count: grouped(calls.size) };
  const isOnce = calls.size === 1;
  if (!isExact)
    return isOnce
      ? t("The arguments of {call} cannot be compared in full", facts)
      : t("{call} is called at least {count} times", facts);
  if (cursor.log.ending?.status === "done" && known === cursor.log.length)
    return isOnce ? t("{call} is called once", facts) : t("{call} is called {count} times", facts);
  return isOnce
    ? t("{call} is called once so far", facts)
    : t("{call} is called {count} times so far", facts);
}

/** The cells that differ from what they were at the chosen call, as a search moves away from it. */
class BoardChanges {
  private readonly originals = new Map<string, number>();

  constructor(
    private readonly cursor: Cursor,
    private readonly direction: number,
  ) {}

  /** With several boards, a change may be to one that the call was not given. */
  get areSame(): Verdict {
    return this.originals.size === 0 || (this.cursor.header.boards.length > 1 ? null : false);
  }

  pass(write: number): void {
    const { log } = this.cursor;
    const values = [log.oldValue(write), Number(log.value(write))];
    const [from = 0, to] = this.direction > 0 ? values : values.reverse();
    const cell = `${log.subject(write)} ${log.cell(write)}`;
    const original = this.originals.get(cell) ?? from;
    if (to === original) this.originals.delete(cell);
    else this.originals.set(cell, original);
  }
}

class Comparer {
  private readonly args: Value[];
  private readonly isC: boolean;
  private budget = MAX_ITEMS_COMPARED;
  private other = NONE;
  private sameBoards: Verdict = true;
  /** The pairs of objects that are being compared, so that a cycle ends. */
  private readonly open = new Set<string>();

  constructor(
    private readonly cursor: Cursor,
    private readonly chosen: number,
  ) {
    this.args = cursor.log.args(chosen) as Value[];
    this.isC = cursor.listing.language === "c";
  }

  compare(other: number, sameBoards: Verdict): Verdict {
    [this.other, this.sameBoards] = [other, sameBoards];
    return this.lists(this.args, this.cursor.log.args(other) as Value[]);
  }

  private lists(ours: Value[], theirs: Value[]): Verdict {
    if (ours.length !== theirs.length) return false;
    // A number that differs settles it, with no object read.
    const differs = (value: Value, at: number) =>
      typeof value === "number" && typeof theirs[at] === "number" && value !== theirs[at];
    if (ours.some(differs)) return false;
    let verdict: Verdict = true;
    for (const [at, value] of ours.entries()) {
      const same = this.values(value, theirs[at] ?? null);
      if (same === false) return false;
      verdict &&= same;
    }
    return verdict;
  }

  private values(ours: Value, theirs: Value): Verdict {
    if (isReference(ours) && isReference(theirs)) return this.references(ours, theirs);
    if (Array.isArray(ours) && Array.isArray(theirs)) return this.lists(ours, theirs);
    if (ours === "…" || theirs === "…") return null;
    if (ours !== theirs) return false;
    return typeof ours === "string" ? this.sameText(ours) : true;
  }

  /** Whether two values that are both shown as this text are equal. */
  private sameText(text: string): Verdict {
    if (this.cursor.header.boards.some(({ name }) => name === text)) return this.sameBoards;
    return PARTIAL.test(text) ? null : true;
  }

  private references(a: Reference, b: Reference): Verdict {
    // Two pointers are equal only if they point to one place.
    if (a.at !== b.at || (a.at !== undefined && a.ref !== b.ref)) return false;
    const pair = `${a.ref} ${b.ref}`;
    if (this.open.has(pair)) return true;
    if (this.budget < 0 || this.open.size > MAX_NESTING) return null;
    const { heap } = this.cursor.log;
    const [ours, theirs] = [heap.objectAt(a.ref, this.chosen), heap.objectAt(b.ref, this.other)];
    if (!ours || !theirs) return null;
    if (ours.text !== null || theirs.text !== null) {
      const isBoard = this.cursor.header.boards.some(({ name }) => name === ours.text);
      return isBoard && a.ref === b.ref ? this.sameBoards : null;
    }
    const isAlike =
      ours.shape === theirs.shape && ours.type === theirs.type && ours.length === theirs.length;
    if (!isAlike || ours.isFreed !== theirs.isFreed) return false;
    if (this.isC && ours.shape === "record" && a.ref !== b.ref && isLinked(ours)) return false;
    this.budget -= ours.length + 1;
    this.open.add(pair);
    const verdict = this.lists(inOrder(ours), inOrder(theirs));
    this.open.delete(pair);
    return verdict;
  }
}

/** A struct with pointers is a node, which C passes by its address. */
const isLinked = (record: HeapObject): boolean =>
  entriesOf(record).some(([, value]) => isReference(value) || value === "NULL");

/** The order of a set's items, or of a dict's keys, is no part of its value. */
function inOrder(object: HeapObject): Value[] {
  const sorted = (entries: Value[][]) =>
    entries
      .map((entry) => ({ entry, key: JSON.stringify(entry[0]) }))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .flatMap(({ entry }) => entry);
  if (object.shape === "set") return sorted(itemsOf(object).map((item) => [item]));
  return object.shape === "dict" || object.shape === "record"
    ? sorted(entriesOf(object))
    : itemsOf(object);
}
