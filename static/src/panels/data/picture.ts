/** Paints the views of a cursor into any canvas. Load it with `import()`. */

import type { Cursor } from "../../trace/cursor";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Look {
  isDark?: boolean;
  /** The size of ordinary text, in the canvas's units. */
  rem?: number;
}

/** The height that the views would like at a width. It is the same at every step of a run. */
export function dataHeight(_cursor: Cursor, _width: number, rem = 16): number {
  return 14 * rem;
}

/** Paints no background, and nothing outside the rectangle. */
export function paintData(
  _context: CanvasRenderingContext2D,
  _cursor: Cursor,
  _rectangle: Rectangle,
  _look: Look = {},
): void {}
