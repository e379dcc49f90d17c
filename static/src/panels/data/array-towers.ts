/** Hanoi's pegs in three C arrays. A disk that has left stays in its array, so the stores are read as moves. */

import type { Value } from "../../trace/events";
import { itemsOf } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { type Log, NONE } from "../../trace/log";
import type { Run } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { countBelow } from "../../trace/words";
import type { Figure } from "./figure";
import { found } from "./findings";
import type { Held } from "./holders";
import { argsOf, type Moment } from "./moment";
import { drawPegs, MAX_DISKS, type Peg } from "./pegs";

interface Store {
  index: number;
  peg: number;
  place: number;
  disk: number;
}

interface Move extends Store {
  /** NONE while the first tower is built. */
  from: number;
}

export interface ArrayTowers {
  ids: number[];
  /** The arrays, their counts, and the structs and arrays that hold them. */
  parts: Set<number>;
  /** For each peg, the arguments that stand for it. */
  values: Value[][];
  moves: Move[];
}

const MAX_OBJECTS_READ = 32;
const MAX_CANDIDATES = 6;
const MIN_MOVES = 3;
const MOVES_SAMPLED = 8;
const MAX_LIFT_EVENTS = 60;

/** Null unless one array has a tower, and every later store into the three is a legal move. */
export function arrayTowers(run: Run): ArrayTowers | null {
  const { log, listing } = run;
  if (listing.language !== "c") return null;
  return found(log, "array towers", () => {
    const count = Math.min(log.heap.sizeAt(log.length), MAX_OBJECTS_READ);
    const objects = Array.from({ length: count }, (_, id) => id);
    const arrays = objects.filter(
      (id) => log.heap.shapeOf(id) === "list" && !firstItems(log, id).some(isReference),
    );
    for (const ids of triples(arrays.slice(0, MAX_CANDIDATES))) {
      const moves = readMoves(log, ids);
      if (moves) return { ids, moves, ...holdersOf(run, ids, objects, moves) };
    }
    return null;
  });
}

function firstItems(log: Log, id: number): Value[] {
  const object = log.heap.objectAt(id, log.heap.birthOf(id) + 1);
  return object ? itemsOf(object, MAX_DISKS + 2) : [];
}

const triples = (ids: number[]): number[][] =>
  ids.flatMap((a) => ids.flatMap((b) => ids.flatMap((c) => (a < b && b < c ? [[a, b, c]] : []))));

/** What the arrays begin with and are given, in order. 0 and -1 only clear a place. */
function* storesIn(log: Log, ids: number[]): Generator<Store> {
  const histories = ids.map((id) => log.heap.changesOf(id));
  const read = ids.map(() => -1);
  for (;;) {
    const next = ids.map((id, peg) => {
      const count = read[peg] ?? 0;
      return count < 0 ? log.heap.birthOf(id) : (histories[peg]?.[count] ?? log.length);
    });
    const index = Math.min(...next);
    if (index >= log.length) return;
    const peg = next.indexOf(index);
    read[peg] = (read[peg] ?? 0) + 1;
    const event = log.event(index);
    const fields =
      event[0] === "set"
        ? event[3]
        : firstItems(log, log.object(index)).flatMap((item, place) => [place, item]);
    for (let field = 0; field < fields.length; field += 2) {
      const disk = Number(fields[field + 1]);
      if (!(disk <= 0)) yield { index, peg, place: Number(fields[field]), disk };
    }
  }
}

function readMoves(log: Log, ids: number[]): Move[] | null {
  const piles: number[][] = [[], [], []];
  const moves: Move[] = [];
  let moved = 0;
  for (const store of storesIn(log, ids)) {
    const { peg, place, disk } = store;
    const { peg: source, place: floor } = moves[0] ?? store;
    const pile = piles[peg] ?? [];
    const fits = Number.isInteger(disk) && disk < (pile.at(-1) ?? Infinity);
    if (!fits || floor > 1 || place !== floor + pile.length || pile.length === MAX_DISKS)
      return null;
    const from = piles.findIndex((each) => each.at(-1) === disk);
    if (from === NONE ? moved > 0 || peg !== source : log.kind(store.index) === "new") return null;
    if (piles[from]?.pop()) moved++;
    pile.push(disk);
    moves.push({ ...store, from });
  }
  return moved >= MIN_MOVES && moves.length - moved > 1 ? moves : null;
}

