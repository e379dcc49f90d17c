/** An array or a string as a row of cells, with its slices in rows under it. */

import { t } from "../../base/i18n";
import type { HeapObject } from "../../trace/heap";
import { anchorOf, hasDescendants } from "./anchors";
import { type Change, changeOf } from "./changes";
import * as figures from "./figure";
import { CELL_HEIGHT, Figure, GAP_TEXT, INKS, SMALL, TINTS, type Tone, widthOf } from "./figure";
import { type Held, standingOf, titleOf } from "./holders";
import { type Markers, markersOf } from "./markers";
import { type Moment, spelled } from "./moment";
import { type Range, rangesOf, usedLength } from "./ranges";
import { Columns, drawBrackets, drawMarkers, drawSwap } from "./strip-marks";
import { GAP, windowOf } from "./window";

interface Strip {
  held: Held;
  offset: number;
  length: number;
  change: Change;
  markers: Markers;
  ranges: Range[];
}

const MAX_STRIPS = 14;
const MAX_ROWS = 9;
const SAMPLE = 24;
const LABEL_ROOM = 84;
const ROW_GAP = 5;
const END_GAP = 4;
/** Over the first row: the index numbers, and a swap's arrow. */
const TOP = 20;

export function itemText(moment: Moment, object: HeapObject, place: number): string {
  const item = object.at(place);
  if (object.shape !== "string" || item === null) return figures.cut(spelled(moment, item), 16);
  if (typeof item !== "string") return `\\${item}`;
  return item === " " ? "␣" : item < " " ? JSON.stringify(item).slice(1, -1) : item;
}

/** `family` is the first array, if it is still held, and what has been made from it. */
export function stripFigure(moment: Moment, family: Held[], width: number): Figure {
  const figure = new Figure();
  const kept = family.filter((_, at) => at === 0 || at > family.length - MAX_STRIPS);
  const strips = stripsOf(moment, kept);
  const root = anchorOf(moment, family[0]?.object.id ?? 0).root;
  const hasLabels = strips.length > 1 || hasDescendants(moment, root);
  const columns = columnsFor(moment, strips, width, hasLabels ? LABEL_ROOM : 0);
  const all = rowsOf(moment, strips, columns);
  const rows = all.filter((_, at) => at === 0 || at > all.length - MAX_ROWS);
  let y = TOP;
  for (const [number, row] of rows.entries()) {
    if (number === 1 && (rows.length < all.length || kept.length < family.length)) {
      figure.small("⋮", columns.left + columns.width / 2, y + 5);
      y += 14;
    }
    for (const { strip, label } of row) {
      const { held, offset, change, markers, ranges, length } = strip;
      const isFirst = strip === strips[0];
      drawCells(figure, moment, strip, columns, y, isFirst, hasLabels);
      if (hasLabels) {
        const style = { ink: INKS[standingOf(held)], align: label.align, maxWidth: LABEL_ROOM - 6 };
        figure.small(label.text, label.x, y + CELL_HEIGHT / 2, style);
      }
      const part = columns.part(offset, length);
      if (change.swap) drawSwap(figure, part, change.swap, y, isFirst);
      const under = drawMarkers(
        figure,
        part,
        markers,
        y + CELL_HEIGHT,
        !isFirst,
        ranges.length > 0,
      );
      drawBrackets(figure, part, ranges, under);
      describe(figure, moment, strip, columns);
    }
    y = Math.max(y + CELL_HEIGHT, figure.height) + ROW_GAP;
  }
  return figure;
}

function stripsOf(moment: Moment, family: Held[]): Strip[] {
  const { log } = moment;
  const strips: Strip[] = [];
  for (const held of family) {
    const { object } = held;
    const { length } = object;
    const anchor = anchorOf(moment, object.id);
    let { offset } = anchor;
    const maker = log.owner(log.heap.birthOf(object.id));
    if (!anchor.isSlice) {
      // A call's own lists stand side by side under its range, if they fit.
      const range = strips[0]?.ranges.find(({ call }) => call === maker);
      const [start, end] = range ? [range.start, range.end] : [offset, strips[0]?.length ?? 0];
      const last = strips.length > 1 ? strips.at(-1) : undefined;
      const lastId = last?.held.object.id ?? object.id;
      const isSibling = last && log.owner(log.heap.birthOf(lastId)) === maker;
      const beside = isSibling && range ? last.offset + last.length : end + 1;
      offset = beside + length <= end ? beside : length === strips[0]?.length ? offset : start;
    }
    const [markers, ranges] = [markersOf(moment, object.id), rangesOf(moment, held)];
    // Where each call has a strip of its own, the markers of those that wait only take room.
    if (family.length > 1 && !markers.isNow && !ranges.length) markers.named = [];
    strips.push({ held, offset, length, change: changeOf(moment, object.id), markers, ranges });
  }
  return strips;
}

