/** How a program's own arrays look: each value as text, on the colour that the legend gives it. */

import type { Painting } from "../../../canvas/painting";
import * as colours from "../../../canvas/palette";
import { ringPresentCell, threadOf } from "../../../puzzles/common";
import type { Scene } from "../../../puzzles/display";
import type { Cell } from "../../../trace/events";
import { presentCell } from "../../../trace/frames";
import { boardsOf, type Look, labelOf, lookKey, sizeKey } from "./legend";

const FILLS: Record<Look, number> = {
  open: colours.OPEN,
  wall: colours.WALL,
  marked: colours.RETURNED,
  hidden: colours.HIDDEN,
  mine: colours.MINE,
};
export const MAX_PANES = 2;

/** The numbers of the boards on show. */
export function shownBoards({ cursor, setup }: Scene): number[] {
  const all = [...cursor.header.boards.keys()];
  const chosen = all.filter((board) => setup.options[`hide.${board}`] !== "1");
  return (chosen.length ? chosen : all).slice(0, MAX_PANES);
}

export function lookAt({ cursor, setup }: Scene, board: number, value: number): Look {
  const chosen = setup.options[lookKey(board, value)] ?? "";
  if (Object.hasOwn(FILLS, chosen)) return chosen as Look;
  if (setup.options[sizeKey(board)]) return "open";
  return boardsOf(cursor)[board]?.looks.get(value) ?? "open";
}

function sizeOf({ cursor, setup }: Scene, board: number): Painting["size"] {
  const [rows = 0, cols = 0] = setup.options[sizeKey(board)]?.split(" ").map(Number) ?? [];
  const fits = rows > 0 && cols > 0 && rows <= cursor.rows && cols <= cursor.cols;
  return fits ? { rows, cols } : boardsOf(cursor)[board];
}

function isWalk(cells: Cell[]): boolean {
  return cells.every(([row, col], index) => {
    const [lastRow, lastCol] = cells[index - 1] ?? [row, col];
    return Math.max(Math.abs(row - lastRow), Math.abs(col - lastCol)) <= 1;
  });
}

export function paintings(scene: Scene): Painting[] {
  const { cursor } = scene;
  const [nowRow, nowCol] = presentCell(cursor) ?? [-2, -2];
  return shownBoards(scene).map((board): Painting => {
    const fills = new Map<number, number>();
    const fill = (row: number, col: number): number => {
      if (row === nowRow && col === nowCol) return colours.NOW;
      if (cursor.openCalls.at(row, col)) return colours.ON_STACK;
      const value = cursor.valueAt(board, row, col);
      if (!fills.has(value)) fills.set(value, FILLS[lookAt(scene, board, value)]);
      return fills.get(value) ?? colours.OPEN;
    };
    return {
      caption: cursor.header.boards[board]?.name,
      size: sizeOf(scene, board),
      fill,
      under(pen, runner) {
        const cells = [...threadOf(cursor, runner)];
        // Where calls leap, as a queen's do, a thread would only scratch the board.
        if (isWalk(cells)) pen.thread(cells, 0.07, colours.OPEN);
      },
      mark(pen, cell, under) {
        if (under === colours.ON_STACK) pen.dot(cell, { size: 0.62, colour: under });
        pen.text(cell, labelOf(cursor.valueAt(board, ...cell)), {
          size: 0.48,
          colour: colours.inkOn(under),
        });
      },
      over: (pen) => ringPresentCell(pen, cursor),
      marginFill: (row, col) => (row === nowRow && col === nowCol ? colours.NOW : colours.MARGIN),
    };
  });
}
