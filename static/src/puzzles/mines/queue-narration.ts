/** One sentence for each step of the mine solver that keeps a queue. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { isAtRole } from "../../trace/roles";
import type { Move, Worklist } from "../../trace/worklist";
import { showCell } from "../common";
import { narrateLoop } from "../worklist-narration";
import { FLAG, MINE } from "./game";

/** Null where the recursive solver's sentence is true of this one too. */
export function narrateQueue(cursor: Cursor, worklist: Worklist): string | null {
  const { log, event } = cursor;
  const move = worklist.moveAt(event);
  if (move) return narrateMove(cursor, move);
  const kind = log.kind(event);
  if (kind === "end" || (kind === "reveal" && !log.line(event))) return null;
  if (kind === "return") return t("This click has nothing more to open.");
  if (kind === "line") return narrateLine(cursor) ?? narrateLoop(cursor);
  if (kind !== "look" && kind !== "reveal") return narrateLoop(cursor);
  const cell = log.cell(event) ?? [0, 0];
  const facts = { cell: showCell(cell), count: Number(log.value(event)) };
  if (isAtRole(cursor, "hidden-test")) return narrateNeighbour(cursor, cell);
  if (kind === "look") return t("The mines around {cell} add up to {count}.", facts);
  return facts.count === MINE
    ? t("{cell} is a mine, so show it.", facts)
    : t("{cell} now shows {count}.", facts);
}

function narrateMove(cursor: Cursor, { cell, joins }: Move): string {
  const facts = { cell: showCell(cell), count: cursor.valueAt(0, ...cell) };
  if (facts.count === MINE) {
    return joins
      ? t("{cell} is a mine. It is shown, and joins the queue.", facts)
      : t("{cell} leaves the queue. It is a mine, so nothing spreads.", facts);
  }
  if (joins) return t("Open {cell}: it shows {count}, and joins the back of the queue.", facts);
  return facts.count === 0
    ? t("{cell} leaves the queue. It shows 0, so its hidden neighbours are safe to open.", facts)
    : t("{cell} leaves the queue. It shows {count}, so nothing spreads.", facts);
}

function narrateNeighbour(cursor: Cursor, cell: Cell): string {
  const facts = { cell: showCell(cell) };
  if (cursor.log.value(cursor.event)) return t("{cell} is still hidden, so go on.", facts);
  if (!cursor.contains(...cell)) return t("{cell} is off the board, so pass it by.", facts);
  return cursor.valueAt(0, ...cell) === FLAG
    ? t("{cell} has a flag, so pass it by.", facts)
    : t("{cell} is open already, so pass it by.", facts);
}

function narrateLine(cursor: Cursor): string | null {
  const holds = cursor.log.value(cursor.event);
  const facts = { cell: showCell(cursor.focus ?? [0, 0]) };
  if (isAtRole(cursor, "return")) return t("This click has nothing more to open.");
  if (isAtRole(cursor, "continue")) return t("{cell} adds no cell to the queue.", facts);
  if (isAtRole(cursor, "seen-test")) {
    return holds
      ? t("{cell} is not hidden.", facts)
      : t("{cell} is still hidden, so go on.", facts);
  }
  if (isAtRole(cursor, "mine-test")) {
    return holds
      ? t("{cell} holds a mine.", facts)
      : t("{cell} holds no mine, so count its neighbours.", facts);
  }
  if (!isAtRole(cursor, "stop-test")) return null;
  return holds
    ? t("{cell} does not show 0, so its neighbours are left as they are.", facts)
    : t("The count is 0, so every neighbour is safe to open.");
}

/** For a click that has neither won nor lost the game. */
export function narrateQueueEnd(count: number, isRecorded: boolean): string {
  return isRecorded
    ? t("Finished: the trace ends here. Cells opened: {count}.", { count })
    : t("Finished, with no recursion. Cells opened: {count}. Click another cell.", { count });
}
