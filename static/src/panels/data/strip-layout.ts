/** Puts an array and the strips that are made from it into rows and columns. */

import { anchorOf, parentOf } from "./anchors";
import { type Change, changeOf } from "./changes";
import { cellWidthFor, cut, SMALL, widthOf } from "./figure";
import { type Held, standingOf, titleOf } from "./holders";
import { itemText } from "./item-text";
import { type Markers, markersOf } from "./markers";
import type { Moment } from "./moment";
import { type Range, rangesOf, usedLength } from "./ranges";
import { Columns } from "./strip-marks";
import { GAP, windowOf } from "./window";

export interface Strip {
  held: Held;
  /** The place of the first array that its first item is under. */
  offset: number;
  length: number;
  change: Change;
  markers: Markers;
  ranges: Range[];
}

export interface Placed {
  strip: Strip;
  columns: Columns;
  /** Whether the columns are its own places, which are then numbered. */
  isNumbered: boolean;
  label: { text: string; x: number; align: "left" | "right" };
  /** From left to right: its cells, and those with its label. */
  cells: [number, number];
  taken: [number, number];
}

export const LABEL_ROOM = 84;
export const END_GAP = 4;
const SAMPLE = 24;
const WIDEST_PLAIN_CELL = 44;

export function stripsOf(moment: Moment, family: Held[]): Strip[] {
  const strips: Strip[] = [];
  for (const held of family) {
    const { id, length } = held.object;
    const [markers, ranges] = [markersOf(moment, id), rangesOf(moment, held)];
    // Where each call has a strip of its own, the markers of those that wait only take room.
    if (family.length > 1 && !markers.isNow && !ranges.length) markers.named = [];
    const offset = offsetOf(moment, held, strips);
    strips.push({ held, offset, length, change: changeOf(moment, id), markers, ranges });
  }
  return strips;
}

/** A slice is under its source. A call's own lists stand side by side under its range, if they fit. */
function offsetOf(moment: Moment, { object }: Held, earlier: Strip[]): number {
  const { log } = moment;
  const makerOf = (id: number) => log.owner(log.heap.birthOf(id));
  const parent = parentOf(moment, object.id);
  const above = earlier.find(({ held }) => held.object.id === parent?.id);
  if (!parent || !above) return anchorOf(moment, object.id).offset;
  if (parent.start !== null) return above.offset + parent.start;
  const range = above.ranges.find(({ call }) => call === makerOf(object.id));
  const isPart = range && object.length < above.length;
  const [start, end] = isPart ? [range.start, range.end] : [0, above.length];
  const [sibling] = earlier
    .filter(({ held }) => held !== above.held && makerOf(held.object.id) === makerOf(object.id))
    .slice(-1);
  const beside = sibling ? sibling.offset + Math.max(1, sibling.length) : above.offset + start;
  return beside + Math.max(1, object.length) <= above.offset + end ? beside : above.offset + start;
}

const extentOf = (strips: Strip[]): [number, number] => [
  Math.min(...strips.map(({ offset }) => offset)),
  Math.max(...strips.map(({ offset, length }) => offset + length)),
];

/**
 * Strips share their columns as far as they fit. Of the longer ones, the first and those in use
 * each have a window of their own.
 */
export function rowsOf(moment: Moment, strips: Strip[], room: number, left: number): Placed[][] {
  const texts = strips.flatMap(({ held, length }) => {
    const count = Math.min(length, SAMPLE);
    const placeOf = (at: number) => Math.floor((at * length) / count);
    return Array.from({ length: count }, (_, at) => itemText(moment, held.object, placeOf(at)));
  });
  const [, extent] = extentOf(strips);
  const least = Math.max(cellWidthFor(texts, 20) + END_GAP, widthOf(String(extent), SMALL) + 4);
  const free = room - (left ? 1.7 * left : 16);
  const width = Math.floor(
    Math.max(least, Math.min(WIDEST_PLAIN_CELL, free / Math.max(extent, 1))),
  );
  const shared = strips.findIndex((_, at) => {
    const [start, end] = extentOf(strips.slice(at));
    return (end - start) * width <= Math.max(free, width);
  });
  const split = shared < 0 ? strips.length : shared;
  const isShown = (strip: Strip, at: number) => at === 0 || standingOf(strip.held) !== "waiting";
  const sections = [
    ...strips
      .slice(0, split)
      .filter(isShown)
      .map((strip) => [strip]),
    strips.slice(split),
  ];
  return sections.flatMap((section) => {
    if (!section.length) return [];
    // The whole family keeps to the first array's columns, even once that is gone.
    const start = split === 0 && extent * width <= free ? 0 : extentOf(section)[0];
    const slots = slotsFor(moment, section, start, free / width);
    return packed(moment, section, new Columns(slots, left, width, 0, 0), start);
  });
}

function slotsFor(moment: Moment, section: Strip[], start: number, capacity: number): number[] {
  const length = extentOf(section)[1] - start;
  const [first] = section;
  if (!first || section.length > 1 || first.offset > start) return windowOf(length, [], length);
  const { held, change, markers, ranges } = first;
  const ends = ranges.slice(-1).flatMap((range) => [range.start, range.end - 1]);
  const foci = [...change.places.slice(0, 2), ...markers.named.map(({ place }) => place), ...ends];
  // The rest of a C string's buffer is of no interest.
  const isBuffer = held.object.shape === "string" && moment.listing.language === "c";
  const used = isBuffer ? Math.max(usedLength(held.object), ...foci) + 1 : length;
  const slots = windowOf(Math.min(length, used), foci, capacity);
  return used < length && slots.at(-1) !== GAP ? [...slots, GAP] : slots;
}

/** Each strip drops to the first row under all that it overlaps, where there is room for its label. */
function packed(moment: Moment, strips: Strip[], shared: Columns, start: number): Placed[][] {
  const rows: Placed[][] = [];
  const overlap = (a: [number, number], b: [number, number]) => a[0] < b[1] && b[0] < a[1];
  for (const strip of strips) {
    const columns = shared.part(strip.offset - start, strip.length);
    const cells = columns.edges;
    const text = cut(titleOf(moment, strip.held, 1), 14);
    const room = Math.min(LABEL_ROOM, widthOf(text, SMALL) + 10);
    const choices: Pick<Placed, "label" | "taken">[] = [
      { label: { text, x: cells[0] - 2, align: "right" }, taken: [cells[0] - room, cells[1]] },
      { label: { text, x: cells[1] + 2, align: "left" }, taken: [cells[0], cells[1] + room] },
    ];
    const isAbove = (row: Placed[]) => row.some((other) => overlap(other.cells, cells));
    for (let number = rows.map(isAbove).lastIndexOf(true) + 1; ; number++) {
      const row = rows[number] ?? [];
      const free = choices.find(({ taken }) => !row.some((other) => overlap(other.taken, taken)));
      if (!free) continue;
      rows[number] = [...row, { strip, columns, cells, isNumbered: strip === strips[0], ...free }];
      break;
    }
  }
  return rows;
}
