/** A student's own program. Its boards come from its run, and there is no grid to edit. */

import type { Display } from "../../../puzzles/display";
import type { Drawing } from "../../../trace/events";
import { changesData, type Log } from "../../../trace/log";
import { isBeforeInput } from "../prompts";
import { isFunctionCache } from "./data-narration";
import { labelOf } from "./legend";
import { narrate } from "./narration";
import { paintings, shownBoards } from "./painting";

/** A variable's change is no stop wherever it lives, nor a new object's getting a field, nor what
 * `@cache` stores, which goes with the return before it. */
function isQuietChange(log: Log, index: number): boolean {
  const shape = log.heap.shapeOf(log.object(index));
  if (isFunctionCache({ shape, ...log.heap.detailOf(log.object(index)) })) return true;
  return shape === "variable" || (shape === "record" && log.kind(index) === "splice");
}

export const programDisplay: Display = {
  name: "code",
  speed: 2,
  passesOver(log, index) {
    const kind = log.kind(index);
    if (changesData(kind)) return isQuietChange(log, index);
    // A turn goes with the stroke that follows it.
    if (kind === "draw") return (log.event(index)[2] as Drawing)[0] === "turtle";
    // A row that is printed a cell at a time is one moment. A prompt is one too.
    const isPartOfRow = kind === "output" && !String(log.event(index)[2]).includes("\n");
    return isPartOfRow && !isBeforeInput(log, index + 1);
  },

  paintings,
  narrate,
  describeCell: (scene, cell) =>
    shownBoards(scene)
      .map((board) => labelOf(scene.cursor.valueAt(board, ...cell)))
      .join(", "),
};
