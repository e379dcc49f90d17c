/** How a puzzle says what a board looks like. Layers are drawn in the order given here. */

import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import type { Pen } from "./pen";

/** The present call's place, which glides from cell to cell. */
export interface Runner {
  at: Cell;
  /** Radians, clockwise from pointing right. */
  heading: number;
}

export interface Painting {
  /** The array's name, when the board is shown as the program holds it. */
  caption?: string;
  /** If it is smaller than the run's largest board. */
  size?: { rows: number; cols: number };
  fill(row: number, col: number): number;
  /**
   * A promise that, while `look` is the same, fills change only at the present cell and at cells
   * that the cursor's events call, leave or write. Without it, every frame fills every cell.
   */
  follows?: { cursor: Cursor; look: string };
  /** Threads, drawn under the marks. Left out when cells are too small to show them. */
  under?(pen: Pen, runner: Runner | null): void;
  /** Called for each cell in view, if cells are large enough to hold a mark. */
  mark(pen: Pen, cell: Cell, fill: number): void;
  over?(pen: Pen, runner: Runner | null): void;
  /** On a heat map, in the place of `over`: what to steer by, kept clear of the cells' numbers. */
  landmarks?(pen: Pen): void;
  /** For a puzzle whose calls can fall off the board: the fill of a cell just outside it. */
  marginFill?(row: number, col: number): number;
}
