/** What the queens' one array holds, and who attacks whom. */

import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";

export const FREE = 0;
export const QUEEN = 1;
export const BLOCKED = 2;

export const boardAt = (cursor: Cursor, [row, col]: Cell): number => cursor.valueAt(0, row, col);

/** The row that a call is to fill. */
export const rowOf = ({ log }: Cursor, call: number): number => Number(log.args(call));

/** In reading order. */
export function squaresWith(cursor: Cursor, value: number): Cell[] {
  const { rows, cols } = cursor;
  const squares = Array.from({ length: rows * cols }, (_, at): Cell => {
    return [Math.floor(at / cols), at % cols];
  });
  return squares.filter((square) => boardAt(cursor, square) === value);
}

export const queensOn = (cursor: Cursor): Cell[] => squaresWith(cursor, QUEEN);

export function attacks(queen: Cell, square: Cell): boolean {
  const [down, across] = [Math.abs(square[0] - queen[0]), Math.abs(square[1] - queen[1])];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/**
 * One queen that attacks a square. Those in the rows above come first, and of them one that is not
 * to the right, so that a square that a test has refused is blamed on a queen that it looks at.
 */
export function attackerOf(queens: readonly Cell[], square: Cell): Cell | null {
  const all = queens.filter((queen) => attacks(queen, square));
  const above = all.filter(([row]) => row < square[0]);
  return above.find(([, col]) => col <= square[1]) ?? above[0] ?? all[0] ?? null;
}

/** The pairs that attack each other, which only a bug puts on the board. */
export function clashesAmong(queens: readonly Cell[]): [Cell, Cell][] {
  return queens.flatMap((queen, at) =>
    queens
      .slice(0, at)
      .filter((other) => attacks(other, queen))
      .map((other): [Cell, Cell] => [other, queen]),
  );
}
