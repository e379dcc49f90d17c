/** Queens on a chessboard, none attacking another. */

import { RefusalError, readNumber } from "../../base/errors";
import { t } from "../../base/i18n";
import { EMPTY, type Grid, numbersOf, resized, symbolAt, withSymbol } from "../../setup/grid";
import { readLanguage } from "../common";
import type { Puzzle, Tool } from "../puzzle";
import { attackerOf, BLOCKED, boardAt, FREE, QUEEN, queensOn } from "./board";
import { narrate } from "./narration";
import { paintings } from "./painting";

const BLOCK = "#";
const MAX_SIZE = 10;

const blockTool: Tool = {
  drags: true,
  begin(setup, first) {
    const symbol = symbolAt(setup.grid, first) === BLOCK ? EMPTY : BLOCK;
    let { grid } = setup;
    return (cell) => {
      grid = withSymbol(grid, cell, symbol);
      return { ...setup, grid };
    };
  },
};

function checkGrid({ rows, cols }: Grid): void {
  if (rows === cols && rows <= MAX_SIZE) return;
  throw new RefusalError(
    t("The grid is {rows} by {cols}. Queens need a square one, of at most {limit} by {limit}.", {
      rows,
      cols,
      limit: MAX_SIZE,
    }),
  );
}

export const queens: Puzzle = {
  name: "queens",
  finds: "solutions",
  symbols: BLOCK + EMPTY,
  checkGrid,
  options: { language: readLanguage },

  speed: 1,
  // A square that passes the test goes with the queen that is put on it.
  passesOver: (log, index) => log.kind(index) === "look" && Boolean(log.value(index)),
  tools: { block: blockTool },
  toolKeys: {},
  actions: {
    resize(setup, { rows = "" }) {
      const size = readNumber(t("Size"), rows, 1, MAX_SIZE);
      return { ...setup, grid: resized(setup.grid, size, size) };
    },
    clear: (setup) => ({
      ...setup,
      grid: { ...setup.grid, cells: setup.grid.cells.replaceAll(BLOCK, EMPTY) },
    }),
  },

  listingOptions: (setup) => setup.options,
  runOptions: (setup) => setup.options,
  boards: ({ grid }) => [
    { name: "board", cells: numbersOf(grid, (symbol) => (symbol === BLOCK ? BLOCKED : FREE)) },
  ],

  paintings,
  narrate,
  describeCell({ cursor, asksForCell }, cell) {
    const value = boardAt(cursor, cell);
    if (value !== FREE) return value === QUEEN ? t("Queen") : t("Blocked");
    if (asksForCell) return t("Free");
    return attackerOf(queensOn(cursor), cell) ? t("Attacked") : t("Safe");
  },
};
