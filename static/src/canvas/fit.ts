/** Fits a board and its surround into a space. Lengths are in device pixels. */

import type { Painting } from "./painting";
import { type Gutter, gutterFor } from "./surround";
import type { Viewport } from "./viewport";

const MAX_CELL_REM = 6;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Fitted {
  gutter: Gutter;
  surround: Box;
  cells: Box;
  captionY: number;
}

export function fitBoard(
  view: Viewport,
  { rows, cols }: { rows: number; cols: number },
  painting: Painting,
  { width, height, rem }: { width: number; height: number; rem: number },
): Fitted {
  const captionHeight = painting.caption ? 1.5 * rem : 0;
  const roughCell = Math.min(width / (cols + 2), height / (rows + 2));
  const margin = Math.max(0.6 * rem, Math.min(0.5 * roughCell, 1.8 * rem));
  const font = Math.round(rem * (roughCell > 1.8 * rem ? 0.9 : 0.75));
  const gutter = gutterFor(rows, font, painting.marginFill ? margin : 0);
  const { left, top, margin: edge } = gutter;
  const border = Math.round(rem / 8);
  const frame = { width: left + 2 * edge + border, height: top + 2 * edge + border };
  const spare = { width: width - frame.width, height: height - frame.height - captionHeight };
  view.fit(rows, cols, spare.width, spare.height, MAX_CELL_REM * rem);

  const x = Math.round((spare.width - view.width) / 2);
  const y = Math.round((spare.height - view.height) / 2 + captionHeight);
  return {
    gutter,
    surround: { x, y, width: view.width + frame.width, height: view.height + frame.height },
    cells: { x: x + left + edge, y: y + top + edge, width: view.width, height: view.height },
    captionY: y - captionHeight,
  };
}
