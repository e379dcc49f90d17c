/** What is drawn around a strip: its markers, its brackets and a swap's arrow. */

import { t } from "../../base/i18n";
import { CELL_HEIGHT, type Figure, INKS, type Point, SMALL, widthOf } from "./figure";
import type { Markers } from "./markers";
import type { Range } from "./ranges";
import { GAP, slotOf } from "./window";

const LANE = 13;
const POINTER = 8;
/** Brackets begin under this many lanes of markers, so that they stay still as markers meet. */
const USUAL_LANES = 2;
const BRACKET_PITCH = 8;
const MAX_BRACKETS = 10;

/** Where the places of an array are across the picture. Strips one under another share their slots. */
export class Columns {
  constructor(
    private readonly slots: number[],
    readonly left: number,
    readonly width: number,
    private readonly offset: number,
    readonly length: number,
  ) {}

  part(offset: number, length: number): Columns {
    return new Columns(this.slots, this.left, this.width, offset, length);
  }

  /** The left edge of a place, or of the gap that hides it. */
  x(place: number): number {
    return this.left + slotOf(this.slots, this.offset + place) * this.width;
  }

  middle(place: number): number {
    return this.x(place) + this.width / 2;
  }

  get edges(): [number, number] {
    return [this.x(0), this.x(Math.max(0, this.length - 1)) + this.width];
  }

  get cells(): { place: number; x: number }[] {
    if (!this.length) return [];
    const [first = 0, last = 0] = [0, this.length - 1].map((at) =>
      slotOf(this.slots, this.offset + at),
    );
    return this.slots.slice(first, last + 1).map((shown, at) => ({
      place: shown === GAP ? GAP : shown - this.offset,
      x: this.left + (first + at) * this.width,
    }));
  }
}

/** Returns where the next thing may begin. A strip with no index numbers `showsValues`. */
export function drawMarkers(
  figure: Figure,
  columns: Columns,
  { named, isNow }: Markers,
  top: number,
  showsValues: boolean,
  keepsRoom: boolean,
): number {
  const ink = isNow ? "now" : "waiting";
  const lanes: [number, number][][] = [];
  const labels = new Map<number, string[]>();
  for (const { name, place, value } of named) {
    const isInside = place >= 0 && place < columns.length;
    const text = value !== null && (showsValues || !isInside) ? `${name}=${value}` : name;
    const near = Math.max(-1, Math.min(place, columns.length));
    labels.set(near, [...(labels.get(near) ?? []), text]);
  }
  for (const [place, names] of labels) {
    const isInside = place >= 0 && place < columns.length;
    const x = isInside ? columns.middle(place) : columns.edges[place < 0 ? 0 : 1];
    if (isInside)
      figure.line(
        [
          [x, top + POINTER],
          [x, top + 1],
        ],
        { ink, width: 2, heads: "end" },
      );
    const [first = "", ...rest] = names;
    for (const text of rest.length ? [first, rest.join(",")] : [first]) {
      const half = widthOf(text, SMALL) / 2 + 2;
      const centre = Math.max(x, half);
      const isFree = (lane: [number, number][]) =>
        lane.every(([from, to]) => to <= centre - half || from >= centre + half);
      if (!lanes.some(isFree)) lanes.push([]);
      const lane = lanes.findIndex(isFree);
      lanes[lane]?.push([centre - half, centre + half]);
      figure.small(text, x, top + POINTER + (lane + 0.5) * LANE, { ink });
    }
  }
  return top + POINTER + Math.max(lanes.length, keepsRoom ? USUAL_LANES : 0) * LANE;
}

export function drawBrackets(figure: Figure, columns: Columns, ranges: Range[], top: number): void {
  const shown = ranges.filter((_, at) => at === 0 || at > ranges.length - MAX_BRACKETS);
  for (const [row, { start, end, standing }] of shown.entries()) {
    const y = top + 6 + row * BRACKET_PITCH;
    const ink = INKS[standing];
    if (start >= end) {
      const x = start < columns.length ? columns.x(Math.max(0, start)) : columns.edges[1];
      figure.small(t("empty"), x, y + 2, { ink });
      continue;
    }
    const [left, right] = [columns.x(start) + 3, columns.x(end - 1) + columns.width - 3];
    const points: Point[] = [
      [left, y - 5],
      [left, y],
      [right, y],
      [right, y - 5],
    ];
    figure.line(points, {
      ink,
      width: standing === "now" ? 3.5 : 2,
      isDashed: standing === "returned",
    });
  }
}

/** Over the first strip it clears the index numbers. Other strips have only the room between rows. */
export function drawSwap(
  figure: Figure,
  columns: Columns,
  [first, second]: [number, number],
  top: number,
  isFirst: boolean,
): void {
  const [from, to] = [columns.middle(first) + 9, columns.middle(second) - 9];
  const [y, rise] = isFirst ? [top - 2, -32] : [top + CELL_HEIGHT + 2, 20];
  const points: Point[] = [
    [from, y],
    [(from + to) / 2, y + rise],
    [to, y],
  ];
  figure.line(points, { ink: "now", width: 2, isCurved: true, heads: "both" });
}
