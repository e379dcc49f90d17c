/** How a maze looks while it is built. */

import type { Painting } from "../../canvas/painting";
import * as colours from "../../canvas/palette";
import type { Cursor } from "../../trace/cursor";
import { presentCell } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { markValue, ringPresentCell, threadOf } from "../common";
import type { Scene } from "../display";

export const OPEN = 0;
export const WALL = 2;

export const isWall = (cursor: Cursor, row: number, col: number): boolean =>
  cursor.valueAt(0, row, col) === WALL;

export function paintings({ setup, cursor, switches }: Scene): Painting[] {
  const look = setup.solver === "division" ? dividing(cursor) : digging(cursor);
  if (!switches.array) return [look];
  const mark: Painting["mark"] = (pen, cell, fill) =>
    markValue(pen, cell, fill, cursor.valueAt(0, ...cell));
  return [{ caption: "maze", fill: look.fill, mark }];
}

function digging(cursor: Cursor): Painting {
  const [nowRow, nowCol] = presentCell(cursor) ?? [-1, -1];
  const isOpenCall = (row: number, col: number) => cursor.openCalls.at(row, col) > 0;
  return {
    fill(row, col) {
      if (row === nowRow && col === nowCol) return colours.NOW;
      if (isWall(cursor, row, col)) return colours.WALL;
      // A passage is on the stack when the rooms at both its ends are.
      const [down, across] = [1 - (row % 2), 1 - (col % 2)];
      const held = isOpenCall(row - down, col - across) && isOpenCall(row + down, col + across);
      return held ? colours.ON_STACK : colours.OPEN;
    },
    under: (pen, runner) => pen.thread(threadOf(cursor, runner), 0.12, colours.OPEN),
    mark: () => {},
    over: (pen) => ringPresentCell(pen, cursor),
  };
}

/** A call is a room: the present one is yellow, and the rest of its caller's is blue. */
function dividing(cursor: Cursor): Painting {
  const roomOf = (call: number) => {
    const args = call === NONE ? [] : cursor.log.args(call);
    const [top = 0, left = 0, height = 0, width = 0] = Array.isArray(args) ? args.map(Number) : [];
    return (row: number, col: number) =>
      row >= top && row < top + height && col >= left && col < left + width;
  };
  const [isNow, isWaiting] = [roomOf(cursor.presentCall), roomOf(cursor.stack.at(-2) ?? NONE)];
  return {
    fill(row, col) {
      if (isWall(cursor, row, col)) return colours.WALL;
      if (isNow(row, col)) return colours.NOW;
      return isWaiting(row, col) ? colours.ON_STACK : colours.OPEN;
    },
    mark: () => {},
  };
}
