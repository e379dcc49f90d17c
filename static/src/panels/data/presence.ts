/** Whether a run has data to draw. Every page loads this, and the views only when it says so. */

import type { Cursor } from "../../trace/cursor";
import { found } from "./findings";
import { printedTowers } from "./printed-towers";

/** A run's first objects decide, so that asking costs little in every frame. */
const MAX_OBJECTS_READ = 64;

/** It reads the whole log, and not the cursor's step, so the layout stays as it is through a run. */
export const hasData = (cursor: Cursor): boolean =>
  found(cursor.log, `has data ${cursor.isBoardless}`, () => search(cursor));

function search(cursor: Cursor): boolean {
  const { log, isBoardless } = cursor;
  const { heap, length } = log;
  if (heap.declared.length || cursor.worklist) return true;
  const count = Math.min(heap.sizeAt(length), MAX_OBJECTS_READ);
  for (let id = 0; id < count; id++) {
    const object = heap.objectAt(id, length);
    if (!object || object.shape === "variable" || object.text !== null) continue;
    // Beside a board, a table of directions that never changes is not worth its room.
    if (heap.changesOf(id).length || (isBoardless && object.length)) return true;
  }
  return printedTowers(cursor) !== null;
}
