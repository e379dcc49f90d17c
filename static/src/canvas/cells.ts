/** Draws a painting's cells on a canvas. */

import type { Cell } from "../trace/events";
import { Fills } from "./fills";
import type { Painting, Runner } from "./painting";
import { css, GRID_LINE } from "./palette";
import { Pen } from "./pen";
import type { Viewport } from "./viewport";

/** In CSS pixels. Below it a cell is a plain patch of colour. */
const MIN_MARKED_CELL = 9;

export function drawCells(
  context: CanvasRenderingContext2D,
  view: Viewport,
  pixelRatio: number,
  painting: Painting,
  runner: Runner | null,
  fills = fillsOf(painting, ...view.corners()),
): Pen {
  const pen = new Pen(context, view, pixelRatio);
  fillCells(context, view, fills);
  if (pen.cellSize >= MIN_MARKED_CELL) {
    const [[top, left], [bottom, right]] = view.corners();
    const line = Math.max(1, Math.floor(pixelRatio));
    context.fillStyle = css(GRID_LINE);
    context.globalAlpha = 0.6;
    for (let row = top + 1; row <= bottom; row++)
      context.fillRect(0, view.y(row), view.width, line);
    for (let col = left + 1; col <= right; col++)
      context.fillRect(view.x(col), 0, line, view.height);
    context.globalAlpha = 1;
    painting.under?.(pen, runner);
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        painting.mark(pen, [row, col], painting.fill(row, col));
      }
    }
  }
  painting.over?.(pen, runner);
  return pen;
}

let stamp: CanvasRenderingContext2D | null = null;

export function fillsOf(painting: Painting, first: Cell, last: Cell): Fills {
  const fills = new Fills();
  fills.update(painting, first, last);
  return fills;
}

export const imageOf = ({ pixels, width }: Fills): ImageData => new ImageData(pixels, width);

/** Stretching one pixel a cell costs hardly more for many cells than for few. */
function fillCells(context: CanvasRenderingContext2D, view: Viewport, fills: Fills): void {
  const [[top, left], [bottom, right]] = view.corners();
  stamp ??= document.createElement("canvas").getContext("2d");
  if (!stamp) return;
  resizeCanvas(stamp.canvas, fills.width, fills.height);
  stamp.putImageData(imageOf(fills), 0, 0);
  const [x, y] = [view.x(left), view.y(top)];
  context.imageSmoothingEnabled = view.cellSize < 1;
  context.drawImage(stamp.canvas, x, y, view.x(right + 1) - x, view.y(bottom + 1) - y);
}

/** Setting a size, even the same one, throws the canvas's buffer away. */
export function resizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
