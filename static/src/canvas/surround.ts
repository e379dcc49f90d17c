/** What lies around a board: its labels, and the margin where calls off the board land. */

import type { Cell } from "../trace/events";
import type { Painting } from "./painting";
import { css, INK, LABEL, MARGIN, NOW, RETURNED } from "./palette";
import { FONT } from "./pen";
import type { Viewport } from "./viewport";

const DARK = { label: 0xaab3c2, margin: 0x2a313d };

/** In device pixels. */
export interface Gutter {
  font: number;
  left: number;
  top: number;
  margin: number;
}

export function gutterFor(rows: number, font: number, margin: number): Gutter {
  const digits = String(rows - 1).length;
  const left = Math.round(font * (0.62 * digits + 0.7));
  return { font, margin: Math.round(margin), left, top: Math.round(font * 1.45) };
}

export function drawSurround(
  context: CanvasRenderingContext2D,
  view: Viewport,
  gutter: Gutter,
  painting: Painting,
  now: Cell | null,
  dark: boolean,
): void {
  const theme = dark ? DARK : { label: LABEL, margin: MARGIN };
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.save();
  context.translate(gutter.left + gutter.margin, gutter.top + gutter.margin);
  drawLabels(context, view, gutter, now, theme.label);
  if (painting.marginFill)
    drawMargin(context, view, gutter.margin, painting.marginFill, theme.margin);
  context.restore();
}

function drawLabels(
  context: CanvasRenderingContext2D,
  view: Viewport,
  { font, left, top, margin }: Gutter,
  now: Cell | null,
  colour: number,
): void {
  const [first, last] = view.corners();
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const axis of [0, 1] as const) {
    const needed = axis === 0 ? font * 1.15 : font * (0.62 * String(last[1]).length + 0.3);
    const every = [1, 2, 5, 10, 20, 50].find((count) => count * view.cellSize >= needed) ?? 100;
    for (let index = Math.ceil(first[axis] / every) * every; index <= last[axis]; index += every) {
      const along = axis === 0 ? view.y(index + 0.5) : view.x(index + 0.5);
      if (along < 0 || along > (axis === 0 ? view.height : view.width)) continue;
      const [x, y] = axis === 0 ? [-margin - left / 2, along] : [along, -margin - top / 2];
      const isNow = every === 1 && index === now?.[axis];
      if (isNow) {
        const width = font * (0.62 * String(index).length + 0.5);
        context.fillStyle = css(NOW);
        context.fillRect(x - width / 2, y - font * 0.62, width, font * 1.2);
      }
      context.font = `${isNow ? 700 : 400} ${font}px ${FONT}`;
      context.fillStyle = css(isNow ? INK : colour);
      context.fillText(String(index), x, y + font * 0.04);
    }
  }
}

function drawMargin(
  context: CanvasRenderingContext2D,
  view: Viewport,
  margin: number,
  fillOf: (row: number, col: number) => number,
  colour: number,
): void {
  context.fillStyle = css(colour);
  context.fillRect(-margin, -margin, view.width + 2 * margin, view.height + 2 * margin);
  const span = (index: number, count: number, at: (index: number) => number, extent: number) => {
    if (index < 0) return [-margin, margin] as const;
    if (index >= count) return [extent, margin] as const;
    const start = Math.max(0, at(index));
    return [start, Math.min(extent, at(index + 1)) - start] as const;
  };
  const gap = view.cellSize > margin / 2 ? Math.ceil(margin / 16) : 0;
  for (const [row, col] of marginCells(view)) {
    const fill = fillOf(row, col);
    if (fill === MARGIN) continue;
    const [y, height] = span(row, view.rows, (index) => view.y(index), view.height);
    const [x, width] = span(col, view.cols, (index) => view.x(index), view.width);
    context.fillStyle = css(fill);
    context.fillRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
    if (fill === NOW) {
      context.strokeStyle = css(INK);
      context.lineWidth = Math.max(2, margin / 8);
      context.strokeRect(x + 2 * gap, y + 2 * gap, width - 4 * gap, height - 4 * gap);
    } else if (fill === RETURNED && gap) {
      context.fillStyle = css(INK);
      context.beginPath();
      context.arc(x + width / 2, y + height / 2, margin / 9, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** The cells just outside the board, beside the part of it that is in view. */
function* marginCells(view: Viewport): Generator<Cell> {
  const [[top, left], [bottom, right]] = view.corners();
  const sides = (first: number, last: number, count: number) => [
    ...(first === 0 ? [-1] : []),
    ...(last === count - 1 ? [count] : []),
  ];
  const outerCols = sides(left, right, view.cols);
  for (const row of sides(top, bottom, view.rows)) {
    for (let col = left; col <= right; col++) yield [row, col];
    for (const col of outerCols) yield [row, col];
  }
  for (const col of outerCols) {
    for (let row = top; row <= bottom; row++) yield [row, col];
  }
}
