/** Changes to a maze. One symbol a cell, so a cell is never both a wall and an end. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { cellOf, EMPTY, type Grid, resized, symbolAt, withSymbol } from "../../setup/grid";
import type { Cell } from "../../trace/events";

export const WALL = "#";
export const START = "S";
export const EXIT = "E";
export const BOTH = "$";

export type End = typeof START | typeof EXIT;

export function endOf(grid: Grid, end: End): Cell {
  return cellOf(grid, Math.max(grid.cells.indexOf(end), grid.cells.indexOf(BOTH)));
}

export function endAt(grid: Grid, cell: Cell): End | null {
  const symbol = symbolAt(grid, cell);
  if (symbol === START || symbol === BOTH) return START;
  return symbol === EXIT ? EXIT : null;
}

/** An end that lands on a wall takes its place. */
export function moveEnd(grid: Grid, end: End, to: Cell): Grid {
  const [start, exit] = end === START ? [to, endOf(grid, EXIT)] : [endOf(grid, START), to];
  return placeEnds(grid, start, exit);
}

export function paint(grid: Grid, cell: Cell, symbol: string): Grid {
  return endAt(grid, cell) ? grid : withSymbol(grid, cell, symbol);
}

/** An end that would fall off moves to the nearest cell that is left. */
export function resizeMaze(grid: Grid, rows: number, cols: number): Grid {
  const kept = (end: End): Cell => {
    const [row, col] = endOf(grid, end);
    return [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  };
  return placeEnds(resized(grid, rows, cols), kept(START), kept(EXIT));
}

export function checkEnds(grid: Grid): void {
  for (const end of [START, EXIT]) {
    const [first, second] = [...grid.cells.matchAll(new RegExp(`[${end}${BOTH}]`, "g"))].map(
      (found) => String(cellOf(grid, found.index)),
    );
    if (!first) {
      throw new RefusalError(
        end === START
          ? t("The maze has no start. Mark one cell with S.")
          : t("The maze has no exit. Mark one cell with E."),
      );
    }
    if (second) {
      const facts = { symbol: end, first, second };
      throw new RefusalError(
        t("The maze has {symbol} at both {first} and {second}. Keep one.", facts),
      );
    }
  }
}

function placeEnds(grid: Grid, start: Cell, exit: Cell): Grid {
  const bare = { ...grid, cells: grid.cells.replace(/[SE$]/g, EMPTY) };
  const started = withSymbol(bare, start, START);
  return withSymbol(started, exit, symbolAt(started, exit) === START ? BOTH : EXIT);
}
