/** A stack, a queue and a set. */

import { t } from "../../base/i18n";
import type { Cell } from "../../trace/events";
import { worklistUseOf } from "../../trace/worklist";
import { changeOf, isSame } from "./changes";
import {
  CELL_HEIGHT,
  cellWidthFor,
  Figure,
  GAP_TEXT,
  type Point,
  SMALL,
  type Tone,
} from "./figure";
import { found } from "./findings";
import type { Held } from "./holders";
import { extentOf } from "./indexed-piles";
import { itemText, valueText } from "./item-text";
import type { Moment } from "./moment";
import { itemsNote } from "./rows";
import { GAP, windowOf } from "./window";

const SAMPLE = 16;
const ENTRY_HEIGHT = 24;
const SET_LINES = 3;
const MAX_STACK_ROWS = 6;
const WALL = { ink: "muted", width: 2 } as const;

/** The cell that an iterative solver has in hand. Any other run has none. */
function cellInHand({ listing, log, stack, event }: Moment): Cell | null {
  const call = stack.at(-1);
  return worklistUseOf(listing) && call !== undefined ? log.focusOf(call, event) : null;
}

/** The items that fit, nearest to `foci`, with what has just been added and taken out. */
function pileOf(
  moment: Moment,
  { object }: Held,
  fociIn: (length: number) => number[],
  fitting: (cell: number) => number,
) {
  const [start, end] = extentOf(moment, object) ?? [0, object.length];
  const length = end - start;
  const { places: changed, removed } = changeOf(moment, object.id);
  const places = changed
    .filter((place) => place >= start && place < end)
    .map((place) => place - start);
  const textAt = (place: number) =>
    place === GAP ? GAP_TEXT : itemText(moment, object, start + place);
  const taken = removed?.items.length === 1 ? valueText(moment, removed.items[0] ?? null) : null;
  const focus = cellInHand(moment);
  const toneOf = (place: number): Tone => {
    if (!worklistUseOf(moment.listing)) return places.includes(place) ? "now" : "plain";
    // A solver's entries have the colours of their cells on the board.
    const entry = object.at(place);
    return Array.isArray(entry) && isSame(entry.slice(0, 2), focus) ? "now" : "waiting";
  };
  const wanted = [...fociIn(length), ...places.slice(0, 1)];
  const cell = cellWidthFor(
    [
      ...windowOf(length, wanted, SAMPLE).map(textAt),
      taken ?? "",
      focus ? valueText(moment, focus) : "",
    ],
    32,
  );
  const items = windowOf(length, wanted, fitting(cell)).map((place) => ({
    text: textAt(place),
    tone: place === GAP ? null : toneOf(place),
  }));
  const figure = new Figure();
  figure.note = itemsNote(length);
  const list = items.map(({ text }) => text).join(", ") || t("empty");
  if (taken !== null) figure.sentences.push(t("Just taken out: {item}.", { item: taken }));
  const draw = (at: number, x: number, y: number, height = CELL_HEIGHT, radius = 3) => {
    const { text = "", tone = null } = items[at] ?? {};
    if (tone) figure.cell({ x, y, width: cell - 2, height }, text, tone, radius);
    else figure.text(text, x + cell / 2, y + height / 2, { ink: "muted" });
  };
  const inHand =
    focus && !items.some(({ tone }) => tone === "now") ? valueText(moment, focus) : null;
  return {
    figure,
    cell,
    count: items.length,
    list,
    taken,
    takenFrom: removed?.start,
    inHand,
    draw,
  };
}

const topOf = (length: number): number[] =>
  Array.from({ length: SAMPLE }, (_, depth) => length - 1 - depth);

/** The most entries that a stack comes to hold early in its run, so that its floor stays still. */
function rowsFor({ log }: Moment, id: number): number {
  const steps = [log.heap.birthOf(id), ...log.heap.changesOf(id).slice(0, 4 * MAX_STACK_ROWS)];
  const lengths = found(log, `lengths ${id}`, () =>
    steps.map((index) => log.heap.objectAt(id, index + 1)?.length ?? 0),
  );
  const isAll = steps.length > log.heap.changesOf(id).length;
  return isAll ? Math.min(MAX_STACK_ROWS, Math.max(3, ...lengths)) : MAX_STACK_ROWS;
}

