/** One sentence for each step of a maze solver. */

import { t } from "../../base/i18n";
import { sameCell } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { frameAt, presentCell, returnedCall, shiftOf, titleOf } from "../../trace/frames";
import { type Log, NONE, ownEvents } from "../../trace/log";
import { showValue } from "../../trace/values";
import { narrateStatement, narrateUnbegun, returnFacts, showCell } from "../common";
import { ANSWER, LOOK, type Scene } from "../display";
import { EXIT, endOf } from "./edits";
import { narrateSearch } from "./loop-narration";
import { obstacleAt, side } from "./sides";
import { isUnmarking, PATH_VALUE } from "./values";

export function narrate({ setup, cursor, tool }: Scene): string {
  const { log, event } = cursor;
  if (event === NONE && (tool === LOOK || tool === ANSWER)) return narrateUnbegun(cursor);
  if (event === NONE) return t("Press Play to send the mouse, or click a cell to change the maze.");
  if (cursor.worklist) return narrateSearch(cursor, cursor.worklist);
  const exit = endOf(setup.grid, EXIT);
  switch (log.kind(event)) {
    case "visit":
      return narrateVisit(cursor);
    case "look":
      return narrateLook(cursor);
    case "write":
      return narrateWrite(cursor, exit);
    case "solution":
      return t("Cheese! Path {number} is the stack itself, with length {length}.", {
        number: cursor.solutions,
        length: cursor.depth,
      });
    case "backtrack":
      return narrateReturn(cursor, exit);
    case "end":
      return setup.options.bug ? narrateBuggyEnd(cursor) : narrateEnd(cursor);
    default:
      if (log.value(event) === null) return narrateStatement(cursor);
      return log.value(event)
        ? t("This cell is the exit: the base case.")
        : t("This cell is not the exit, so look at its neighbours.");
  }
}

function narrateVisit(cursor: Cursor): string {
  const { log, event } = cursor;
  const call = titleOf(cursor, event);
  const shift = shiftOf(log, event);
  if (!shift) return t("The first call, {call}, puts the mouse on the start.", { call });
  if (Math.min(...log.indexes(event)) < 0) {
    return t("A negative index counts from the far side, so {call} lands there.", { call });
  }
  const blocked = blockedLookBefore(log, event);
  if (blocked !== NONE) {
    const facts = { obstacle: obstacle(cursor, blocked), direction: direction(shift), call };
    return t("{obstacle}, so try {direction}: call {call}.", facts);
  }
  return t("The way is open {side}, so call {call}.", { side: side(shift), call });
}

/** The caller's look in the direction that it tried last before this call's, if that was blocked. */
function blockedLookBefore(log: Log, call: number): number {
  for (const index of ownEvents(log, log.owner(call), call)) {
    const kind = log.kind(index);
    if (kind === "look" && !log.value(index)) return index;
    if (kind === "visit" && index !== call) break;
  }
  return NONE;
}

function narrateLook(cursor: Cursor): string {
  const { log, event } = cursor;
  if (log.value(event)) {
    return t("The way is open {side}.", { side: side(shiftOf(log, event) ?? [0, 0]) });
  }
  const { branches } = frameAt(cursor, cursor.stack.length - 1);
  const next = branches.find(({ state }) => state === "to-try");
  const facts = { obstacle: obstacle(cursor, event) };
  return next
    ? t("{obstacle}, so try {direction}.", { ...facts, direction: direction(next.shift) })
    : t("{obstacle}, and no direction is left to try.", facts);
}

function narrateWrite(cursor: Cursor, exit: Cell): string {
  const here = presentCell(cursor) ?? exit;
  const cell = showCell(here);
  if (!isUnmarking(cursor) && cursor.log.oldValue(cursor.event) === PATH_VALUE) {
    return t("{cell} holds 1 already, and stays marked.", { cell });
  }
  if (!isUnmarking(cursor)) {
    return t("Mark {cell} with 1, so that the path cannot cross itself.", { cell });
  }
  return sameCell(here, exit)
    ? t("Unmark the exit, so that another path can reach it.")
    : t("No direction is left, so unmark {cell}: another path may need it.", { cell });
}

function narrateReturn(cursor: Cursor, exit: Cell): string {
  const { log, event } = cursor;
  const call = returnedCall(cursor);
  const value = log.value(event);
  const facts = { ...returnFacts(cursor), value: showValue(value, cursor.listing) };
  const ledToExit = (log.solutions[cursor.solutions - 1] ?? NONE) > call;
  if (cursor.presentCall === NONE) {
    if (value === null) return t("The first call returns, and the stack is empty.");
    if (!value && ledToExit) return deniedPath(cursor);
    return value
      ? t("The first call returns {value}: there is a path.", facts)
      : t("The first call returns {value}: there is no path.", facts);
  }
  if (value === true || (value === false && ledToExit)) {
    return t("Return {value} to {caller}, which resumes at line {line}.", facts);
  }
  if (value === false) {
    return t("Dead end: return {value} to {caller}, which resumes at line {line}.", facts);
  }
  if (sameCell(log.cell(call), exit)) {
    return t("Leave the exit: back to {caller}, which resumes at line {line}.", facts);
  }
  return ledToExit
    ? t("All tried here: back to {caller}, which resumes at line {line}.", facts)
    : t("Dead end: back to {caller}, which resumes at line {line}.", facts);
}

function narrateEnd({ solutions: paths, listing }: Cursor): string {
  if (paths === 0) return t("Finished: there is no path from the start to the exit.");
  if (listing.roles?.found) return t("Finished: it stopped at the first path, which stays marked.");
  return paths === 1
    ? t("Finished: there is one path, and every cell is unmarked again.")
    : t("Finished: there are {paths} paths, and every cell is unmarked again.", { paths });
}

function deniedPath({ listing }: Cursor): string {
  const value = showValue(false, listing);
  return t("The first call returns {value}, “no path”, though the exit was reached.", { value });
}

function narrateBuggyEnd(cursor: Cursor): string {
  const { solutions: paths, log } = cursor;
  const [first] = log.firstCalls;
  const closing = first === undefined ? NONE : log.returnOf(first);
  const denies = paths > 0 && closing !== NONE && log.value(closing) === false;
  return denies ? deniedPath(cursor) : t("Finished. Paths found: {paths}.", { paths });
}

function obstacle(cursor: Cursor, look: number): string {
  return obstacleAt(cursor, cursor.log.cell(look) ?? [0, 0], shiftOf(cursor.log, look) ?? [0, 0]);
}

function direction([down = 0, right = 0]: readonly number[]): string {
  if (down) return down > 0 ? t("down") : t("up");
  return right > 0 ? t("right") : t("left");
}
