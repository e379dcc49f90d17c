/** How the minefield looks. */

import type { Painting, Runner } from "../../canvas/painting";
import * as colours from "../../canvas/palette";
import type { Pen } from "../../canvas/pen";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { presentCell } from "../../trace/frames";
import { isAtRole } from "../../trace/roles";
import { markValue, ringPresentCell, threadOf } from "../common";
import type { Scene } from "../display";
import { FLAG, gameOf, HIDDEN, isPeeking, MINE, seenIn } from "./game";
import { restingResult } from "./narration";

const SHOWN = 0;
const MINES = 1;

export function paintings(scene: Scene): Painting[] {
  const { setup, cursor, switches } = scene;
  const [nowRow, nowCol] = presentCell(cursor) ?? [-2, -2];
  const result = restingResult(scene);
  const over = result !== "playing";
  const peeking = result === "lost" || isPeeking(scene) || scene.tool === "mine";
  const seenAt = seenIn(scene);
  const isNow = (row: number, col: number) => row === nowRow && col === nowCol;
  const hasMine = (row: number, col: number) => cursor.valueAt(MINES, row, col) === 1;

  const looking = (look: string) => ({ cursor, look });

  const fill = (row: number, col: number): number => {
    const value = seenAt(row, col);
    if (value === MINE) return colours.MINE;
    if (isNow(row, col)) return colours.NOW;
    const state = cursor.stateOf(row, col);
    if (state === "waiting") return colours.ON_STACK;
    if (value < 0) return colours.HIDDEN;
    return state ? colours.RETURNED : colours.OPEN;
  };
  const marginFill = (row: number, col: number): number => {
    if (isNow(row, col)) return colours.NOW;
    return cursor.returns.at(row, col) ? colours.RETURNED : colours.MARGIN;
  };
  const rings = (pen: Pen) => {
    const counted = countedCell(cursor);
    if (counted) pen.ring(counted, 3, 0.08, colours.NOW, true);
    const isLooking = cursor.step > 0 && !counted && cursor.log.kind(cursor.event) === "look";
    const looked = isLooking && cursor.log.cell(cursor.event);
    if (looked) pen.ring(looked, 0.86, 0.07, colours.NOW, true);
    ringPresentCell(pen, cursor);
    if (
      cursor.step === 0 &&
      setup.solver !== "sweep" &&
      !over &&
      (scene.tool !== "mine" || scene.building) &&
      !scene.recorded
    ) {
      pen.ring(gameOf(setup).click, 0.84, 0.09, colours.NOW, true);
    }
  };

  if (switches.array) {
    const valuesOf =
      (board: number): Painting["mark"] =>
      (pen, [row, col], under) => {
        const index = switches.flat ? row * cursor.cols + col : undefined;
        markValue(pen, [row, col], under, cursor.valueAt(board, row, col), index);
      };
    const mineFill = (row: number, col: number): number => {
      if (hasMine(row, col)) return colours.MINE;
      return isNow(row, col) ? colours.NOW : colours.OPEN;
    };
    return [
      {
        caption: "shown",
        fill,
        follows: looking("shown"),
        mark: valuesOf(SHOWN),
        over: rings,
        marginFill,
      },
      {
        caption: "mines",
        fill: mineFill,
        follows: looking("mines"),
        mark: valuesOf(MINES),
        over: rings,
        marginFill,
      },
    ];
  }

  const peekedFill = (row: number, col: number): number => {
    const colour = fill(row, col);
    return colour === colours.HIDDEN && hasMine(row, col) ? colours.MINE : colour;
  };
  const mark: Painting["mark"] = (pen, cell, under) => {
    const value = seenAt(...cell);
    const colour = colours.inkOn(under);
    if (value === FLAG || (result === "won" && value === HIDDEN && scene.tool !== "mine"))
      pen.sprite(cell, "flag", { size: 0.7, colour });
    else if (under === colours.MINE) pen.sprite(cell, "mine", { size: 0.7, colour });
    else if (value > 0) pen.text(cell, String(value), { size: 0.58, colour });
    else if (value === HIDDEN) {
      if (under === colours.NOW) pen.text(cell, "?", { size: 0.5 });
    } else if (under === colours.NOW) pen.text(cell, "0", { size: 0.5 });
    else if (under === colours.ON_STACK) pen.dot(cell, { size: 0.2, colour });
    else if (under === colours.RETURNED) pen.dot(cell, { size: 0.14 });
  };
  const under = (pen: Pen, runner: Runner | null) =>
    pen.thread(threadOf(cursor, runner), 0.08, colours.OPEN);
  const marked = (pen: Pen) => {
    rings(pen);
    if (result === "lost" && setup.solver !== "sweep")
      pen.ring(gameOf(setup).click, 1, 0.1, colours.NOW);
  };
  return [
    {
      fill: peeking ? peekedFill : fill,
      follows: looking(`field ${peeking}`),
      under,
      mark,
      over: marked,
      marginFill,
    },
  ];
}

/** The cell whose neighbours are being counted, or have just been. */
function countedCell(cursor: Cursor): Cell | null {
  const { log, event } = cursor;
  if (cursor.step === 0) return null;
  const kind = log.kind(event);
  const counted =
    (kind === "look" && !isAtRole(cursor, "hidden-test")) ||
    (kind === "reveal" && log.line(event) > 0 && log.value(event) !== MINE);
  return counted ? log.cell(event) : null;
}
