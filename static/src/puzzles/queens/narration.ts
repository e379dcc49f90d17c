/** One sentence for each step of a queens solver. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { returnedCall, titleOf } from "../../trace/frames";
import { NONE, ownEvents } from "../../trace/log";
import { isAtRole } from "../../trace/roles";
import { showValue } from "../../trace/values";
import { narrateStatement, narrateUnbegun, returnFacts, showCell } from "../common";
import { ANSWER, LOOK, type Scene } from "../display";
import { attackerOf, BLOCKED, boardAt, clashesAmong, QUEEN, queensOn, rowOf } from "./board";

export function narrate({ setup, cursor, tool }: Scene): string {
  const { log, event } = cursor;
  if (event === NONE && (tool === LOOK || tool === ANSWER)) return narrateUnbegun(cursor);
  if (event === NONE) return t("Press Play to place the queens, or click a square to block it.");
  const square = log.cell(event) ?? [0, 0];
  switch (log.kind(event)) {
    case "visit":
      return narrateVisit(cursor);
    case "local":
      return Number(log.value(event)) < cursor.cols
        ? t("The loop comes to column {col}.", { col: Number(log.value(event)) })
        : t("The loop moves past the last column.");
    case "look":
      return log.value(event) ? narratePassed(cursor, square) : narrateRefused(cursor, square);
    case "write":
      return narrateWrite(cursor, square);
    case "solution":
      return narrateSolution(cursor);
    case "backtrack":
      return narrateReturn(cursor, Boolean(setup.options.bug));
    case "end":
      return setup.options.bug
        ? t("Finished. Solutions found: {count}.", { count: cursor.solutions })
        : narrateEnd(cursor);
    default:
      return log.value(event) === null ? narrateStatement(cursor) : narrateTest(cursor);
  }
}

function narrateVisit(cursor: Cursor): string {
  const facts = { call: titleOf(cursor, cursor.event), row: rowOf(cursor, cursor.event) };
  if (cursor.depth === 1) return t("The first call, {call}, looks for a square in row 0.", facts);
  return facts.row < cursor.rows
    ? t("Call {call}, to look for a safe square in row {row}.", facts)
    : t("Call {call}. There is no row {row}: every row has a queen.", facts);
}

function narrateTest(cursor: Cursor): string {
  const holds = cursor.log.value(cursor.event);
  if (isAtRole(cursor, "loop")) {
    return holds
      ? t("That column is on the board, so the loop goes on.")
      : t("No column is left, so the loop ends.");
  }
  if (isAtRole(cursor, "recursive-call")) {
    const value = showValue(Boolean(holds), cursor.listing);
    return holds
      ? t("The call returned {value}, so no other column is needed.", { value })
      : t("The call returned {value}: it found no solution.", { value });
  }
  const row = rowOf(cursor, cursor.presentCall);
  return holds
    ? t("Row {row} is past the last row: the base case.", { row })
    : t("Row {row} is on the board, so try its columns from 0.", { row });
}

function narrateRefused(cursor: Cursor, square: Cell): string {
  const cell = showCell(square);
  if (boardAt(cursor, square) === BLOCKED) return t("{cell} is blocked.", { cell });
  const queen = attackerOf(queensOn(cursor), square);
  if (boardAt(cursor, square) === QUEEN || !queen) {
    return t("{cell} still has a queen on it.", { cell });
  }
  const facts = { cell, queen: showCell(queen) };
  return queen[1] === square[1]
    ? t("{cell} is attacked: the queen on {queen} is in the same column.", facts)
    : t("{cell} is attacked: the queen on {queen} is on the same diagonal.", facts);
}

function narratePassed(cursor: Cursor, square: Cell): string {
  const [cell, queen] = [showCell(square), attackerOf(queensOn(cursor), square)];
  if (!queen) return t("{cell} is safe: it is free, and no queen attacks it.", { cell });
  const facts = { cell, queen: showCell(queen) };
  return t("{cell} passes the test, though the queen on {queen} attacks it.", facts);
}

function narrateWrite(cursor: Cursor, square: Cell): string {
  const { log, event } = cursor;
  const cell = showCell(square);
  if (log.value(event) !== QUEEN) {
    return square[1] < cursor.cols - 1
      ? t("Undo: take the queen off {cell}, to try the next column.", { cell })
      : t("Undo: take the queen off {cell}. That was the last column.", { cell });
  }
  if (log.oldValue(event) === QUEEN) {
    return t("{cell} holds 1 already, so its queen stays.", { cell });
  }
  const queen = attackerOf(queensOn(cursor), square);
  if (!queen) return t("{cell} is safe, so put a queen on it.", { cell });
  const facts = { cell, queen: showCell(queen) };
  return t("A queen goes on {cell}, though the queen on {queen} attacks it.", facts);
}

function narrateSolution(cursor: Cursor): string {
  const [clash] = clashesAmong(queensOn(cursor));
  const number = cursor.solutions;
  if (!clash) {
    return t("Solution {number}: a queen in every row, and none attacks another!", { number });
  }
  const facts = { number, first: showCell(clash[0]), second: showCell(clash[1]) };
  return t("Solution {number} is recorded, though {first} and {second} attack each other.", facts);
}

function narrateReturn(cursor: Cursor, hasBug: boolean): string {
  const { log, event } = cursor;
  const [call, value] = [returnedCall(cursor), log.value(event)];
  const result = { value: showValue(value, cursor.listing) };
  if (cursor.presentCall === NONE) {
    if (value === null) return t("The first call returns, and the stack is empty.");
    if (hasBug) return t("The first call returns {value}.", result);
    return value
      ? t("The first call returns {value}: there is a solution.", result)
      : t("The first call returns {value}: there is no solution.", result);
  }
  const facts = { ...returnFacts(cursor), ...result, row: rowOf(cursor, call) };
  if (value) return t("Return {value} to {caller}, which resumes at line {line}.", facts);
  if (facts.row === cursor.rows) {
    return t("Leave the base case: back to {caller}, which resumes at line {line}.", facts);
  }
  const hasPlaced = [...ownEvents(log, call, event - 1)].some((at) => log.kind(at) === "write");
  if (value === false) {
    return hasPlaced
      ? t("Return {value} to {caller}, which resumes at line {line}.", facts)
      : t("Dead end: no square in row {row} is safe. Return {value} to {caller}.", facts);
  }
  return hasPlaced
    ? t("All of row {row} is tried: back to {caller}, which resumes at line {line}.", facts)
    : t("Dead end: no square in row {row} is safe. Back to {caller}, at line {line}.", facts);
}

function narrateEnd({ solutions: count, listing }: Cursor): string {
  if (count === 0) return t("Finished: this board has no solution.");
  if (listing.roles?.found) {
    return t("Finished: it stopped at the first solution, whose queens stay on the board.");
  }
  return count === 1
    ? t("Finished: there is one solution, and every queen is off the board again.")
    : t("Finished: there are {count} solutions, and every queen is off the board again.", {
        count,
      });
}