function holdersOf(run: Run, ids: number[], objects: number[], moves: Move[]) {
  const { log } = run;
  const itemsIn = (id: number) => {
    const object = log.heap.objectAt(id, moves.at(-1)?.index ?? 0);
    return object && object.shape !== "variable" ? itemsOf(object, 16) : [];
  };
  const isCounts = (id: number) =>
    log.heap.shapeOf(id) === "list" &&
    itemsIn(id).length === 3 &&
    log.heap.changesOf(id).length >= moves.length;
  const parts = new Set([...ids, ...objects.filter(isCounts)]);
  const values = ids.map((id, peg) => {
    const own: Value[] = [];
    for (let inner = id; ; ) {
      own.push({ ref: inner }, { ref: inner, at: 0 });
      const isInner = (item: Value) => isReference(item) && item.ref === inner;
      const holder = objects.find((each) => itemsIn(each).some(isInner));
      if (holder === undefined || own.length > 4) return own;
      parts.add(holder);
      const items = itemsIn(holder);
      if (log.heap.shapeOf(holder) === "list") {
        const at = items.findIndex(isInner);
        return [
          ...own,
          { ref: holder, at },
          ...(at === peg && areNumbered(run, moves) ? [at] : []),
        ];
      }
      if (items.filter((item) => isReference(item) && ids.includes(item.ref)).length > 1)
        return own;
      inner = holder;
    }
  });
  return { parts, values };
}

/** Whether the calls that move disks know the pegs as 0, 1 and 2. */
function areNumbered(run: Run, moves: Move[]): boolean {
  const sample = moves.filter(({ from }) => from !== NONE).slice(0, MOVES_SAMPLED);
  return sample.every(({ index, from, peg }) => {
    const call = run.log.owner(index);
    return [call, run.log.owner(call)].some(
      (each) => each !== NONE && [from, peg].every((end) => argsOf(run, each).includes(end)),
    );
  });
}

/** The last event before a move at which a count fell by one, or NONE. */
function fallBefore(log: Log, moves: Move[], number: number): number {
  const last = moves[number]?.index ?? 0;
  const first = Math.max(moves[number - 1]?.index ?? 0, last - MAX_LIFT_EVENTS);
  for (let index = last - 1; index > first; index--) {
    const event = log.event(index);
    if (event[0] === "set") {
      const old = log.heap.objectAt(event[2], index)?.at(Number(event[3][0]));
      if (old === Number(event[3][1]) + 1) return index;
    } else if (event[0] === "global") {
      const changes = log.globals.get(event[2]) ?? [];
      const old = changes[countBelow(changes, index) - 1];
      if (old !== undefined && log.value(old) === Number(event[3]) + 1) return index;
    }
  }
  return NONE;
}

export function arrayPegsFigure(
  moment: Moment,
  { ids, values, moves }: ArrayTowers,
  members: Held[],
  width: number,
): Figure {
  const { log, step, since } = moment;
  const piles: number[][] = [[], [], []];
  let count = 0;
  for (const { index, from, peg, disk } of moves) {
    if (index >= step) break;
    piles[from]?.pop();
    piles[peg]?.push(disk);
    count++;
  }
  // A program that lowers its count only after the store never holds a disk in the air.
  const first = moves.findIndex(({ from }) => from !== NONE);
  const fall = fallBefore(log, moves, first) === NONE ? NONE : fallBefore(log, moves, count);
  const from = fall !== NONE && fall < step ? (moves[count]?.from ?? NONE) : NONE;
  const lifted = piles[from]?.pop();
  const last = moves[count - 1];
  const pegs = ids.map((id, peg): Peg => {
    const held = members.find(({ object }) => object.id === id);
    const name = log.heap.detailOf(id).name ?? held?.holders[0]?.name ?? identityMark(moment, id);
    const isMember = values[peg]?.some((value) => isReference(value) && value.ref !== id);
    return {
      name: isMember ? name.replace(/[.]\w+$/, "") : name,
      disks: piles[peg] ?? [],
      values: values[peg] ?? [],
      hasNewTop: last?.peg === peg && last.index >= since && log.kind(last.index) === "set",
    };
  });
  return drawPegs(moment, pegs, lifted ? [from, lifted] : null, width);
}
