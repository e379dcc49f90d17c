/** Minesweeper: each click is one traced `reveal` on the board so far. */

import { RefusalError, readNumber } from "../../base/errors";
import { t } from "../../base/i18n";
import { MAX_UNDOS, type Setup, withOptions } from "../../setup/editor";
import * as grids from "../../setup/grid";
import type { Cell } from "../../trace/events";
import { codeOptions, isBesideMoves, readLanguage, readSize, showCell } from "../common";
import type { Scene } from "../display";
import type { Game, Puzzle, Tool } from "../puzzle";
import * as game from "./game";
import { narrate, restingResult } from "./narration";
import { paintings } from "./painting";
import { clearedAround, randomField } from "./random";

const withGrid = (setup: Setup, grid: grids.Grid): Setup => ({
  ...setup,
  grid,
  options: codeOptions(setup),
});

/** The solver that takes a click. */
const clicker = ({ solver }: Setup): string => (solver === "sweep" ? "reveal" : solver);

function withMove(setup: Setup, move: game.Move): Setup {
  const earlier = game.readMoves(setup.options.moves ?? "", setup.grid);
  return withOptions(setup, { moves: game.writeMoves([...earlier, move]), click: "" });
}

function afterRun(setup: Setup): Setup {
  const { click, result } = game.gameOf(setup);
  // Earlier moves are replayed without the bug, so with one each click starts afresh.
  if (setup.solver === "sweep" || result !== "playing" || setup.options.bug) return setup;
  return withOptions(withMove(setup, { cell: click, flag: false }), { safe: "" });
}

/** What the player sees in the cell, in a game that is still on. */
function playableCell(setup: Setup, index: number): number | undefined {
  const { result, shown } = game.gameOf(setup);
  if (result === "playing") return shown[index];
  throw new RefusalError(t("This game is over. Undo the last move, or start again from Board."));
}

/** Whether the cell is covered on the screen, and open once the run under way has ended. */
function isAboutToOpen({ setup, cursor }: Scene, cell: Cell): boolean {
  const afterwards = game.gameOf(afterRun(setup)).shown[grids.indexOf(setup.grid, cell)];
  return cursor.valueAt(0, ...cell) === game.HIDDEN && afterwards !== game.HIDDEN;
}

/** The screen does not show the game's end yet, so "This game is over" would not fit it. */
function refuseIfGameIsEnding({ setup, cursor }: Scene): void {
  const endsIt = afterRun(setup) !== setup && game.gameOf(afterRun(setup)).result !== "playing";
  if (endsIt && !cursor.atEnd)
    throw new RefusalError(
      t("Your last click ends the game. End shows how, and Undo takes it back."),
    );
}

const openTool: Tool = {
  drags: false,
  plays: true,
  duringRun(scene, cell) {
    const isSameClick = grids.sameCell(cell, game.gameOf(scene.setup).click);
    if (isSameClick && !scene.cursor.atEnd) return "play";
    if (isAboutToOpen(scene, cell)) return "finish";
    refuseIfGameIsEnding(scene);
    return "use";
  },
  begin: (setup) => (cell) => {
    const index = grids.indexOf(setup.grid, cell);
    if (playableCell(setup, index) === game.FLAG) {
      throw new RefusalError(t("This cell has a flag. Take the flag off to open it."));
    }
    const grid = setup.options.safe ? clearedAround(setup.grid, index, Math.random) : setup.grid;
    return withOptions(
      { ...setup, grid, solver: clicker(setup) },
      { click: String(cell), safe: "" },
    );
  },
};

const flagTool: Tool = {
  drags: false,
  duringRun(scene, cell) {
    if (isAboutToOpen(scene, cell)) {
      const facts = { cell: showCell(cell) };
      throw new RefusalError(t("Your last click opens {cell} too, so it needs no flag.", facts));
    }
    refuseIfGameIsEnding(scene);
    return "use";
  },
  begin: (setup) => (cell) => {
    if (setup.options.bug) throw new RefusalError(t("Flags are off while a bug is in the code."));
    const covered = (playableCell(setup, grids.indexOf(setup.grid, cell)) ?? 0) < 0;
    if (!covered) throw new RefusalError(t("This cell is open already, so it needs no flag."));
    return withMove(setup, { cell, flag: true });
  },
};

const mineTool: Tool = {
  drags: true,
  begin(setup, first) {
    let { grid } = setup;
    const symbol =
      grids.symbolAt(grid, first) === game.MINE_SYMBOL ? grids.EMPTY : game.MINE_SYMBOL;
    return (cell) => {
      grid = grids.withSymbol(grid, cell, symbol);
      return withGrid(setup, grid);
    };
  },
};

function runOptions(setup: Setup): Record<string, string> {
  const { shown, click } = game.gameOf(setup);
  const options: Record<string, string> = setup.solver !== "sweep" ? { click: String(click) } : {};
  if (setup.options.moves) {
    const cells = Array.from(shown, (value) => "F?012345678*"[value - game.FLAG]).join("");
    options.shown = grids.gridText({ ...setup.grid, cells });
  }
  return { ...options, ...codeOptions(setup) };
}

