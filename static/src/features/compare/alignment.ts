/** Which moments of two runs are put side by side, and when two such moments are alike. */

import type { Puzzle } from "../../puzzles/puzzle";
import type { Cursor } from "../../trace/cursor";
import { closes, opens, writes } from "../../trace/log";
import { isStop } from "../../trace/stops";

/**
 * Two recursive runs go stop by stop. A loop has other events than a recursion, so beside one the
 * runs go cell by cell: as each is entered, and with "stacks" also as each is left for a dead end.
 */
export type Alignment = "stops" | "cells" | "stacks";

export function alignmentOf(cursors: readonly Cursor[]): Alignment {
  const uses = cursors.map(({ worklist }) => worklist?.use);
  if (uses.includes("queue")) return "cells";
  return uses.includes("stack") ? "stacks" : "stops";
}

/** What happens at an event, less what only the code's spelling decides. Null if it is no moment. */
export function meaningOf(
  puzzle: Puzzle,
  cursor: Cursor,
  index: number,
  alignment: Alignment,
): string | null {
  const { log } = cursor;
  const kind = log.kind(index);
  if (kind === "end") return `${log.ending?.status}`;
  if (kind === "solution") return kind;
  const stride = { lineByLine: false, skipInstant: false, passesOver: puzzle.passesOver };
  if (!isStop(log, index, stride)) return null;
  if (alignment !== "stops") return moveOf(puzzle, cursor, index, alignment === "stacks");
  // Returning nothing and returning False tell the caller the same.
  if (closes(kind)) return `${kind} ${Boolean(log.value(index))}`;
  if (opens(kind)) return `${kind} ${log.subject(index)} ${log.args(index)}`;
  return `${kind} ${log.args(index)} ${writes(kind) ? log.value(index) : ""}`;
}

function moveOf(puzzle: Puzzle, cursor: Cursor, index: number, leaves: boolean): string | null {
  const { log, worklist } = cursor;
  if (worklist) {
    const move = worklist.moveAt(index);
    if (move?.joins) return `enter ${move.cell}`;
    return move && leaves ? `leave ${move.cell}` : null;
  }
  const kind = log.kind(index);
  // A search for a path checks before it calls. A flood calls first, and may then enter nothing.
  if (puzzle.finds ? kind === "visit" : writes(kind)) return `enter ${log.cell(index)}`;
  // A loop that has found its path just stops, so the returns that carry True have no partner.
  const isDeadEnd = leaves && closes(kind) && !log.value(index);
  return isDeadEnd ? `leave ${log.cell(log.owner(index))}` : null;
}
