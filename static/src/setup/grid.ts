/** A grid of symbols, as grid text spells it. Grids are never changed, only replaced. */

import { quoted, RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import type { Cell } from "../trace/events";

export const MAX_SIDE = 256;
export const EMPTY = ".";

export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** One symbol a cell, in reading order. */
  readonly cells: string;
}

export const indexOf = (grid: Grid, [row, col]: Cell): number => row * grid.cols + col;
export const cellOf = (grid: Grid, index: number): Cell => [
  Math.floor(index / grid.cols),
  index % grid.cols,
];
export const symbolAt = (grid: Grid, cell: Cell): string => grid.cells.charAt(indexOf(grid, cell));
export const sameCell = (a: Cell | null, b: Cell | null): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function withSymbol(grid: Grid, cell: Cell, symbol: string): Grid {
  const index = indexOf(grid, cell);
  return { ...grid, cells: grid.cells.slice(0, index) + symbol + grid.cells.slice(index + 1) };
}

export function rowsOf({ rows, cols, cells }: Grid): string[] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

export const gridText = (grid: Grid): string => rowsOf(grid).join("/");

export function numbersOf(grid: Grid, number: (symbol: string) => number): number[][] {
  return rowsOf(grid).map((row) => Array.from(row, number));
}

/** Keeps the top left corner; new cells are empty. */
export function resized(grid: Grid, rows: number, cols: number): Grid {
  const kept = rowsOf(grid).map((row) => row.slice(0, cols).padEnd(cols, EMPTY));
  return {
    rows,
    cols,
    cells: kept
      .slice(0, rows)
      .join("")
      .padEnd(rows * cols, EMPTY),
  };
}

export function checkSize(rows: number, cols: number): void {
  if (rows === 0 || cols === 0) throw new RefusalError(t("The grid is empty."));
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    const size = { rows, cols, limit: MAX_SIDE };
    throw new RefusalError(
      t("The grid is {rows} by {cols}, and the limit is {limit} by {limit}.", size),
    );
  }
}

/** Reads grid text by the same rules as the server. */
export function readGrid(text: string, symbols: string): Grid {
  const rows = text
    .split(/[\r\n/]+/)
    .map((row) => row.trim())
    .filter(Boolean);
  const widths = rows.map((row) => row.length);
  checkSize(
    rows.length,
    widths.reduce((a, b) => Math.max(a, b), 0),
  );
  for (const [row, line] of rows.entries()) checkSymbols(line, row, symbols);
  const share = (width: number) => widths.filter((other) => other === width).length;
  const usual = widths.reduce((a, b) => (share(b) > share(a) ? b : a));
  const row = widths.findIndex((width) => width !== usual);
  if (row >= 0) {
    const facts = { row, found: widths[row] ?? 0, usual };
    throw new RefusalError(t("Row {row} is {found} wide, but the grid is {usual} wide.", facts));
  }
  return { rows: rows.length, cols: usual, cells: rows.join("").toUpperCase() };
}

function checkSymbols(line: string, row: number, symbols: string): void {
  const allowed = symbols + symbols.toLowerCase();
  for (const [col, symbol] of [...line].entries()) {
    if (allowed.includes(symbol)) continue;
    throw new RefusalError(
      t("Row {row}, column {col} holds {symbol}, which is not one of: {symbols}", {
        row,
        col,
        symbol: quoted(symbol),
        symbols: [...symbols].join(" "),
      }),
    );
  }
}

export function readCell(text: string, grid: Grid, setting: string): Cell {
  const found = /^[( ]*(-?\d{1,9}) *, *(-?\d{1,9})[) ]*$/.exec(text.normalize("NFKC"));
  if (!found) {
    throw new RefusalError(
      t("{setting} must be a row and a column, such as 0,2, not {value}.", {
        setting,
        value: quoted(text),
      }),
    );
  }
  const [row, col] = [Number(found[1]), Number(found[2])];
  if (row >= 0 && row < grid.rows && col >= 0 && col < grid.cols) return [row, col];
  throw new RefusalError(
    t(
      "{setting} {row},{col} is off the grid: rows go from 0 to {last_row}, and columns from 0 to {last_col}.",
      { setting, row, col, last_row: grid.rows - 1, last_col: grid.cols - 1 },
    ),
  );
}

const symbolCounts = new WeakMap<Grid, Map<string, number>>();

/** Cached, since counters ask in every frame and a grid may have 65,536 cells. */
export function countOf(grid: Grid, symbol: string): number {
  const counts = symbolCounts.get(grid) ?? new Map<string, number>();
  const count = counts.get(symbol) ?? grid.cells.split(symbol).length - 1;
  symbolCounts.set(grid, counts.set(symbol, count));
  return count;
}