function wholeGame(setup: Setup, begun: boolean): Game | null {
  const { solver, options, grid } = setup;
  if (!options.moves) return null;
  const moves = game.readMoves(options.moves, grid);
  const clicks = [...moves.entries()].filter(([, { flag }]) => !flag);
  const { click, result } = game.gameOf(setup);
  const clicked = solver !== "sweep" && (Boolean(options.click) || (begun && result === "playing"));
  const runAt = (number: number): Setup => {
    const [place, move] = clicks[number] ?? [];
    const earlier = { moves: game.writeMoves(moves.slice(0, place)), click: String(move?.cell) };
    return move
      ? withOptions({ grid, solver: clicker(setup), options: codeOptions(setup) }, earlier)
      : setup;
  };
  return {
    options: {
      ...codeOptions(setup),
      moves: options.moves,
      ...(clicked && { click: String(click) }),
    },
    hasPresentRun: clicked || solver === "sweep",
    runAt,
    between(runs, cells) {
      const before = runs > 0 ? afterRun(runAt(runs - 1)) : withGrid(setup, grid);
      return cells.reduce((next, cell) => withMove(next, { cell, flag: true }), before);
    },
  };
}

export const mines: Puzzle = {
  name: "mines",
  symbols: "*.",
  checkGrid: () => {},
  options: {
    moves: (text, grid) => game.writeMoves(game.readMoves(text, grid)),
    click: (text, grid) => String(grids.readCell(text, grid, "click")),
    language: readLanguage,
    safe: (text) => (readNumber("safe", text, 0, 1) ? "1" : ""),
  },

  // Most of a flood's calls return at once, so it goes faster than a maze.
  speed: 2,
  passesOver: isBesideMoves,
  tools: { open: openTool, flag: flagTool, mine: mineTool },
  switches: ["peek"],
  revealSwitch: "peek",
  secondTool: "flag",
  toolKeys: { f: "flag" },
  actions: {
    resize: (setup, fields) => withGrid(setup, grids.resized(setup.grid, ...readSize(fields))),
    clear: (setup) =>
      withGrid(setup, { ...setup.grid, cells: grids.EMPTY.repeat(setup.grid.cells.length) }),
    cover: (setup) => withGrid(setup, setup.grid),
    random(setup, fields) {
      const count = readNumber(t("Mines"), fields.mines ?? "", 0, grids.MAX_SIDE ** 2);
      const grid = randomField(...readSize(fields), count, Math.random);
      return { grid, solver: setup.solver, options: { safe: "1", ...codeOptions(setup) } };
    },
  },

  afterRun,
  withoutMoves: (setup) => withOptions(setup, { moves: "" }),
  game: wholeGame,
  history(setup) {
    const moves = game.readMoves(setup.options.moves ?? "", setup.grid);
    const counts = [...Array(moves.length + (setup.options.click ? 1 : 0)).keys()];
    const after = (count: number) =>
      withOptions(setup, { moves: game.writeMoves(moves.slice(0, count)), click: "" });
    return counts.slice(-MAX_UNDOS).map(after);
  },
  listingOptions: codeOptions,
  runOptions,
  boards(setup) {
    const hidden = game.hiddenValue(setup);
    const shown = game.gameOf(setup).shown.map((value) => (value === game.HIDDEN ? hidden : value));
    const { rows, cols } = setup.grid;
    const rowOf = (_: unknown, row: number) => [...shown.subarray(row * cols, (row + 1) * cols)];
    return [
      { name: "shown", cells: Array.from({ length: rows }, rowOf) },
      { name: "mines", cells: grids.numbersOf(setup.grid, (s) => Number(s === game.MINE_SYMBOL)) },
    ];
  },

  pairs: [["reveal", "reveal-queue"]],

  paintings,
  narrate,
  counters(scene) {
    const { cursor, setup } = scene;
    // A win puts a flag on every mine.
    if (restingResult(scene) === "won") return { mines: 0 };
    return { mines: game.mineCount(setup.grid) - cursor.cellsHolding(0, game.FLAG) };
  },
  fields: ({ grid }) => ({ mines: game.mineCount(grid) }),
  describeCell(scene, cell) {
    const { setup, tool } = scene;
    const value = game.seenIn(scene)(...cell);
    const peeked =
      (tool === "mine" || game.isPeeking(scene)) &&
      grids.symbolAt(setup.grid, cell) === game.MINE_SYMBOL;
    if (value === game.HIDDEN && restingResult(scene) === "won") return t("Flagged");
    if (value === game.MINE || peeked) return t("Mine");
    if (value === game.FLAG) return t("Flagged");
    return value === game.HIDDEN ? t("Hidden") : String(value);
  },
};
