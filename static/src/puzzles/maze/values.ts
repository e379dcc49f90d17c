/** What the maze's one array holds. */

import type { Cursor } from "../../trace/cursor";

export const OPEN_VALUE = 0;
export const PATH_VALUE = 1;
export const WALL_VALUE = 2;

export const mazeAt = (cursor: Cursor, row: number, col: number): number =>
  cursor.valueAt(0, row, col);

export function isUnmarking({ log, event }: Cursor): boolean {
  return event >= 0 && log.kind(event) === "write" && log.value(event) === OPEN_VALUE;
}
