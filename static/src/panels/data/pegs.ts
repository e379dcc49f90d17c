/** Hanoi's pegs: three lists of disks, or the moves that a program with no lists prints. */

import { t } from "../../base/i18n";
import type { Value } from "../../trace/events";
import { entriesOf, type HeapObject, itemsOf } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { isReference } from "../../trace/values";
import { countBelow } from "../../trace/words";
import { changeOf, isSame, lastChangeOf } from "./changes";
import { Figure, SMALL } from "./figure";
import { found } from "./findings";
import { type Held, namesOf } from "./holders";
import { type Moment, objectOf } from "./moment";
import type { PrintedTowers } from "./printed-towers";
import { fieldName } from "./species";

export interface Peg {
  name: string;
  /** From the bottom. */
  disks: number[];
  /** The value that stands for it in a call's arguments. */
  values: Value[];
  hasNewTop: boolean;
}

export const MAX_DISKS = 20;
const CHANGES_READ = 32;
const areDisks = (items: Value[]): items is number[] =>
  items.length <= MAX_DISKS && items.every((item) => Number.isInteger(item) && Number(item) > 0);

/** Three lists are pegs if the first removal takes the top of a tower and puts it on another. */
export function arePegs({ log }: Moment, ids: number[]): boolean {
  return found(log, `pegs ${ids}`, () => {
    if (ids.length !== 3 || new Set(ids).size !== 3) return false;
    if (ids.some((id) => log.heap.shapeOf(id) !== "list")) return false;
    const changes = ids
      .flatMap((id) => log.heap.changesOf(id).slice(0, CHANGES_READ))
      .sort((a, b) => a - b);
    const events = changes.map((index) => log.event(index));
    const first = events.findIndex((event) => event[0] === "splice" && event[4] > 0);
    const removal = events[first];
    if (removal?.[0] !== "splice") return false;
    const tower = log.heap.objectAt(removal[2], changes[first] ?? 0);
    const disks = tower ? itemsOf(tower, MAX_DISKS + 1) : [];
    if (!areDisks(disks) || disks.length < 2 || removal[3] !== disks.length - 1) return false;
    const isPutDown = [events[first - 1], events[first + 1]].some(
      (event) =>
        event?.[0] === "splice" &&
        event[2] !== removal[2] &&
        !event[3] &&
        isSame(event[5], disks.slice(-1)),
    );
    return isPutDown && disks.every((disk, at) => !at || disk < (disks[at - 1] ?? 0));
  });
}

/** The lists in a dict or a list of three, with the value that names each. */
export function listsIn(moment: Moment, holder: HeapObject): [Value, HeapObject][] {
  const count = holder.shape === "dict" ? holder.length >> 1 : holder.length;
  if (count !== 3) return [];
  const entries =
    holder.shape === "dict" ? entriesOf(holder) : itemsOf(holder).map((item, at) => [at, item]);
  return entries.flatMap(([key = null, value]): [Value, HeapObject][] => {
    const list = objectOf(moment, value, moment.step);
    return list ? [[key, list]] : [];
  });
}

/** `members` is the three lists, or what holds them. Null if one has come to hold something else. */
export function pegsFigure(moment: Moment, members: Held[], width: number): Figure | null {
  const [holder] = members;
  const lists: [Value | undefined, HeapObject][] =
    holder && members.length === 1
      ? listsIn(moment, holder.object)
      : members.map(({ object }) => [undefined, object]);
  const pegs: Peg[] = [];
  let lifted: [peg: number, disk: number] | null = null;
  const latest = Math.max(...lists.map(([, { id }]) => lastChangeOf(moment, id)));
  for (const [at, [key, list]] of lists.entries()) {
    const disks = itemsOf(list, MAX_DISKS + 1);
    if (!areDisks(disks)) return null;
    const { removed } = changeOf({ ...moment, since: latest }, list.id);
    if (removed) lifted = [at, Number(removed.items[0])];
    const name =
      key === undefined ? namesOf(members[at]?.holders.slice(0, 1) ?? []).join("") : fieldName(key);
    const isGlobal = key !== undefined || members[at]?.holders[0]?.standing === "global";
    pegs.push({
      name: `${isGlobal ? name : ""} ${identityMark(moment, list.id)}`.trim(),
      disks,
      values: [{ ref: list.id }, ...(key === undefined ? [] : [key])],
      hasNewTop: changeOf(moment, list.id).places.length > 0,
    });
  }
  const isDown = pegs.some(({ disks }) => disks.includes(lifted?.[1] ?? 0));
  return drawPegs(moment, pegs, isDown ? null : lifted, width);
}

