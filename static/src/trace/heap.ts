/** A program's objects, each with its history, so that any of them can be read at any step. */

import { type DataEvent, type ObjectDetail, SHAPES, type Shape, type Value } from "./events";
import type { ValueTable } from "./values";
import { addToHistory, countBelow, type WordLists } from "./words";

/** An object as it is at one step. */
export interface HeapObject extends ObjectDetail {
  id: number;
  shape: Shape;
  /** Of its items. A dict and a record have two for each entry. */
  length: number;
  at(place: number): Value;
  isFreed: boolean;
  /** What stands for it, once its changes are no longer reported. */
  text: string | null;
}

/** A `new` is stored as its shape, type, name, use and origin, and then its items. */
const HEAD_WORDS = 6;
const DETAIL_KEYS = ["type", "name", "use"];
/** A change is stored as one of these, and then its fields. */
const [SET, SPLICE] = [0, 1];
/** An object's checkpoints are this many changes apart, or a quarter of its length. */
const CLOSEST_CHECKPOINTS = 64;
/** Items and changes together: an object with fewer is rebuilt as fast as it is looked up. */
const WORTH_KEEPING = 32;
const MAX_KEPT = 8;
const NOTHING: readonly number[] = [];

interface Checkpoints {
  /** How many changes each one includes. */
  versions: number[];
  items: Int32Array[];
}

export class Heap {
  /** The objects whose `use` the tracer gave. No variable need hold a cache. */
  readonly declared: number[] = [];
  /** The index of each object's `new`. */
  private readonly births: number[] = [];
  private readonly changes = new Map<number, number[]>();
  private readonly hits = new Map<number, number[]>();
  private readonly frees = new Map<number, number>();
  private readonly unfollows = new Map<number, number>();
  /** Made as they are needed, so only for objects that are looked at. */
  private readonly checkpoints = new Map<number, Checkpoints>();
  private readonly recent: { id: number; version: number; items: readonly number[] }[] = [];

  /** `fieldsOf` gives back, for an event's index, the word that `add` returned. */
  constructor(
    private readonly table: ValueTable,
    private readonly lists: WordLists,
    private readonly fieldsOf: (index: number) => number,
  ) {}

  /** How many objects there are at a step. */
  sizeAt(step: number): number {
    return countBelow(this.births, step);
  }

  /** The index of an object's `new`. */
  birthOf(id: number): number {
    return this.births[id] ?? Number.POSITIVE_INFINITY;
  }

  /** The index of each `set` and `splice` of an object, as far as the log goes. */
  changesOf(id: number): readonly number[] {
    return this.changes.get(id) ?? NOTHING;
  }

  /** Likewise of each `hit`. */
  hitsOf(id: number): readonly number[] {
    return this.hits.get(id) ?? NOTHING;
  }

  /** Null if the object has not been made by then. */
  objectAt(id: number, step: number): HeapObject | null {
    if (this.birthOf(id) >= step) return null;
    const { lists, table } = this;
    const address = this.fieldsOf(this.birthOf(id));
    const version = countBelow(this.changesOf(id), step);
    const items = version ? this.itemsOfVersion(id, version) : null;
    const length = items?.length ?? lists.size(address) - HEAD_WORDS;
    const wordAt = (place: number) => items?.[place] ?? lists.at(address, HEAD_WORDS + place);
    const unfollow = this.unfollows.get(id) ?? step;
    const { type, name, use, from } = this.detailOf(id);
    return {
      type,
      name,
      use,
      from,
      id,
      shape: this.shapeOf(id),
      length,
      at: (place: number) => (place >= 0 && place < length ? table.unpack(wordAt(place)) : null),
      isFreed: (this.frees.get(id) ?? step) < step,
      text: unfollow < step ? String(table.unpack(this.fieldsOf(unfollow))) : null,
    };
  }

  /** The place that a `hit` used. */
  placeHit(index: number): number {
    return this.fieldsOf(index);
  }

  typeOf(id: number): string | null {
    return this.table.unpack(this.lists.at(this.fieldsOf(this.birthOf(id)), 1)) as string | null;
  }

  shapeOf(id: number): Shape {
    return SHAPES[this.lists.at(this.fieldsOf(this.birthOf(id)), 0)] ?? "list";
  }

  detailOf(id: number): ObjectDetail {
    const { lists, table } = this;
    const address = this.fieldsOf(this.birthOf(id));
    const detail: Record<string, unknown> = {};
    let place = 1;
    for (const key of DETAIL_KEYS) {
      const value = table.unpack(lists.at(address, place++));
      if (value !== null) detail[key] = value;
    }
    if (lists.at(address, 4) >= 0) detail.from = [lists.at(address, 4), lists.at(address, 5)];
    return detail as ObjectDetail;
  }

