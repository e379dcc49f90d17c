/** Repaints a board by how many times each cell has been entered. */

import type { Cursor } from "../trace/cursor";
import type { Painting } from "./painting";
import { INK, OPEN } from "./palette";

/** Light to dark, so that it reads without colour too. src/panels/board/board.css repeats its ends. */
const RAMP = [0xfdeccd, 0xfbd39a, 0xf7b267, 0xee8a45, 0xd9602f, 0xb03a2e, 0x7d2233];
const FIRST_DARK = 4;

/** The top of the scale. It is never so low that a second visit looks extreme. */
export function mostVisits(cursor: Cursor): number {
  let most = 4;
  for (let row = 0; row < cursor.rows; row++) {
    for (let col = 0; col < cursor.cols; col++) most = Math.max(most, cursor.visits(row, col));
  }
  return most;
}

export function heated(painting: Painting, cursor: Cursor): Painting {
  const most = mostVisits(cursor);
  // The root keeps rarely visited cells apart, where a few have most of the visits.
  const grade = (visits: number) =>
    Math.round(Math.sqrt((visits - 1) / (most - 1)) * (RAMP.length - 1));
  return {
    ...painting,
    fill(row, col) {
      const visits = cursor.visits(row, col);
      return (visits && RAMP[grade(visits)]) || painting.fill(row, col);
    },
    follows: painting.follows && { cursor, look: `${painting.follows.look} heat ${most}` },
    under: undefined,
    mark(pen, cell, fill) {
      const visits = cursor.visits(...cell);
      // Every number on a heat map is such a count.
      if (!visits) return pen.withoutText(() => painting.mark(pen, cell, fill));
      const text = String(visits);
      const colour = grade(visits) >= FIRST_DARK ? OPEN : INK;
      pen.text(cell, text, { size: Math.min(0.5, 1.4 / text.length), colour });
    },
    over(pen) {
      painting.landmarks?.(pen);
      const now = cursor.focus;
      if (now && cursor.contains(...now)) pen.ring(now, 1, 0.08, INK);
    },
  };
}
