/** Draws what a question puts on the board. */

import type { Cell } from "../trace/events";
import type { CellNote } from "./note";
import { LIT, MINE, OPEN, RIGHT } from "./palette";
import type { Pen } from "./pen";

const COLOURS = { offered: LIT, chosen: LIT, right: RIGHT, wrong: MINE };

export function drawNotes(pen: Pen, notes: readonly CellNote[]): void {
  for (const { cell, tone, text, tint } of notes) {
    const colour = COLOURS[tone];
    if (tint) pen.tint(cell, colour, tint);
    else if (tone !== "offered") pen.ring(cell, 1, 0.09, colour);
    if (!text) continue;
    const size = Math.max(Math.min(0.5, 30 / pen.cellSize), 18 / pen.cellSize);
    const offset: Cell = [Math.min(size / 2 - 0.48, 0), Math.max(0.48 - size / 2, 0)];
    pen.dot(cell, { size: size * 1.12, colour: OPEN, offset });
    pen.dot(cell, { size, colour, offset });
    pen.text(cell, text, { size: size * Math.min(0.72, 1.2 / text.length), colour: OPEN, offset });
  }
}
