/** A memo, a dict or a record, as keys over their values. */

import { t } from "../../base/i18n";
import type { Value } from "../../trace/events";
import { EXIT_MARKS } from "../../trace/exits";
import type { HeapObject } from "../../trace/heap";
import { NONE } from "../../trace/log";
import { changeOf, type Hits, hitsOf, isSame, lastChangeOf } from "./changes";
import {
  type Box,
  CELL_HEIGHT,
  cellWidthFor,
  cut,
  Figure,
  GAP_TEXT,
  SMALL,
  type Tone,
} from "./figure";
import type { Held } from "./holders";
import { itemText } from "./item-text";
import { markersOf } from "./markers";
import { argsOf, type Moment, spelled } from "./moment";
import { GAP, windowOf } from "./window";

const MAX_ROWS = 3;
const MIN_ENTRIES = 10;
const KEY_HEIGHT = 16;
const HITS_HEIGHT = 15;
const SAMPLE = 40;
/** A dict's keys are searched for the present call's arguments only up to this many. */
const MAX_SEARCHED = 2000;

export const isMemo = ({ log }: Moment, { id, use }: HeapObject): boolean =>
  use === "memo" || log.heap.hitsOf(id).length > 0;

/** Whether an item of a memo array is still the 0, -1 or None that it began as. */
export const isBlank = (item: Value, first: Value | undefined): boolean =>
  (item === null || item === 0 || item === -1) && item === first;

export const hitsNote = (count: number): string =>
  count === 1 ? t("1 hit") : t("{count} hits", { count });

export function tableFigure(moment: Moment, { object }: Held, width: number): Figure {
  const figure = new Figure();
  const { log } = moment;
  const isKeyed = object.shape === "dict" || object.shape === "record";
  const length = isKeyed ? object.length >> 1 : object.length;
  const entryAt = (place: number) => (isKeyed ? place >> 1 : place);
  const placeOf = (entry: number) => (isKeyed ? 2 * entry + 1 : entry);
  const keyAt = (entry: number) =>
    isKeyed ? cut(spelled(moment, object.at(2 * entry)), 18) : String(entry);
  const valueAt = (entry: number) =>
    object.isFreed ? "✗" : itemText(moment, object, placeOf(entry));
  const hits = hitsOf(moment, object.id);
  const changed = changeOf(moment, object.id).places.map(entryAt);
  const { now, waiting } = entriesInUse(moment, object);
  const memo = isMemo(moment, object);
  const first =
    memo && !isKeyed ? log.heap.objectAt(object.id, log.heap.birthOf(object.id) + 1) : null;

  const foci = [
    ...changed.slice(0, 1),
    ...hits.places.map(entryAt),
    ...now,
    ...lastFilled(moment, object).map(entryAt),
  ];
  const sample = windowOf(length, foci, SAMPLE).filter((entry) => entry !== GAP);
  const cell = Math.max(
    cellWidthFor(sample.map(valueAt), 38),
    cellWidthFor(sample.map(keyAt), 0, SMALL),
  );
  const across = Math.max(1, Math.floor(width / cell));
  const pitch = KEY_HEIGHT + CELL_HEIGHT + (memo ? HITS_HEIGHT : 4);
  const said: string[] = [];
  // A memo array is often far longer than the part that is used.
  let used = length;
  const least = Math.max(MIN_ENTRIES, ...[...foci, ...waiting].map((entry) => entry + 2));
  while (first && used > least && isBlank(object.at(used - 1), first.at(used - 1))) used--;
  const slots = windowOf(
    used,
    foci,
    across * (isKeyed ? MAX_ROWS : MAX_ROWS - 1) - Number(used < length),
  );
  if (used < length && slots.at(-1) !== GAP) slots.push(GAP);
  for (const [slot, entry] of slots.entries()) {
    const [x, y] = [(slot % across) * cell, Math.floor(slot / across) * pitch + KEY_HEIGHT];
    figure.extendTo(x + cell, y - KEY_HEIGHT + pitch);
    if (entry === GAP) {
      figure.text(GAP_TEXT, x + cell / 2, y + CELL_HEIGHT / 2, { ink: "muted" });
      continue;
    }
    const place = placeOf(entry);
    const isEmpty = first && isBlank(object.at(place), first.at(place) ?? object.at(place));
    let tone: Tone = isEmpty || object.isFreed ? "faint" : "plain";
    if (waiting.includes(entry)) tone = "waitingTint";
    if (now.includes(entry)) tone = "nowTint";
    if (hits.places.includes(place)) tone = "hit";
    if (changed.includes(entry)) tone = "now";
    const box = { x: x + 1, y, width: cell - 2, height: CELL_HEIGHT };
    figure.small(keyAt(entry), x + cell / 2, y - 8, {
      ink: isKeyed ? "text" : "muted",
      maxWidth: cell - 2,
    });
    figure.cell(box, valueAt(entry), tone);
    drawHits(figure, box, hits, place);
    said.push(`${keyAt(entry)}: ${valueAt(entry)}`);
  }
  if (!length)
    figure.cell(
      { x: 1, y: KEY_HEIGHT, width: 56, height: CELL_HEIGHT },
      t("empty"),
      "faint",
      3,
      SMALL,
    );
  if (memo) figure.note = hitsNote(hits.total);
  figure.sentences.push(`${said.join("; ") || t("empty")}.`);
  for (const place of hits.places)
    figure.sentences.push(t("Hit: {key}.", { key: keyAt(entryAt(place)) }));
  return figure;
}

function drawHits(figure: Figure, { x, y, width, height }: Box, hits: Hits, place: number): void {
  const count = hits.counts.get(place);
  if (count)
    figure.small(EXIT_MARKS.cache.symbol + count, x + width / 2, y + height + 8, { ink: "hit" });
}

function lastFilled(moment: Moment, { id }: HeapObject): number[] {
  const since = lastChangeOf(moment, id);
  return since < 0 ? [] : changeOf({ ...moment, since }, id).places.slice(0, 1);
}

/** The entries that the present call, and those that wait, are about. */
function entriesInUse(moment: Moment, object: HeapObject): { now: number[]; waiting: number[] } {
  if (object.shape === "record") return { now: [], waiting: [] };
  if (object.shape !== "dict") {
    const { named, isNow, waiting } = markersOf(moment, object.id);
    const places = named.map(({ place }) => place);
    return isNow ? { now: places, waiting } : { now: [], waiting: [...places, ...waiting] };
  }
  const call = moment.stack.at(-1) ?? NONE;
  if (call === NONE || !isMemo(moment, object)) return { now: [], waiting: [] };
  const args = argsOf(moment, call).filter((value) => !isSame(value, { ref: object.id }));
  const key = args.length === 1 ? args[0] : args;
  for (let entry = 0; entry < Math.min(object.length >> 1, MAX_SEARCHED); entry++) {
    if (isSame(object.at(2 * entry), key)) return { now: [entry], waiting: [] };
  }
  return { now: [], waiting: [] };
}
