/** The mouse in a maze. */

import { quoted, RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Setup } from "../../setup/editor";
import { countOf, EMPTY, type Grid, numbersOf, symbolAt } from "../../setup/grid";
import type { Cell } from "../../trace/events";
import { isBesideMoves, readLanguage, readSize } from "../common";
import type { Scene } from "../display";
import type { Advice, Puzzle, Tool } from "../puzzle";
import * as edits from "./edits";
import { narrate } from "./narration";
import { paintings } from "./painting";
import { mazeAt, OPEN_VALUE, PATH_VALUE, WALL_VALUE } from "./values";

const USUAL_ORDER = "RDLU";
const SHIFTS: Record<string, Cell> = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };
/** A run has exploded once it has made this many calls, and this many for each cell. */
const EXPLODED_CALLS = 1000;
const EXPLODED_CALLS_A_CELL = 5;

const withGrid = (setup: Setup, grid: Grid): Setup => ({ ...setup, grid });

const endTool = (end: edits.End): Tool => ({
  drags: true,
  // Always from the first grid, so the walls that a drag passes over stay.
  begin: (setup) => (cell) => withGrid(setup, edits.moveEnd(setup.grid, end, cell)),
});

const wallTool: Tool = {
  drags: true,
  grabs: (setup, cell) => edits.endAt(setup.grid, cell) !== null,
  hint: () => t("The start and the exit cannot be walls. Drag one to move it."),
  begin(setup, first) {
    const end = edits.endAt(setup.grid, first);
    if (end) return endTool(end).begin(setup, first);
    const symbol = symbolAt(setup.grid, first) === edits.WALL ? EMPTY : edits.WALL;
    let { grid } = setup;
    return (cell) => {
      grid = edits.paint(grid, cell, symbol);
      return withGrid(setup, grid);
    };
  },
};

function readOrder(text: string): string {
  const order = text.trim().toUpperCase();
  if ([...order].sort().join() === [...USUAL_ORDER].sort().join()) {
    return order === USUAL_ORDER ? "" : order;
  }
  throw new RefusalError(
    t("The order must use R, D, L and U once each, as RDLU does, not {value}.", {
      value: quoted(text),
    }),
  );
}

function advise({ setup, cursor }: Scene): Advice | null {
  if (cursor.calls < EXPLODED_CALLS || setup.options.bug) return null;
  const cells = setup.grid.cells.length - countOf(setup.grid, edits.WALL);
  if (cursor.calls < cells * EXPLODED_CALLS_A_CELL) return null;
  return {
    text: t(
      "An explosion of calls, in only {cells} open cells. Unmarking lets every route enter a cell again, and routes multiply in open space. depth-first enters each cell once.",
      { cells },
    ),
    button: t("Try depth-first"),
    setup: { ...setup, solver: "depth-first" },
  };
}

export const maze: Puzzle = {
  name: "maze",
  finds: "paths",
  symbols: "#.SE$",
  checkGrid: edits.checkEnds,
  options: { order: readOrder, language: readLanguage },

  speed: 1,
  // A mark goes with the call that made it. Taking it back is a moment of its own.
  passesOver: (log, index) =>
    (log.kind(index) === "write" && log.value(index) === PATH_VALUE) || isBesideMoves(log, index),
  tools: { wall: wallTool, start: endTool(edits.START), exit: endTool(edits.EXIT) },
  toolKeys: { s: "start", e: "exit" },
  actions: {
    resize: (setup, fields) => withGrid(setup, edits.resizeMaze(setup.grid, ...readSize(fields))),
    clear: (setup) =>
      withGrid(setup, { ...setup.grid, cells: setup.grid.cells.replaceAll(edits.WALL, EMPTY) }),
  },

  listingOptions: (setup) => setup.options,
  runOptions: (setup) => setup.options,
  boards: ({ grid }) => [
    {
      name: "maze",
      cells: numbersOf(grid, (symbol) => (symbol === edits.WALL ? WALL_VALUE : OPEN_VALUE)),
    },
  ],

  pairs: [
    ["depth-first", "explicit-stack"],
    ["depth-first", "breadth-first"],
  ],
  directions: ({ options }) =>
    [...(options.order || USUAL_ORDER)].map((way) => SHIFTS[way] ?? [0, 0]),

  paintings,
  narrate,
  advise,
  describeCell({ setup, cursor }, cell) {
    const end = edits.endAt(setup.grid, cell);
    if (end) return end === edits.START ? t("Start") : t("Exit");
    const value = mazeAt(cursor, ...cell);
    if (value === PATH_VALUE) return t("Marked");
    return value === WALL_VALUE ? t("Wall") : t("Open cell");
  },
};
