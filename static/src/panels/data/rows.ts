/** A list of lists: as a matrix if it is a table, and otherwise as one small strip for each row. */

import { t } from "../../base/i18n";
import { EXIT_MARKS } from "../../trace/exits";
import type { HeapObject } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { changeOf, hitsOf, lastChangeOf } from "./changes";
import { cellWidthFor, Figure, GAP_TEXT, SMALL, type Tone, widthOf } from "./figure";
import { type Held, standingOf } from "./holders";
import { itemText } from "./item-text";
import { markersOf } from "./markers";
import { type Moment, objectOf, spelled } from "./moment";
import { hitsNote, isBlank, isMemo } from "./table";
import { GAP, windowOf } from "./window";

const ROW_HEIGHT = 22;
const SIZE = 13;
const HITS_WIDTH = 16;
const MAX_MATRIX_ROWS = 11;
const MAX_LINES = 4;
const MAX_ROW_ITEMS = 10;
/** Rows are searched for the one that has just changed, up to this many. */
const MAX_SEARCHED = 1000;

/** What is at a row and a column. */
interface Entry {
  text: string;
  tone: Tone;
  hits: number;
}

const rowsIn = (moment: Moment, list: HeapObject): (HeapObject | null)[] =>
  Array.from({ length: Math.min(list.length, MAX_SEARCHED) }, (_, row) =>
    objectOf(moment, list.at(row), moment.step),
  );

export function matrixFigure(moment: Moment, { object }: Held, width: number): Figure {
  const { log } = moment;
  const rows = rowsIn(moment, object);
  const memo = isMemo(moment, object) || rows.some((row) => row && isMemo(moment, row));
  const states = rows.map(
    (row) => row && { hits: hitsOf(moment, row.id), change: changeOf(moment, row.id) },
  );
  const times = rows.map((row) => (row ? lastChangeOf(moment, row.id) : -1));
  const hitRow = states.findIndex((state) => state?.hits.places.length);
  const row = hitRow < 0 ? times.indexOf(Math.max(...times)) : hitRow;
  const filled = changeOf({ ...moment, since: times[row] ?? 0 }, rows[row]?.id ?? object.id);
  const col = states[hitRow]?.hits.places[0] ?? filled.places[0] ?? 0;
  const { named, isNow } = markersOf(moment, object.id);
  const entryAt = (down: number, across: number): Entry | null => {
    const [items, state] = [rows[down], states[down]];
    if (!items || !state || across >= items.length) return null;
    const item = items.at(across);
    const first = log.heap.objectAt(items.id, log.heap.birthOf(items.id) + 1)?.at(across);
    const isUnset = item === null && moment.listing.language === "c";
    let tone: Tone = isUnset || (memo && isBlank(item, first ?? item)) ? "faint" : "plain";
    if (state.hits.places.includes(across)) tone = "hit";
    if (state.change.places.includes(across)) tone = "now";
    return {
      text: itemText(moment, items, across),
      tone,
      hits: state.hits.counts.get(across) ?? 0,
    };
  };
  const cols = Math.max(0, ...rows.map((items) => items?.length ?? 0));
  const marked = isNow ? named.map(({ place }) => place) : [];
  const figure = gridFigure([object.length, cols], [row, col], entryAt, width, marked, memo);
  if (memo)
    figure.note = hitsNote(states.reduce((sum, state) => sum + (state?.hits.total ?? 0), 0));
  return figure;
}

const MAX_PAIRS = 20_000;
const MAX_SIDE = 2000;

/** A key such as `(2, 3)`, which can be a row and a column. */
export const isPairKey = (key: unknown): key is [number, number] =>
  Array.isArray(key) &&
  key.length === 2 &&
  key.every((part) => Number.isInteger(part) && part >= 0 && part < MAX_SIDE);

/** A dict whose keys are all pairs. Null if one is not. */
export function pairsFigure(moment: Moment, { object }: Held, width: number): Figure | null {
  if (!object.length || object.length > 2 * MAX_PAIRS) return null;
  const places = new Map<number, number>();
  const size: [number, number] = [0, 0];
  for (let place = 0; place < object.length; place += 2) {
    const key = object.at(place);
    if (!isPairKey(key)) return null;
    places.set(key[0] * MAX_SIDE + key[1], place + 1);
    size[0] = Math.max(size[0], key[0] + 1);
    size[1] = Math.max(size[1], key[1] + 1);
  }
  const [hits, change] = [hitsOf(moment, object.id), changeOf(moment, object.id)];
  const entryAt = (row: number, col: number): Entry => {
    const place = places.get(row * MAX_SIDE + col);
    if (place === undefined) return { text: "", tone: "faint", hits: 0 };
    const tone = change.places.includes(place)
      ? "now"
      : hits.places.includes(place)
        ? "hit"
        : "plain";
    return { text: itemText(moment, object, place), tone, hits: hits.counts.get(place) ?? 0 };
  };
  const focus = object.at((hits.places[0] ?? change.places[0] ?? object.length - 1) & ~1);
  const figure = gridFigure(
    size,
    isPairKey(focus) ? focus : [0, 0],
    entryAt,
    width,
    [],
    isMemo(moment, object),
  );
  if (isMemo(moment, object)) figure.note = hitsNote(hits.total);
  return figure;
}

