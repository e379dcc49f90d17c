/** An array or a string as a row of cells, with its slices in rows under it. */

import { t } from "../../base/i18n";
import { anchorOf, hasDescendants } from "./anchors";
import { CELL_HEIGHT, Figure, GAP_TEXT, INKS, SMALL, TINTS, type Tone } from "./figure";
import { type Held, standingOf, titleOf } from "./holders";
import { itemText } from "./item-text";
import type { Moment } from "./moment";
import { END_GAP, LABEL_ROOM, rowsOf, type Strip, stripsOf } from "./strip-layout";
import { type Columns, drawBrackets, drawMarkers, drawSwap } from "./strip-marks";
import { GAP } from "./window";

const MAX_STRIPS = 16;
const MAX_ROWS = 8;
const ROW_GAP = 5;
const INDEX_HEIGHT = 11;
/** Over the first row: the index numbers, and a swap's arrow. */
const TOP = 20;

/** `family` is the first array, if it is still held, and what has been made from it. */
export function stripFigure(moment: Moment, family: Held[], width: number): Figure {
  const figure = new Figure();
  const strips = stripsOf(
    moment,
    family.filter((_, at) => at === 0 || at > family.length - MAX_STRIPS),
  );
  const root = anchorOf(moment, family[0]?.object.id ?? 0).root;
  const hasLabels = strips.length > 1 || hasDescendants(moment, root);
  const all = rowsOf(moment, strips, width, hasLabels ? LABEL_ROOM : 0);
  const rows = all.filter((_, at) => at === 0 || at > all.length - MAX_ROWS);
  let y = TOP;
  for (const [number, row] of rows.entries()) {
    if (number === 1 && rows.flat().length < family.length) {
      figure.small("⋮", LABEL_ROOM + 16, y + 4);
      y += 13;
    }
    if (number && row[0]?.isNumbered) y += INDEX_HEIGHT;
    for (const { strip, columns, label, isNumbered } of row) {
      const { held, change, markers, ranges } = strip;
      const isFirst = strip === strips[0];
      drawCells(figure, moment, strip, columns, y, isNumbered, hasLabels);
      const style = { ink: INKS[standingOf(held)], align: label.align, maxWidth: LABEL_ROOM - 6 };
      if (hasLabels) figure.small(label.text, label.x, y + CELL_HEIGHT / 2, style);
      if (change.swap) drawSwap(figure, columns, change.swap, y, isFirst);
      const under = drawMarkers(
        figure,
        columns,
        markers,
        y + CELL_HEIGHT,
        !isNumbered,
        ranges.length > 0,
      );
      drawBrackets(figure, columns, ranges, under);
      describe(figure, moment, strip, columns);
    }
    y = Math.max(y + CELL_HEIGHT, figure.height) + ROW_GAP;
  }
  return figure;
}

function drawCells(
  figure: Figure,
  moment: Moment,
  { held, length, change, ranges, markers }: Strip,
  part: Columns,
  y: number,
  isNumbered: boolean,
  hasLabels: boolean,
): void {
  const { object } = held;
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
    const box = { x: x + before, y, width: part.width - before - after, height: CELL_HEIGHT };
    const middle = x + part.width / 2;
    if (place === GAP) figure.text(GAP_TEXT, middle, y + CELL_HEIGHT / 2, { ink: "muted" });
    else figure.cell(box, object.isFreed ? "✗" : itemText(moment, object, place), toneOf(place), 1);
    if (isNumbered && place !== GAP) figure.small(String(place), middle, y - 7, { size: 11 });
  }
}

function describe(figure: Figure, moment: Moment, strip: Strip, columns: Columns): void {
  const { held, markers, ranges, change } = strip;
  const { sentences } = figure;
  const { object } = held;
  const items = columns.cells.map(({ place }) =>
    place === GAP ? GAP_TEXT : itemText(moment, object, place),
  );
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
