/** A student's own program. Its boards come from its run, and there is no grid to edit. */

import type { Display } from "../../../puzzles/display";
import { labelOf, STEPS_READ } from "./legend";
import { narrate } from "./narration";
import { paintings, shownBoards } from "./painting";

export const programDisplay: Display = {
  name: "code",
  findsPaths: false,
  speed: 2,
  guessedFrom: STEPS_READ,
  // A row that is printed a cell at a time is one moment.
  passesOver: (log, index) =>
    log.kind(index) === "output" && !String(log.event(index)[2]).includes("\n"),

  paintings,
  narrate,
  describeCell: (scene, cell) =>
    shownBoards(scene)
      .map((board) => labelOf(scene.cursor.valueAt(board, ...cell)))
      .join(", "),
};
