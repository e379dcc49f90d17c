/** How a board of queens looks. */

import type { Painting } from "../../canvas/painting";
import * as colours from "../../canvas/palette";
import type { Pen } from "../../canvas/pen";
import { sameCell } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { presentCell } from "../../trace/frames";
import { NONE, ownEvents } from "../../trace/log";
import { markValue, ringPresentCell } from "../common";
import type { Scene } from "../display";
import {
  attackerOf,
  attacks,
  BLOCKED,
  boardAt,
  clashesAmong,
  QUEEN,
  queensOn,
  rowOf,
  squaresWith,
} from "./board";

const DARK_SQUARE = 0xe6e0cf;
/** On a light square, and on a dark one. */
const ATTACKED = [0xfadfd7, 0xf3d0c5];

export function paintings({ cursor, switches, asksForCell, thumbnail }: Scene): Painting[] {
  const now = presentCell(cursor);
  const queens = queensOn(cursor);
  const { held, left } = squaresOfOpenCalls(cursor);
  // They would answer a question about the next queen at a glance.
  const showsAttacks = !asksForCell && !switches.array && !thumbnail;
  const isAttacked = (square: Cell) => showsAttacks && queens.some((q) => attacks(q, square));

  const fill = (row: number, col: number): number => {
    const square: Cell = [row, col];
    const value = boardAt(cursor, square);
    if (value === BLOCKED) return colours.WALL;
    if (sameCell(square, now)) return colours.NOW;
    if (held.has(String(square))) return colours.ON_STACK;
    if (!thumbnail && (value === QUEEN || left.has(String(square)))) return colours.RETURNED;
    const shade = (row + col) % 2;
    if (isAttacked(square)) return ATTACKED[shade] ?? colours.OPEN;
    // Among attacked squares the safe ones are all white, so that they stand out.
    return shade && !(showsAttacks && queens.length > 0) ? DARK_SQUARE : colours.OPEN;
  };
  const showPresentCall = (pen: Pen) => {
    outlinePresentRow(pen, cursor);
    if (now && boardAt(cursor, now) === BLOCKED) pen.ring(now, 0.9, 0.14, colours.NOW);
    ringPresentCell(pen, cursor);
  };

  if (switches.array) {
    const mark: Painting["mark"] = (pen, cell, under) =>
      markValue(pen, cell, under, boardAt(cursor, cell));
    return [{ caption: "board", fill, mark, over: showPresentCall }];
  }

  const mark: Painting["mark"] = (pen, cell, under) => {
    if (boardAt(cursor, cell) === QUEEN) return;
    if (under === colours.RETURNED) pen.dot(cell, { size: 0.16 });
    else if (ATTACKED.includes(under)) cross(pen, cell, 0.07, 0.025);
  };
  const over = (pen: Pen) => {
    showPresentCall(pen);
    const attack = presentAttack(cursor, queens);
    for (const line of [...clashesAmong(queens), ...(attack ? [attack] : [])]) {
      pen.thread(line, 0.13, colours.OPEN);
      pen.thread(line, 0.07, colours.MINE);
    }
    if (attack) {
      pen.ring(attack[0], 1, 0.08, colours.MINE);
      pen.dot(attack[1], { size: 0.62, colour: colours.OPEN });
      cross(pen, attack[1], 0.15, 0.09);
    }
    for (const queen of queens) pen.sprite(queen, "queen", { size: 0.84 });
  };
  const landmarks = (pen: Pen) => {
    for (const square of squaresWith(cursor, BLOCKED)) {
      pen.dot(square, { size: 0.26, colour: colours.WALL, offset: [-0.28, 0.28] });
    }
    for (const queen of queens) pen.sprite(queen, "queen", { size: 0.4, offset: [-0.28, 0.28] });
  };
  return [{ fill, mark, over, landmarks }];
}

/** The squares where an open call has its queen, and those that it has taken her off again. */
function squaresOfOpenCalls({ log, stack, event }: Cursor) {
  const [held, left] = [new Set<string>(), new Set<string>()];
  for (const [level, call] of stack.entries()) {
    for (const index of ownEvents(log, call, stack[level + 1] ?? event)) {
      if (log.kind(index) !== "write") continue;
      const square = String(log.cell(index));
      // A call's second write to a square ends its try there, even where a bug writes 1 again.
      if (held.delete(square)) left.add(square);
      else held.add(square);
    }
  }
  return { held, left };
}

/** From the queen to the square that is being tried, if she is why it cannot be used. */
function presentAttack(cursor: Cursor, queens: Cell[]): [Cell, Cell] | null {
  const { log, event } = cursor;
  const square = event !== NONE && log.kind(event) === "look" ? log.cell(event) : null;
  const isEmpty =
    square && boardAt(cursor, square) !== BLOCKED && boardAt(cursor, square) !== QUEEN;
  const queen = isEmpty && attackerOf(queens, square);
  return queen ? [queen, square] : null;
}

function outlinePresentRow(pen: Pen, cursor: Cursor): void {
  const row = cursor.presentCall === NONE ? cursor.rows : rowOf(cursor, cursor.presentCall);
  if (row >= cursor.rows) return;
  const [top, bottom, first, last] = [row - 0.47, row + 0.47, -0.47, cursor.cols - 0.53];
  const corners: Cell[] = [
    [top, first],
    [top, last],
    [bottom, last],
    [bottom, first],
    [top, first],
  ];
  pen.thread(corners, 0.06, colours.NOW);
}

function cross(pen: Pen, [row, col]: Cell, reach: number, width: number): void {
  for (const side of [-reach, reach]) {
    const stroke: Cell[] = [
      [row - reach, col - side],
      [row + reach, col + side],
    ];
    pen.thread(stroke, width, colours.MINE);
  }
}
