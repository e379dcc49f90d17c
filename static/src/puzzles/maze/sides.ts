/** Words for what lies beside the mouse. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { mazeAt, WALL_VALUE } from "./values";

/** Why the mouse cannot go to a cell, which lies `shift` from its own. */
export function obstacleAt(cursor: Cursor, cell: Cell, shift: Cell): string {
  const facts = { side: side(shift) };
  if (!cursor.contains(...cell)) return t("The maze ends {side}", facts);
  return mazeAt(cursor, ...cell) === WALL_VALUE
    ? t("Wall {side}", facts)
    : t("Already marked {side}", facts);
}

export function side([down = 0, right = 0]: readonly number[]): string {
  if (down) return down > 0 ? t("below") : t("above");
  return right > 0 ? t("to the right") : t("to the left");
}