/** A box that is open at the top. */
export function stackFigure(moment: Moment, held: Held): Figure {
  const rows = rowsFor(moment, held.object.id);
  const { figure, cell, count, list, taken, draw } = pileOf(moment, held, topOf, () => rows);
  const floor = 6 + rows * ENTRY_HEIGHT;
  const yOf = (at: number) => floor - 1 - (at + 1) * ENTRY_HEIGHT;
  figure.line(
    [
      [2, 4],
      [2, floor],
      [cell + 8, floor],
      [cell + 8, 4],
    ],
    WALL,
  );
  for (let at = 0; at < count; at++) draw(at, 6, yOf(at), ENTRY_HEIGHT - 2);
  if (taken !== null) {
    const box = {
      x: 6,
      y: yOf(Math.min(count, rows - 1)),
      width: cell - 2,
      height: ENTRY_HEIGHT - 2,
    };
    figure.cell({ ...box, x: cell + 56 }, taken, "returned");
    figure.line(
      [
        [cell + 14, box.y + 3],
        [cell + 52, box.y + 3],
      ],
      { heads: "end", isDashed: true },
    );
  }
  if (count)
    figure.small(`← ${t("top")}`, cell + 13, yOf(count - 1) + 13, { align: "left", ink: "text" });
  figure.sentences.unshift(t("From the bottom: {items}.", { items: list }));
  return figure;
}

/** A stack on its side, open to the right. It reads as the list that it is. */
export function lyingStackFigure(moment: Moment, held: Held, width: number): Figure {
  const pile = pileOf(moment, held, topOf, (cell) => (width - 30) / cell - 1);
  const { figure, cell, count, list, taken, draw } = pile;
  const [end, floor] = [Math.max(count, 1) * cell + 12, CELL_HEIGHT + 10];
  figure.line(
    [
      [end, 2],
      [2, 2],
      [2, floor],
      [end, floor],
    ],
    WALL,
  );
  for (let at = 0; at < count; at++) draw(at, 6 + at * cell, 6);
  if (taken !== null) {
    figure.line(
      [
        [end - 2, floor / 2 + 1],
        [end + 13, floor / 2 + 1],
      ],
      { heads: "end" },
    );
    figure.cell({ x: end + 16, y: 6, width: cell - 2, height: CELL_HEIGHT }, taken, "returned");
  }
  figure.small(count ? t("top") : t("empty"), 5 + (Math.max(count, 1) - 0.5) * cell, floor + 9);
  figure.sentences.unshift(t("From the bottom: {items}.", { items: list }));
  return figure;
}

/** A lane that is open at both ends. What has just left, or is in hand, stands before its front. */
export function queueFigure(moment: Moment, held: Held, width: number): Figure {
  const pile = pileOf(
    moment,
    held,
    (length) => [0, length - 1],
    (cell) => (width - 50) / cell - 1,
  );
  const { figure, cell, count, list, taken, takenFrom, inHand, draw } = pile;
  const [start, floor] = [cell + 20, CELL_HEIGHT + 10];
  const end = start + Math.max(count, 1) * cell + 6;
  const leftwards = (x: number): Point[] => [
    [x + 13, floor / 2 + 1],
    [x, floor / 2 + 1],
  ];
  for (const y of [2, floor])
    figure.line(
      [
        [start, y],
        [end, y],
      ],
      WALL,
    );
  for (const x of [start - 16, end + 3]) figure.line(leftwards(x), { heads: "end" });
  for (let at = 0; at < count; at++) draw(at, start + 4 + at * cell, 6);
  const outside = { x: 1, y: 6, width: cell - 2, height: CELL_HEIGHT };
  if (inHand !== null) {
    figure.cell(outside, inHand, "now");
    figure.small(t("in hand"), cell / 2, floor + 9);
    figure.sentences.push(`${inHand}: ${t("in hand")}.`);
  } else if (taken !== null && takenFrom === 0) figure.cell(outside, taken, "returned");
  figure.small(count ? t("front") : t("empty"), start + cell - 2, floor + 9, { align: "right" });
  if (count > 1) figure.small(t("rear"), end - cell + 2, floor + 9, { align: "left" });
  figure.sentences.unshift(t("From the front: {items}.", { items: list }));
  return figure;
}

/** Round items in one outline, since they have no places. */
export function setFigure(moment: Moment, held: Held, width: number): Figure {
  const acrossFor = (cell: number) => Math.max(1, Math.floor((width - 12) / (cell + 2)));
  const pile = pileOf(
    moment,
    held,
    (length) => [length - 1],
    (cell) => acrossFor(cell) * SET_LINES,
  );
  const { figure, cell, count, list, draw } = pile;
  const across = Math.min(acrossFor(cell), count);
  const pitch = CELL_HEIGHT + 4;
  const outline = {
    x: 1,
    y: 2,
    width: count ? across * (cell + 2) + 6 : 60,
    height: (count ? Math.ceil(count / across) : 1) * pitch + 6,
  };
  figure.cell(outline, count ? "" : t("empty"), "faint", 18, SMALL);
  for (let at = 0; at < count; at++) {
    draw(at, 6 + (at % across) * (cell + 2), 7 + Math.floor(at / across) * pitch, CELL_HEIGHT, 13);
  }
  figure.sentences.unshift(`${list}.`);
  return figure;
}
