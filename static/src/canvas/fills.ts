/** The fills of the cells in view, one pixel a cell. A step repaints only the cells it touches. */

import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import { presentCell } from "../trace/frames";
import { closes, opens, writes } from "../trace/log";
import type { Painting } from "./painting";

/** Over a longer move, painting every cell is as quick as reading the events. */
const MAX_FOLLOWED_STEPS = 5000;

interface Painted {
  cursor: Cursor;
  step: number;
  look: string;
  now: Cell | null;
}

export class Fills {
  /** RGBA, row by row. */
  pixels = new Uint8ClampedArray(4);
  width = 1;
  height = 1;
  private painted: Painted | null = null;

  /** Returns the cells that were repainted, some perhaps off the board; or null if all were. */
  update(painting: Painting, [top, left]: Cell, [bottom, right]: Cell): Cell[] | null {
    const { follows, fill } = painting;
    const before = this.painted;
    const after = follows && {
      cursor: follows.cursor,
      step: follows.cursor.step,
      look: `${follows.look} ${[top, left, bottom, right]}`,
      now: presentCell(follows.cursor),
    };
    this.painted = after ?? null;
    const touched = before && after ? touchedBetween(before, after) : null;
    [this.width, this.height] = [right - left + 1, bottom - top + 1];
    const bytes = 4 * this.width * this.height;
    if (this.pixels.length !== bytes) this.pixels = new Uint8ClampedArray(bytes);
    const words = new DataView(this.pixels.buffer);
    const paint = (row: number, col: number) =>
      words.setInt32(4 * ((row - top) * this.width + col - left), (fill(row, col) << 8) | 0xff);

    for (const [row, col] of touched ?? []) {
      if (row >= top && row <= bottom && col >= left && col <= right) paint(row, col);
    }
    for (let row = top; !touched && row <= bottom; row++) {
      for (let col = left; col <= right; col++) paint(row, col);
    }
    return touched;
  }
}

/** Null when it cannot be told. At the same step, something other than the run asked for a frame. */
function touchedBetween(before: Painted, after: Painted): Cell[] | null {
  const distance = Math.abs(after.step - before.step);
  const isSameRun = before.cursor === after.cursor && before.look === after.look;
  if (!isSameRun || distance === 0 || distance > MAX_FOLLOWED_STEPS) return null;
  const { log } = after.cursor;
  const cells = [before.now, after.now];
  const first = Math.min(before.step, after.step);
  for (let index = first; index < first + distance; index++) {
    const kind = log.kind(index);
    if (opens(kind) || writes(kind)) cells.push(log.cell(index));
    else if (closes(kind)) cells.push(log.cell(log.owner(index)));
    else if (kind === "splice") cells.push(after.cursor.worklist?.moveAt(index)?.cell ?? null);
  }
  return cells.filter((cell) => cell !== null);
}