function columnsFor(moment: Moment, strips: Strip[], room: number, labels: number): Columns {
  const extent = Math.max(...strips.map(({ offset, length }) => offset + length));
  const texts = strips.flatMap(({ held, length }) => {
    const count = Math.min(length, SAMPLE);
    const placeOf = (at: number) => Math.floor((at * length) / count);
    return Array.from({ length: count }, (_, at) => itemText(moment, held.object, placeOf(at)));
  });
  const least = Math.max(
    figures.cellWidthFor(texts, 20) + END_GAP,
    widthOf(String(extent), SMALL) + 4,
  );
  const free = room - (labels ? 1.7 * labels : 16);
  const width = Math.floor(Math.max(least, Math.min(44, free / Math.max(extent, 1))));
  const foci = [...strips].reverse().flatMap(({ offset, length, change, markers, ranges }) => {
    const ends = ranges.slice(-1).flatMap(({ start, end }) => [start, end - 1]);
    const places = [
      ...change.places.slice(0, 2),
      ...markers.named.map(({ place }) => place),
      ...ends,
    ];
    return [...places, ...(offset ? [0, length - 1] : [])].map((place) => offset + place);
  });
  const [first] = strips;
  const isText = first?.held.object.shape === "string" && moment.listing.language === "c";
  // The rest of a buffer is of no interest.
  const shown = isText && strips.length === 1 ? usedLength(first.held.object) + 1 : extent;
  const slots = windowOf(
    Math.min(extent, Math.max(shown, ...foci.map((at) => at + 1))),
    foci,
    free / width,
  );
  if (shown < extent && slots.at(-1) !== GAP && slots.at(-1) !== extent - 1) slots.push(GAP);
  return new Columns(slots, labels, width, 0, extent);
}

interface Placed {
  strip: Strip;
  label: { text: string; x: number; align: "left" | "right" };
  cells: [number, number];
  taken: [number, number];
}

/** Each strip drops to the first row under all that it overlaps, where there is room for its label. */
function rowsOf(moment: Moment, strips: Strip[], columns: Columns): Placed[][] {
  const rows: Placed[][] = [];
  const overlap = (a: [number, number], b: [number, number]) => a[0] < b[1] && b[0] < a[1];
  for (const strip of strips) {
    const cells = columns.part(strip.offset, strip.length).edges;
    const text = figures.cut(titleOf(moment, strip.held, 1), 14);
    const room = Math.min(LABEL_ROOM, widthOf(text, SMALL) + 10);
    const choices: Placed[] = [
      {
        strip,
        cells,
        label: { text, x: cells[0] - 5, align: "right" },
        taken: [cells[0] - room, cells[1]],
      },
      {
        strip,
        cells,
        label: { text, x: cells[1] + 5, align: "left" },
        taken: [cells[0], cells[1] + room],
      },
    ];
    let number = rows
      .map((row) => row.some((other) => overlap(other.cells, cells)))
      .lastIndexOf(true);
    for (let placed: Placed | undefined; !placed; ) {
      const row = rows[++number] ?? [];
      rows[number] = row;
      placed = choices.find(({ taken }) => !row.some((other) => overlap(other.taken, taken)));
      if (placed) row.push(placed);
    }
  }
  return rows;
}

function drawCells(
  figure: Figure,
  moment: Moment,
  { held, offset, length, change, ranges, markers }: Strip,
  columns: Columns,
  y: number,
  isFirst: boolean,
  hasLabels: boolean,
): void {
  const { object } = held;
  const part = columns.part(offset, length);
  const standing = standingOf(held);
  const range = ranges.at(-1);
  const toneOf = (place: number): Tone => {
    if (object.isFreed || (object.at(place) === null && moment.listing.language === "c"))
      return "faint";
    if (change.places.includes(place)) return "now";
    if (range) return place >= range.start && place < range.end ? TINTS[range.standing] : "plain";
    if (hasLabels || standing === "returned") return TINTS[standing];
    if (markers.isNow && markers.named.some((marker) => marker.place === place)) return "nowTint";
    return markers.waiting.includes(place) ? "waitingTint" : "plain";
  };
  if (!length) {
    const box = {
      x: part.edges[0] + 1,
      y,
      width: part.edges[1] - part.edges[0] - 2,
      height: CELL_HEIGHT,
    };
    figure.cell(box, object.shape === "string" ? "''" : "[ ]", TINTS[standing], 3, SMALL);
  }
  // A changed cell's thick edge goes over its neighbours'.
  const rank = ({ place }: { place: number }) =>
    Number(place !== GAP && toneOf(place) !== "plain") + Number(change.places.includes(place));
  for (const { place, x } of part.cells.sort((a, b) => rank(a) - rank(b))) {
    // The cells of a strip touch, and its ends stand back, so that two strips in a row are seen as two.
    const [before, after] = [place === 0 ? END_GAP : 0, place === length - 1 ? END_GAP : 0];
    const box = { x: x + before, y, width: columns.width - before - after, height: CELL_HEIGHT };
    const middle = x + columns.width / 2;
    if (place === GAP) figure.text(GAP_TEXT, middle, y + CELL_HEIGHT / 2, { ink: "muted" });
    else figure.cell(box, object.isFreed ? "✗" : itemText(moment, object, place), toneOf(place), 1);
    if (isFirst && place !== GAP) figure.small(String(place), middle, y - 7, { size: 11 });
  }
}

function describe(figure: Figure, moment: Moment, strip: Strip, columns: Columns): void {
  const { held, offset, length, markers, ranges, change } = strip;
  const { sentences } = figure;
  const { object } = held;
  const items = columns
    .part(offset, length)
    .cells.map(({ place }) => (place === GAP ? GAP_TEXT : itemText(moment, object, place)));
  const contents = object.isFreed ? t("freed") : items.join(", ") || t("empty");
  sentences.push(`${titleOf(moment, held)}: ${contents}.`);
  for (const { name, place } of markers.named)
    sentences.push(t("{name} is at {place}.", { name, place }));
  const range = ranges.at(-1);
  if (range && range.start < range.end) {
    sentences.push(
      t("The range is {first} to {last}.", { first: range.start, last: range.end - 1 }),
    );
  }
  if (change.swap) {
    const [first, second] = change.swap;
    sentences.push(t("Places {first} and {second} were swapped.", { first, second }));
  } else if (change.places.length) {
    sentences.push(t("Just changed: {places}.", { places: change.places.slice(0, 8).join(", ") }));
  }
}