export function printedPegsFigure(moment: Moment, towers: PrintedTowers, width: number): Figure {
  const { labels, source, disks, moves, indexes } = towers;
  const count = countBelow(indexes, moment.step);
  const piles = labels.map((_, peg) =>
    Array.from({ length: peg === source ? disks : 0 }, (_, at) => disks - at),
  );
  for (const move of moves.slice(0, count))
    piles[move % 3]?.push(piles[Math.floor(move / 3)]?.pop() ?? 0);
  const isRecent = (indexes[count - 1] ?? -1) >= moment.since;
  const pegs = labels.map(({ name, value }, peg) => ({
    name,
    disks: piles[peg] ?? [],
    values: [value],
    hasNewTop: isRecent && (moves[count - 1] ?? 0) % 3 === peg,
  }));
  const figure = drawPegs(moment, pegs, null, width);
  figure.note = count === 1 ? t("1 move") : t("{count} moves", { count });
  return figure;
}

export function drawPegs(
  moment: Moment,
  pegs: Peg[],
  lifted: [number, number] | null,
  width: number,
): Figure {
  const figure = new Figure();
  const all = [...pegs.flatMap(({ disks }) => disks), ...(lifted ? [lifted[1]] : [])];
  const [largest, count] = [Math.max(1, ...all), new Set(all).size];
  const pitch = Math.min(160, Math.floor(width / 3));
  const thickness = count > 8 ? 12 : 19;
  const floor = (count + 1) * thickness + 12;
  const variables = [...(moment.scopes.at(-1)?.variables ?? [])];
  const disk = (size: number, middle: number, y: number, isNew: boolean) => {
    const wide = 26 + ((pitch - 40) * size) / largest;
    const box = { x: middle - wide / 2, y, width: wide, height: thickness - 1 };
    figure.cell(
      box,
      String(size),
      isNew ? "now" : "plain",
      thickness / 2,
      Math.min(SMALL + 1, thickness - 1),
    );
  };
  figure.line(
    [
      [4, floor + 1],
      [3 * pitch - 4, floor + 1],
    ],
    { ink: "muted", width: 3 },
  );
  for (const [at, { name, disks, values, hasNewTop }] of pegs.entries()) {
    const x = (at + 0.5) * pitch;
    figure.line(
      [
        [x, thickness + 5],
        [x, floor],
      ],
      { ink: "muted", width: 3 },
    );
    for (const [level, size] of disks.entries()) {
      disk(size, x, floor - (level + 1) * thickness, hasNewTop && level === disks.length - 1);
    }
    if (lifted?.[0] === at) disk(lifted[1], x, 2, true);
    // The count of disks may equal a peg's number by chance.
    const isPeg = ([variable, value]: [string, Value]) =>
      values.some((own) => isSame(own, value)) &&
      (isReference(value) || !/^(n|k|count|num|.*dis[kc].*)$/i.test(variable));
    const roles = moment.stack.length ? variables.filter(isPeg).map(([variable]) => variable) : [];
    figure.text(name, x, floor + 13, { maxWidth: pitch });
    figure.small(roles.join(", "), x, floor + 29, { ink: "now", size: 13, maxWidth: pitch });
    figure.sentences.push(`${[name, ...roles].join(", ")}: ${disks.join(", ") || t("empty")}.`);
  }
  return figure;
}
