/** A student's own program. Its boards come from its run, and there is no grid to edit. */

import type { Puzzle } from "../../../puzzles/puzzle";
import { labelOf, STEPS_READ } from "./legend";
import { narrate } from "./narration";
import { paintings, shownBoards } from "./painting";

export const code: Puzzle = {
  name: "code",
  findsPaths: false,
  symbols: "",
  checkGrid: () => {},
  options: {},

  speed: 2,
  guessedFrom: STEPS_READ,
  // A row that is printed a cell at a time is one moment.
  passesOver: (log, index) =>
    log.kind(index) === "output" && !String(log.event(index)[2]).includes("\n"),
  tools: {},
  toolKeys: {},
  actions: {},
  listingOptions: () => ({}),
  runOptions: () => ({}),
  boards: () => [],

  paintings,
  narrate,
  describeCell: (scene, cell) =>
    shownBoards(scene)
      .map((board) => labelOf(scene.cursor.valueAt(board, ...cell)))
      .join(", "),
};
