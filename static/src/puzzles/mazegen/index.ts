/** Building a maze by recursion. The grid gives only the size. */

import { RefusalError, readNumber } from "../../base/errors";
import { t } from "../../base/i18n";
import { type Setup, withOptions } from "../../setup/editor";
import { EMPTY, type Grid } from "../../setup/grid";
import { randomSeed } from "../../setup/seed";
import { codeOptions, readLanguage, readSize } from "../common";
import type { Scene } from "../display";
import { maze } from "../maze";
import type { Advice, Puzzle } from "../puzzle";
import { narrate } from "./narration";
import { isWall, OPEN, paintings, WALL } from "./painting";

const MAX_SEED = 999_999_999;

/** Rooms lie at odd places, so an even side has a thick wall. */
const lastRoom = (side: number): number => Math.floor((side - 1) / 2) * 2 - 1;
const readSeed = (text: string): string => String(readNumber("seed", text, 0, MAX_SEED));

function checkGrid({ rows, cols }: Grid): void {
  if (Math.min(rows, cols) < 3)
    throw new RefusalError(t("A maze to be built must be at least 3 by 3."));
}

function advise({ cursor, setup }: Scene): Advice | null {
  if (!cursor.atEnd) return null;
  const { rows, cols } = setup.grid;
  const cells = Array.from({ length: rows * cols }, (_, at): string =>
    isWall(cursor, Math.floor(at / cols), at % cols) ? "#" : EMPTY,
  );
  cells[lastRoom(rows) * cols + lastRoom(cols)] = "E";
  cells[cols + 1] = cells[cols + 1] === "E" ? "$" : "S";
  const built: Setup = {
    grid: { rows, cols, cells: cells.join("") },
    solver: "all-paths",
    options: {},
  };
  return {
    text: t("The maze is ready for the mouse."),
    button: t("Solve it"),
    setup: built,
    puzzle: maze,
  };
}

export const build: Puzzle = {
  name: "build",
  symbols: EMPTY,
  checkGrid,
  options: { seed: readSeed, language: readLanguage },

  speed: 2,
  tools: {},
  toolKeys: {},
  actions: {
    resize(setup, fields) {
      const [rows, cols] = readSize(fields);
      const grid = { rows, cols, cells: EMPTY.repeat(rows * cols) };
      checkGrid(grid);
      return { ...setup, grid };
    },
    seed: (setup, fields) => withOptions(setup, { seed: readSeed(fields.seed ?? "") }),
    shuffle: (setup) => withOptions(setup, { seed: randomSeed() }),
  },

  listingOptions: codeOptions,
  runOptions: (setup) => setup.options,
  boards({ grid: { rows, cols }, solver }) {
    const isRoom = (row: number, col: number) =>
      solver === "division" && row > 0 && col > 0 && row <= lastRoom(rows) && col <= lastRoom(cols);
    const rowOf = (_: unknown, row: number) =>
      Array.from({ length: cols }, (_, col) => (isRoom(row, col) ? OPEN : WALL));
    return [{ name: "maze", cells: Array.from({ length: rows }, rowOf) }];
  },

  paintings,
  narrate,
  advise,
  describeCell: ({ cursor }, cell) => (isWall(cursor, ...cell) ? t("Wall") : t("Open cell")),
};
