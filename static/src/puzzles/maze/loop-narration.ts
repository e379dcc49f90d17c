/** One sentence for each step of a maze solver that keeps a stack or a queue. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Cell, Value } from "../../trace/events";
import { pathAt } from "../../trace/frames";
import { isAtRole } from "../../trace/roles";
import { showValue } from "../../trace/values";
import type { Move, Worklist } from "../../trace/worklist";
import { shiftBetween, showCell } from "../common";
import { narrateLoop } from "../worklist-narration";
import { obstacleAt, side } from "./sides";

const DIRECTIONS = 4;

export function narrateSearch(cursor: Cursor, worklist: Worklist): string {
  const { log, event } = cursor;
  const move = worklist.moveAt(event);
  if (move) return (worklist.use === "stack" ? narrateStack : narrateQueue)(cursor, worklist, move);
  switch (log.kind(event)) {
    case "write":
      return t("Mark {cell} with 1, so that it is entered only once.", {
        cell: showCell(log.cell(event) ?? [0, 0]),
      });
    case "set":
      return narrateUpdate(cursor);
    case "look":
      return narrateLook(cursor);
    case "solution": {
      const facts = { length: pathAt(cursor, event).length };
      return worklist.use === "stack"
        ? t("Cheese! The path is the stack itself, with length {length}.", facts)
        : t("Cheese! Who added whom leads back along a shortest path, of length {length}.", facts);
    }
    case "return":
      return narrateAnswer(cursor);
    case "end":
      return narrateEnd(cursor, worklist);
    case "line":
      return narrateLine(cursor, worklist) ?? narrateLoop(cursor);
    default:
      return narrateLoop(cursor);
  }
}

function narrateStack(cursor: Cursor, worklist: Worklist, { cell, joins }: Move): string {
  const below = worklist.adderOf(cell);
  const facts = { cell: showCell(cell), entry: showValue([...cell, 0], cursor.listing) };
  if (!below) {
    return joins
      ? t("Push the start as {entry}: its row, its column, and the next direction to try.", facts)
      : t("No direction is left, so pop {cell}. The stack is empty.", facts);
  }
  const beside = { ...facts, side: side(shiftBetween(below, cell)), top: showCell(below) };
  return joins
    ? t("The way is open {side}, so push {entry}.", beside)
    : t("Dead end: pop {cell}. {top} is on top again, and goes on where it left off.", beside);
}

function narrateQueue(_cursor: Cursor, worklist: Worklist, { cell, joins }: Move): string {
  const adder = worklist.adderOf(cell);
  const facts = { cell: showCell(cell) };
  if (!joins) {
    const far = { ...facts, distance: worklist.pathTo(cell).length - 1 };
    return t(
      "{cell} leaves the front of the queue. Its distance from the start is {distance}.",
      far,
    );
  }
  if (!adder) return t("The start, {cell}, is the first to join the queue.", facts);
  const beside = { ...facts, side: side(shiftBetween(adder, cell)) };
  return t("The way is open {side}, so {cell} joins the back of the queue.", beside);
}

function narrateUpdate({ log, event, listing }: Cursor): string {
  const [, entry = null] = log.event(event)[3] as Value[];
  const facts = { entry: showValue(entry, listing) };
  return Array.isArray(entry) && entry[2] === DIRECTIONS
    ? t("The top entry becomes {entry}: this was its last direction.", facts)
    : t("The top entry becomes {entry}, to remember which direction comes next.", facts);
}

function narrateLook(cursor: Cursor): string {
  const { log, event, focus } = cursor;
  const cell: Cell = log.cell(event) ?? [0, 0];
  const shift = shiftBetween(focus ?? cell, cell);
  return log.value(event)
    ? t("The way is open {side}.", { side: side(shift) })
    : t("{obstacle}: no way through.", { obstacle: obstacleAt(cursor, cell, shift) });
}

function narrateLine(cursor: Cursor, worklist: Worklist): string | null {
  const { log, event, focus } = cursor;
  const holds = log.value(event);
  const facts = { cell: showCell(focus ?? [0, 0]) };
  if (isAtRole(cursor, "goal-test")) {
    return holds
      ? t("{cell} is the exit.", facts)
      : t("This cell is not the exit, so look at its neighbours.");
  }
  if (isAtRole(cursor, "direction-test")) {
    return holds
      ? t("{cell} has a direction left to try.", facts)
      : t("{cell} has tried all four directions.", facts);
  }
  if (isAtRole(cursor, "exhausted-test")) {
    return holds ? t("{cell} has no way left.", facts) : t("{cell} has a way on.", facts);
  }
  if (isAtRole(cursor, "break")) return t("A way is found, so the other directions can wait.");
  if (isAtRole(cursor, "links")) return t("A table will keep which cell added which.");
  if (isAtRole(cursor, "link")) return t("Note that {cell} added it: that is the way back.", facts);
  if (isAtRole(cursor, "return")) return narrateAnswer(cursor);
  const isDeadEnd = worklist.use === "queue" && !worklist.hasJustGrown(event);
  if (!isDeadEnd || !isAtRole(cursor, "empty-test")) return null;
  return holds ? t("{cell} added no cell, so go on to the front of the queue.", facts) : null;
}

function narrateAnswer({ solutions }: Cursor): string {
  return solutions
    ? t("The search ends at once: there is a path.")
    : t("Every cell within reach is done: there is no path.");
}

function narrateEnd(cursor: Cursor, worklist: Worklist): string {
  const [solution] = cursor.log.solutions;
  if (solution === undefined) return t("Finished: there is no path from the start to the exit.");
  const facts = { length: pathAt(cursor, solution).length };
  return worklist.use === "stack"
    ? t("Finished: a loop and a list found a path of length {length}, with no recursion.", facts)
    : t("Finished: the path has length {length}, and none is shorter.", facts);
}
