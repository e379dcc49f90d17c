/** One chart of the plot, as SVG. A is a solid line with discs, and B a dashed one with squares. */

import { grouped, t } from "../../../base/i18n";
import { SIDE_NAMES } from "./config";
import type { Point } from "./growth";
import { countScale, rangeScale, widestLabel } from "./scales";

export type Measure = "calls" | "depth";

/** In pixels. `em` is the size of the chart's text. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A point without a number is marked in a row of its own, above the scale. */
export function chartOf(points: Point[], measure: Measure, isLog: boolean, room: Room): Element[] {
  const { width, height, em } = room;
  const counts = points.flatMap((point) => point.counts);
  const values = counts.flatMap((count) => (count?.status === "done" ? [count[measure]] : []));
  const up = countScale(Math.max(1, ...values), isLog);
  const [from, to] = [points[0]?.n ?? 0, points.at(-1)?.n ?? 0];
  const digit = 0.62 * em;
  const left = widestLabel(up.ticks) * digit + em;
  const right = width - (widestLabel(values) + 3) * digit - em;
  const gapRows = ([0, 1] as const).filter((side) =>
    points.some(({ counts: { [side]: count } }) => count && count.status !== "done"),
  );
  const [top, bottom] = [em * (1 + 1.3 * gapRows.length), height - 2 * em];
  const along = rangeScale(from, to, (right - left) / ((widestLabel([to]) + 3) * digit));
  const x = (n: number) => left + along.share(n) * (right - left);
  const y = (value: number) => bottom - up.share(value) * (bottom - top);
  const text = (look: string, atX: number, atY: number, words: string) =>
    shape("text", { class: look, x: atX, y: atY + 0.35 * em }, words);

  const axes = [
    ...up.ticks.flatMap((tick) => [
      shape("path", { class: "rule", d: `M${left} ${y(tick)}H${right}` }),
      text("up", left - 0.6 * em, y(tick), grouped(tick)),
    ]),
    ...along.ticks.map((tick) => text("along", x(tick), bottom + 1.1 * em, grouped(tick))),
    text("along name", width - em, bottom + 1.1 * em, "n"),
  ];
  const markSize = Math.min(0.7 * em, (0.65 * (right - left)) / points.length);
  const labelled: [x: number, y: number][] = [];
  // B goes first, so that where the two agree A's discs lie inside B's squares.
  const series = ([1, 0] as const).map((side) => {
    const name = SIDE_NAMES[side];
    const marks: Element[] = [];
    let [path, isBroken] = ["", true];
    let last: [n: number, value: number] | null = null;
    for (const {
      n,
      counts: { [side]: count },
    } of points) {
      if (count?.status === "done") {
        const value = count[measure];
        path += `${isBroken ? "M" : "L"}${x(n)} ${y(value)}`;
        const mark = markOf(side, x(n), y(value), markSize);
        mark.append(shape("title", {}, `${name}, n = ${grouped(n)}: ${grouped(value)}`));
        marks.push(mark);
        last = [n, value];
      } else if (count) {
        const row = em * (0.6 + 1.3 * gapRows.indexOf(side));
        const mark = text("along gap", x(n), row, count.status === "failed" ? "✕" : "↑");
        mark.append(shape("title", {}, `${name}, n = ${grouped(n)}: ${gapWord(count.status)}`));
        marks.push(mark);
      }
      isBroken = count?.status !== "done";
    }
    if (gapRows.includes(side))
      marks.push(text("up end", left - 0.6 * em, em * (0.6 + 1.3 * gapRows.indexOf(side)), name));
    if (last) {
      const [atX, atY] = [x(last[0]) + 0.7 * em, Math.min(y(last[1]), bottom - 0.3 * em)];
      const [otherX = 0, otherY = -em] = labelled[0] ?? [];
      const collides = Math.abs(otherY - atY) < 1.1 * em && Math.abs(otherX - atX) < 5 * em;
      const goesUp = atY <= otherY ? otherY > top + em : otherY > bottom - 1.5 * em;
      const place = collides ? otherY + (goesUp ? -1.1 : 1.1) * em : atY;
      labelled.push([atX, place]);
      marks.push(text("end", atX, place, `${name} ${grouped(last[1])}`));
    }
    const line = shape("path", { class: "curve", d: path });
    return shape("g", { class: `series-${name.toLowerCase()}` }, line, ...marks);
  });
  return [...axes, ...series];
}

function markOf(side: 0 | 1, x: number, y: number, size: number): Element {
  if (side === 0) return shape("circle", { class: "mark", cx: x, cy: y, r: 0.3 * size });
  const corner = { x: x - size / 2, y: y - size / 2 };
  return shape("rect", { class: "mark", ...corner, width: size, height: size });
}

export const gapWord = (status: string): string =>
  status === "failed" ? t("failed") : t("cut off");
