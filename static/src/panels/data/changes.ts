/** What has just happened to an object. */

import type { Value } from "../../trace/events";
import { countBelow } from "../../trace/words";
import type { Moment } from "./moment";

export interface Change {
  /** Of the items that are new. */
  places: number[];
  swap: [number, number] | null;
  /** What has been taken out, and from where. */
  removed: { start: number; items: Value[] } | null;
}

const MAX_ITEMS = 64;
/** A swap through a temporary makes its second change within so many events of its first. */
const SWAP_EVENTS = 4;

export const isSame = (a: Value | undefined, b: Value | undefined): boolean =>
  a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

/** The index of an object's last change so far, or -1. */
export function lastChangeOf({ log, step }: Moment, id: number): number {
  const changes = log.heap.changesOf(id);
  return changes[countBelow(changes, step) - 1] ?? -1;
}

export function changeOf(moment: Moment, id: number): Change {
  const { log, step, since } = moment;
  const changes = log.heap.changesOf(id);
  const count = countBelow(changes, step);
  const [last = -1, earlier = -1] = [changes[count - 1], changes[count - 2]];
  const change: Change = { places: [], swap: null, removed: null };
  if (last < since) return change;
  const event = log.event(last);
  if (event[0] === "splice") {
    const [, , , start, removed, added] = event;
    change.places = added.slice(0, MAX_ITEMS).map((_, place) => start + place);
    const before = removed > added.length ? log.heap.objectAt(id, last) : null;
    if (before) {
      const length = Math.min(removed, MAX_ITEMS);
      change.removed = { start, items: Array.from({ length }, (_, at) => before.at(start + at)) };
    }
    return change;
  }
  change.places = placesSet(moment, last);
  const isSecond =
    change.places.length === 1 &&
    earlier >= Math.max(0, last - SWAP_EVENTS) &&
    log.owner(earlier) === log.owner(last);
  const [a, b, more] = isSecond ? [...placesSet(moment, earlier), ...change.places] : change.places;
  if (a === undefined || b === undefined || more !== undefined) return change;
  const [old, fresh] = [isSecond ? earlier : last, step].map((at) => log.heap.objectAt(id, at));
  if (!old || !fresh || isSame(old.at(a), old.at(b))) return change;
  if (!isSame(old.at(a), fresh.at(b)) || !isSame(old.at(b), fresh.at(a))) return change;
  return { places: [a, b], swap: [Math.min(a, b), Math.max(a, b)], removed: null };
}

function placesSet({ log }: Moment, index: number): number[] {
  const event = log.event(index);
  const fields = event[0] === "set" ? event[3].slice(0, 2 * MAX_ITEMS) : [];
  return [...new Set(fields.filter((_, field) => field % 2 === 0).map(Number))];
}

export interface Hits {
  total: number;
  /** By place. Empty if they are too many to count in every frame. */
  counts: Map<number, number>;
  /** The places that have just been hit. */
  places: number[];
}

const MAX_COUNTED_HITS = 20_000;

export function hitsOf({ log, step, since }: Moment, id: number): Hits {
  const hits = log.heap.hitsOf(id);
  const total = countBelow(hits, step);
  const placeOf = (index: number) => log.heap.placeHit(index);
  const counts = new Map<number, number>();
  for (let hit = 0; hit < total && total <= MAX_COUNTED_HITS; hit++) {
    const place = placeOf(hits[hit] ?? 0);
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return { total, counts, places: hits.slice(countBelow(hits, since), total).map(placeOf) };
}
