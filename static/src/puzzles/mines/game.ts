/** The game around the traced click: the board that earlier moves left, and who has won. */

import type { Setup } from "../../setup/editor";
import { cellOf, countOf, type Grid, indexOf, readCell } from "../../setup/grid";
import type { Cell } from "../../trace/events";
import type { Scene } from "../display";

export const MINE_SYMBOL = "*";
export const HIDDEN = -1;
export const FLAG = -2;
export const MINE = 9;

const MOVE_SEPARATOR = "_";
const FLAG_PREFIX = "f";

export interface Move {
  cell: Cell;
  flag: boolean;
}

export type Result = "playing" | "won" | "lost";

export interface Position {
  /** The `shown` array before the present click, flat. */
  shown: Int8Array;
  result: Result;
  /** The cell that Play opens. */
  click: Cell;
}

export function readMoves(text: string, grid: Grid): Move[] {
  const parts = text.split(MOVE_SEPARATOR).filter(Boolean);
  return parts.map((part) => {
    const flag = part.startsWith(FLAG_PREFIX);
    return { flag, cell: readCell(flag ? part.slice(1) : part, grid, "moves") };
  });
}

export function writeMoves(moves: Move[]): string {
  return moves.map(({ cell, flag }) => `${flag ? FLAG_PREFIX : ""}${cell}`).join(MOVE_SEPARATOR);
}

export function neighbours(grid: Grid, index: number): number[] {
  const [row, col] = cellOf(grid, index);
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, grid.rows - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, grid.cols - 1); c++) {
      if (r !== row || c !== col) found.push(r * grid.cols + c);
    }
  }
  return found;
}

export const isMine = (grid: Grid, index: number): boolean => grid.cells[index] === MINE_SYMBOL;

export const mineCount = (grid: Grid): number => countOf(grid, MINE_SYMBOL);

export function resultOf(grid: Grid, shownAt: (index: number) => number): Result {
  let result: Result = "won";
  let opened = false;
  for (let index = 0; index < grid.cells.length; index++) {
    const value = shownAt(index);
    if (value === MINE) return "lost";
    if (value >= 0) opened = true;
    else if (!isMine(grid, index)) result = "playing";
  }
  return opened ? result : "playing";
}

const games = new WeakMap<Setup, Position>();

export function gameOf(setup: Setup): Position {
  const game = games.get(setup) ?? replay(setup);
  games.set(setup, game);
  return game;
}

function replay({ grid, options }: Setup): Position {
  const shown = new Int8Array(grid.cells.length).fill(HIDDEN);
  const moves = readMoves(options.moves ?? "", grid);
  for (const { cell, flag } of moves) {
    const index = indexOf(grid, cell);
    if (!flag) open(grid, shown, index);
    else if (shown[index] === HIDDEN) shown[index] = FLAG;
    else if (shown[index] === FLAG) shown[index] = HIDDEN;
  }
  const result = resultOf(grid, (index) => shown[index] ?? HIDDEN);
  // Once the game is over, Play must not open anything more.
  const spent = result === "playing" ? undefined : moves.at(-1)?.cell;
  const click = options.click ? readCell(options.click, grid, "click") : spent;
  return { shown, result, click: click ?? suggestedClick(grid, shown) };
}

/** Opens the same cells as the traced `reveal`, with no trace: earlier moves are only a board. */
function open(grid: Grid, shown: Int8Array, first: number): void {
  const waiting = [first];
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    if (shown[index] !== HIDDEN) continue;
    shown[index] = isMine(grid, index) ? MINE : countAround(grid, index);
    if (shown[index] === 0) waiting.push(...neighbours(grid, index));
  }
}

function countAround(grid: Grid, index: number): number {
  return neighbours(grid, index).filter((near) => isMine(grid, near)).length;
}

/** The first hidden cell that floods, or else the first that is safe. */
function suggestedClick(grid: Grid, shown: Int8Array): Cell {
  const isSafe = (value: number, index: number) => value === HIDDEN && !isMine(grid, index);
  const floods = shown.findIndex((value, at) => isSafe(value, at) && countAround(grid, at) === 0);
  return cellOf(grid, Math.max(0, floods >= 0 ? floods : shown.findIndex(isSafe)));
}

/** What `shown` holds for a hidden cell. */
export const hiddenValue = ({ options }: Setup): number =>
  options.bug === "zero-means-hidden" ? 0 : HIDDEN;

/** What the player sees. Where 0 also means hidden, only the calls can tell the two apart. */
export function seenIn({ setup, cursor }: Scene): (row: number, col: number) => number {
  const zeroMayHide = hiddenValue(setup) === 0;
  return (row, col) => {
    const value = cursor.valueAt(0, row, col);
    return zeroMayHide && value === 0 && !cursor.visits(row, col) ? HIDDEN : value;
  };
}

export const isPeeking = ({ switches, revealing }: Scene<"peek">): boolean =>
  Boolean(switches.peek || revealing);
