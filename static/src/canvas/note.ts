/** A mark that a question puts on a cell or a line. */

import type { Cell } from "../trace/events";

export interface Note {
  tone: "offered" | "chosen" | "right" | "wrong";
  text: string;
}

export interface CellNote extends Note {
  cell: Cell;
  /** How strongly to tint the cell, from 0 to 1. */
  tint?: number;
}
