/** How the maze looks. */

import type { Painting, Runner } from "../../canvas/painting";
import * as colours from "../../canvas/palette";
import type { Pen } from "../../canvas/pen";
import { sameCell } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { pathAt, presentCell, returnedCall } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { markValue, ringPresentCell, shiftBetween, threadOf } from "../common";
import type { Scene } from "../display";
import { EXIT, endOf, START } from "./edits";
import { isUnmarking, mazeAt, PATH_VALUE, WALL_VALUE } from "./values";

const MAX_THREADED_SIDE = 30;
const CORNER: Cell = [-0.28, -0.28];

export function paintings({ setup, cursor, switches }: Scene): Painting[] {
  const [start, exit] = [endOf(setup.grid, START), endOf(setup.grid, EXIT)];
  const now = presentCell(cursor);
  const [nowRow, nowCol] = now ?? [-1, -1];
  const queue = cursor.worklist?.use === "queue" ? cursor.worklist : null;
  const unmarking = isUnmarking(cursor);
  const { solution, cells: path, indexes: onPath } = pathOnShow(cursor);
  // Where no thread is drawn, the fill has to show the path.
  const filled = switches.array || Math.max(cursor.rows, cursor.cols) > MAX_THREADED_SIDE;

  const follows = { cursor, look: `${filled} ${solution}` };

  const fill = (row: number, col: number): number => {
    if (row === nowRow && col === nowCol) return unmarking ? colours.OPEN : colours.NOW;
    const value = mazeAt(cursor, row, col);
    if (value === WALL_VALUE) return colours.WALL;
    const state = cursor.stateOf(row, col);
    if (state === "waiting") return colours.ON_STACK;
    if (value === PATH_VALUE && filled && onPath.has(row * cursor.cols + col))
      return colours.ON_STACK;
    return state ? colours.RETURNED : colours.OPEN;
  };
  const ring = (pen: Pen) => {
    if (now && unmarking) pen.ring(now, 0.9, 0.14, colours.NOW);
    ringPresentCell(pen, cursor);
    const looked = cursor.step > 0 && cursor.log.kind(cursor.event) === "look";
    const target = looked ? cursor.log.cell(cursor.event) : null;
    if (target) pen.ring(target, 0.86, 0.07, colours.NOW, true);
  };

  if (switches.array) {
    const mark: Painting["mark"] = (pen, cell, under) =>
      markValue(pen, cell, under, mazeAt(cursor, ...cell));
    return [{ caption: "maze", fill, follows, mark, over: ring }];
  }

  const under = (pen: Pen, runner: Runner | null) => {
    pen.thread(path.slice(Math.max(0, cursor.depth - 1)), 0.42, colours.ON_STACK);
    pen.thread(path, 0.22, colours.OPEN);
    pen.thread(threadOf(cursor, runner), 0.1, colours.OPEN);
    const left = returnedCall(cursor) === NONE ? null : cursor.log.cell(returnedCall(cursor));
    if (left && runner && !path.length) pen.thread([left, runner.at], 0.09, colours.INK, true);
  };
  const mark: Painting["mark"] = (pen, cell, under) => {
    if (sameCell(cell, exit) || onPath.has(cell[0] * cursor.cols + cell[1])) return;
    if (queue && under === colours.ON_STACK) {
      const rank = String(queue.rankAt(...cell, cursor.step));
      pen.text(cell, rank, { size: 0.5, colour: colours.OPEN });
    }
    if (under !== colours.RETURNED) return;
    if (queue) markAdder(pen, cell, queue.adderOf(cell));
    else if (mazeAt(cursor, ...cell) === PATH_VALUE) pen.text(cell, "×", { size: 0.6 });
    else pen.dot(cell, { size: 0.16 });
  };
  const over = (pen: Pen, runner: Runner | null) => {
    // On a large grid the ends stay big enough to find.
    const size = Math.max(1, 16 / pen.cellSize);
    const mouse = runner ?? { at: start, heading: 0 };
    if (pen.cellSize >= 24) {
      const colour = colours.inkOn(fill(...start));
      pen.text(start, "S", { size: 0.28, colour, offset: CORNER });
    }
    ring(pen);
    const shared = sameCell(now ?? start, exit);
    const offset: Cell = shared ? [0.24, 0.24] : [0, 0];
    pen.sprite(exit, "cheese", { size: size * (shared ? 0.48 : 0.8), offset });
    pen.sprite(mouse.at, "mouse", { size: size * 0.92, angle: mouse.heading });
    if (path.length) pen.sprite(exit, "flag", { size: size * 0.5, offset: [-0.26, 0.28] });
  };
  const landmarks = (pen: Pen) => {
    const size = Math.max(0.4, 16 / pen.cellSize);
    pen.sprite(exit, "cheese", { size, offset: [0.28, 0.28] });
    pen.sprite(now ?? start, "mouse", { size, offset: [-0.28, 0.28] });
    if (pen.cellSize >= 24) pen.text(start, "S", { size: 0.28, offset: CORNER });
  };
  return [{ fill, follows, under, mark, over, landmarks }];
}

/** An arrow to the cell that added this one, so that the arrows lead back to the start. */
function markAdder(pen: Pen, cell: Cell, adder: Cell | null): void {
  if (!adder) return;
  const [down, right] = shiftBetween(cell, adder);
  const at = (ahead: number, aside: number): Cell => [
    cell[0] + ahead * down + aside * right,
    cell[1] + ahead * right + aside * down,
  ];
  pen.thread(
    [at(-0.2, 0), at(0.2, 0), at(0.06, 0.13), at(0.2, 0), at(0.06, -0.13)],
    0.06,
    colours.INK,
  );
}

interface Path {
  /** The index of its event. */
  solution: number;
  cells: Cell[];
  indexes: ReadonlySet<number>;
}

const NO_PATH: Path = { solution: NONE, cells: [], indexes: new Set() };
/** A path may be 65,536 cells long, and is on show for many frames. */
const lastPaths = new WeakMap<Cursor, Path>();

/** The path just found; or the last one found, while it stays marked. */
function pathOnShow(cursor: Cursor): Path {
  const { log } = cursor;
  const solution = log.solutions[cursor.solutions - 1];
  if (solution === undefined) return NO_PATH;
  const atExit = log.owner(solution);
  const stillMarked = mazeAt(cursor, log.row(atExit), log.col(atExit)) === PATH_VALUE;
  const reachedAgain = cursor.presentCall > solution;
  if (!stillMarked || reachedAgain) return NO_PATH;
  const last = lastPaths.get(cursor);
  if (last?.solution === solution) return last;
  const cells = pathAt(cursor, solution);
  const path = { solution, cells, indexes: new Set(cells.map(([i, j]) => i * cursor.cols + j)) };
  lastPaths.set(cursor, path);
  return path;
}