function gridFigure(
  size: [rows: number, cols: number],
  focus: [row: number, col: number],
  entryAt: (row: number, col: number) => Entry | null,
  width: number,
  markedRows: number[],
  countsHits: boolean,
): Figure {
  const figure = new Figure();
  const rows = windowOf(size[0], [focus[0]], MAX_MATRIX_ROWS);
  const left = widthOf(String(size[0]), SMALL) + 8;
  const near = windowOf(size[1], [focus[1]], 16).filter((col) => col !== GAP);
  const texts = rows.flatMap((row) =>
    near.map((col) => (row === GAP ? "" : (entryAt(row, col)?.text ?? ""))),
  );
  const cell = cellWidthFor(texts, 24, SIZE) + (countsHits ? HITS_WIDTH : 2);
  const cols = windowOf(size[1], [focus[1]], (width - left) / cell);
  for (const [across, col] of cols.entries()) {
    figure.small(col === GAP ? GAP_TEXT : String(col), left + (across + 0.5) * cell, 7, {
      size: 11,
    });
  }
  for (const [down, row] of rows.entries()) {
    const y = 15 + down * ROW_HEIGHT;
    const style = {
      size: 11,
      align: "right",
      ink: markedRows.includes(row) ? "now" : "muted",
    } as const;
    figure.small(row === GAP ? "⋮" : String(row), left - 4, y + ROW_HEIGHT / 2, style);
    const said = cols.flatMap((col, across) => {
      const entry = row === GAP || col === GAP ? null : entryAt(row, col);
      if (!entry) return [];
      const x = left + across * cell;
      const [middle, room] = [y + ROW_HEIGHT / 2 - 1, cell - (countsHits ? HITS_WIDTH : 2)];
      figure.box({ x, y, width: cell - 2, height: ROW_HEIGHT - 2 }, entry.tone);
      figure.text(entry.text, x + room / 2, middle, {
        on: entry.tone,
        size: SIZE,
        maxWidth: room - 4,
      });
      const count = { size: 10, align: "right", ink: "hit", maxWidth: HITS_WIDTH } as const;
      if (entry.hits)
        figure.small(EXIT_MARKS.cache.symbol + entry.hits, x + cell - 4, middle, count);
      return [entry.text || "-"];
    });
    if (said.length)
      figure.sentences.push(t("Row {row}: {items}.", { row, items: said.join(", ") }));
  }
  return figure;
}

/** Each row has its mark, so a list that was appended many times is seen to be one list. */
export function rowsFigure(moment: Moment, held: Held, width: number): Figure {
  const figure = new Figure();
  const { object } = held;
  const changed = changeOf(moment, object.id).places;
  const foci = [...changed.slice(0, 1), object.length - 1];
  const itemsAt = (row: number) => {
    const inner = objectOf(moment, object.at(row), moment.step);
    const isList = inner && ["list", "tuple", "set"].includes(inner.shape) && inner.text === null;
    if (!isList) return { id: null, texts: [spelled(moment, object.at(row))] };
    const places = windowOf(inner.length, [0], Math.min(MAX_ROW_ITEMS, width / 40));
    const texts = places.map((place) =>
      place === GAP ? GAP_TEXT : itemText(moment, inner, place),
    );
    return { id: inner.id, texts };
  };
  const sample = windowOf(object.length, foci, 12).flatMap((row) =>
    row === GAP ? [] : [itemsAt(row)],
  );
  const cell =
    cellWidthFor(
      sample.flatMap(({ texts }) => texts),
      20,
      SIZE,
    ) - 2;
  const pitch = Math.max(1, ...sample.map(({ texts }) => texts.length)) * cell + 36;
  const across = Math.max(1, Math.floor(width / pitch));
  const said = windowOf(object.length, foci, across * MAX_LINES).map((row, slot) => {
    const [x, y] = [(slot % across) * pitch, Math.floor(slot / across) * (ROW_HEIGHT + 4) + 3];
    const middle = y + ROW_HEIGHT / 2;
    if (row === GAP) {
      figure.text(GAP_TEXT, x + cell, middle, { ink: "muted" });
      return GAP_TEXT;
    }
    const { id, texts } = itemsAt(row);
    const isNew =
      changed.includes(row) || (id !== null && lastChangeOf(moment, id) >= moment.since);
    const tone = isNew ? "now" : standingOf(held) === "returned" ? "returnedTint" : "plain";
    const cells = texts.length ? texts : ["[ ]"];
    for (const [at, text] of cells.entries()) {
      figure.cell(
        { x: x + 1 + at * cell, y, width: cell, height: ROW_HEIGHT },
        text,
        tone,
        2,
        SIZE,
      );
    }
    const mark = id === null ? "" : identityMark(moment, id);
    figure.small(mark, x + cells.length * cell + 4, middle, {
      size: 10,
      align: "left",
      maxWidth: 29,
    });
    return `[${texts.join(", ")}] ${mark}`.trim();
  });
  if (!object.length)
    figure.cell({ x: 1, y: 3, width: 56, height: ROW_HEIGHT }, t("empty"), "faint", 3, SMALL);
  else figure.note = itemsNote(object.length);
  figure.sentences.push(`${said.join("; ") || t("empty")}.`);
  return figure;
}

export const itemsNote = (count: number): string =>
  count === 1 ? t("1 item") : t("{count} items", { count });