  /** Returns the one word that the log keeps for the event's fields. */
  add(event: DataEvent, index: number): number {
    const id = event[2];
    const packed = (values: readonly Value[]) => values.map((value) => this.table.pack(value));
    switch (event[0]) {
      case "new": {
        const { type = null, name = null, use = null, from = [-1, 0] } = event[5];
        this.births.push(index);
        if (use) this.declared.push(id);
        const head = [SHAPES.indexOf(event[3]), ...packed([type, name, use]), ...from];
        return this.lists.add(head.concat(packed(event[4])));
      }
      case "set":
        addToHistory(this.changes, id, index);
        return this.lists.add([SET].concat(packed(event[3])));
      case "splice":
        addToHistory(this.changes, id, index);
        return this.lists.add([SPLICE, event[3], event[4]].concat(packed(event[5])));
      case "hit":
        addToHistory(this.hits, id, index);
        return event[3];
      case "free":
        this.frees.set(id, index);
        return 0;
      case "unfollow":
        this.unfollows.set(id, index);
        return this.table.pack(event[3]);
    }
  }

  /** The event as it was added. */
  event(kind: DataEvent[0], line: number, id: number, index: number): DataEvent {
    const { lists, table } = this;
    const fields = this.fieldsOf(index);
    const values = (first: number) => lists.read(fields, first).map((word) => table.unpack(word));
    switch (kind) {
      case "new":
        return [kind, line, id, this.shapeOf(id), values(HEAD_WORDS), this.detailOf(id)];
      case "set":
        return [kind, line, id, values(1)];
      case "splice":
        return [kind, line, id, lists.at(fields, 1), lists.at(fields, 2), values(3)];
      case "hit":
        return [kind, line, id, fields];
      case "free":
        return [kind, line, id];
      case "unfollow":
        return [kind, line, id, String(table.unpack(fields))];
    }
  }

  /** Several panels read one long list in a frame, so the last few that were rebuilt are kept. */
  private itemsOfVersion(id: number, version: number): readonly number[] {
    const kept = this.recent.find((each) => each.id === id && each.version === version);
    if (kept) return kept.items;
    const items = this.itemsAfter(id, version);
    if (items.length + version < WORTH_KEEPING) return items;
    this.recent.unshift({ id, version, items });
    this.recent.splice(MAX_KEPT);
    return items;
  }

  /** An object's items after so many of its changes. */
  private itemsAfter(id: number, version: number): number[] {
    const changes = this.changesOf(id);
    const saved = this.checkpoints.get(id) ?? { versions: [], items: [] };
    const nearest = countBelow(saved.versions, version + 1) - 1;
    const start = saved.items[nearest];
    let items = start
      ? Array.from(start)
      : this.lists.read(this.fieldsOf(this.birthOf(id)), HEAD_WORDS);
    for (let done = saved.versions[nearest] ?? 0; done < version; ) {
      items = this.changed(items, this.fieldsOf(changes[done++] ?? 0));
      const spacing = Math.max(CLOSEST_CHECKPOINTS, items.length >> 2);
      if (done - (saved.versions.at(-1) ?? 0) < spacing) continue;
      saved.versions.push(done);
      saved.items.push(Int32Array.from(items));
      this.checkpoints.set(id, saved);
    }
    return items;
  }

  private changed(items: number[], address: number): number[] {
    const { lists } = this;
    if (lists.at(address, 0) === SET) {
      for (let field = 1; field < lists.size(address); field += 2) {
        items[Number(this.table.unpack(lists.at(address, field)))] = lists.at(address, field + 1);
      }
      return items;
    }
    const [start, removed] = [lists.at(address, 1), lists.at(address, 2)];
    if (start === items.length) {
      for (let field = 3; field < lists.size(address); field++)
        items.push(lists.at(address, field));
      return items;
    }
    const added = lists.read(address, 3);
    // Spreading a long list into a call would overflow the stack.
    if (added.length > 1000)
      return items.slice(0, start).concat(added, items.slice(start + removed));
    items.splice(start, removed, ...added);
    return items;
  }
}

export const itemsOf = (object: HeapObject, max = object.length): Value[] =>
  Array.from({ length: Math.min(max, object.length) }, (_, place) => object.at(place));

/** The keys and values of a dict, or the fields of a record. */
export const entriesOf = (object: HeapObject, max = object.length): [Value, Value][] =>
  Array.from({ length: Math.min(max, object.length >> 1) }, (_, entry) => [
    object.at(2 * entry),
    object.at(2 * entry + 1),
  ]);
