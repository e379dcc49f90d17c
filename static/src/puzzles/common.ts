/** Pieces that puzzles share. */

import { quoted, RefusalError, readNumber } from "../base/errors";
import { t } from "../base/i18n";
import type { Runner } from "../canvas/painting";
import { INK, inkOn, NOW } from "../canvas/palette";
import type { Pen } from "../canvas/pen";
import type { Setup } from "../setup/editor";
import { MAX_SIDE } from "../setup/grid";
import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import { presentCell, returnedCall, titleOf } from "../trace/frames";
import { type Log, NONE } from "../trace/log";
import { isAtRole } from "../trace/roles";

export function readLanguage(text: string): string {
  const language = text.trim().toLowerCase();
  if (language === "c" || language === "python") return language === "c" ? language : "";
  const facts = { setting: "language", names: "python, c", value: quoted(text) };
  throw new RefusalError(t("{setting} must be one of {names}, not {value}.", facts));
}

/** The options that change the code, and so outlast a change of board. */
export function codeOptions({ options: { bug, language } }: Setup): Record<string, string> {
  return { ...(bug && { bug }), ...(language && { language }) };
}

export function readSize(fields: Record<string, string>): [rows: number, cols: number] {
  return [
    readNumber(t("Rows"), fields.rows ?? "", 1, MAX_SIDE),
    readNumber(t("Columns"), fields.cols ?? "", 1, MAX_SIDE),
  ];
}

export const shiftBetween = (from: Cell, to: Cell): Cell => [to[0] - from[0], to[1] - from[1]];

/** Whether the event is no moment of its own in an iterative solver, whose moments are its moves. */
export function isBesideMoves(log: Log, index: number): boolean {
  const kind = log.kind(index);
  // Only an iterative solver has objects, and only a player's flag is written at line 0.
  if (log.heap.declared.length === 0 || (kind === "reveal" && log.line(index) === 0)) return false;
  return kind !== "splice" && kind !== "solution" && kind !== "end";
}

function* cellsOfCalls(log: Log, calls: readonly number[]): Generator<Cell> {
  for (const call of calls) {
    const cell = log.cell(call);
    if (cell) yield cell;
  }
}

/** The stack as cells. Its end follows the runner, so it pays out and winds back. */
export function* threadOf(cursor: Cursor, runner: Runner | null): Generator<Cell> {
  const { worklist, focus, event } = cursor;
  if (worklist) {
    if (worklist.use === "queue") return;
    const cells = worklist.pathTo(focus);
    yield* runner && worklist.hasJustGrown(event + 1) ? cells.slice(0, -1) : cells;
    if (runner) yield runner.at;
    return;
  }
  const returning = returnedCall(cursor) !== NONE;
  yield* cellsOfCalls(cursor.log, returning || !runner ? cursor.stack : cursor.stack.slice(0, -1));
  if (runner) yield runner.at;
}

export function ringPresentCell(pen: Pen, cursor: Cursor): void {
  const cell = presentCell(cursor);
  if (!cell || !cursor.contains(...cell)) return;
  // On a large grid the cell's own yellow is a speck.
  if (pen.cellSize < 12) pen.dot(cell, { size: 14 / pen.cellSize, colour: NOW });
  pen.ring(cell, 1, 0.07, INK);
}

/** A cell of the array view: the number that the program holds, and on request its flat index. */
export function markValue(pen: Pen, cell: Cell, fill: number, value: number, index?: number): void {
  const colour = inkOn(fill);
  if (index === undefined || pen.cellSize < 22) {
    pen.text(cell, String(value), { size: 0.52, colour });
    return;
  }
  pen.text(cell, String(value), { size: 0.46, colour, offset: [0.2, 0] });
  pen.text(cell, String(index), {
    size: Math.max(0.28, 9 / pen.cellSize),
    colour,
    offset: [-0.27, 0],
  });
}

export const showCell = ([row, col]: Cell): string => `(${row}, ${col})`;

export function narrateUnbegun({ worklist }: Cursor): string {
  return worklist ? t("No cell has been entered yet.") : t("No call has been made yet.");
}

/** The words that every return needs: who returns, to whom, and where that call resumes. */
export function returnFacts(cursor: Cursor): { call: string; caller: string; line: number } {
  const call = returnedCall(cursor);
  return {
    call: titleOf(cursor, call),
    caller: cursor.presentCall === NONE ? "" : titleOf(cursor, cursor.presentCall),
    line: cursor.log.line(call),
  };
}

/** Whether the present line is no test of the solver's own. In C a loop has a test too. */
export function isStatement(cursor: Cursor): boolean {
  return cursor.log.value(cursor.event) === null || isAtRole(cursor, "loop");
}

/** For a line that is about to call or to return. */
export function narrateStatement(cursor: Cursor): string {
  const line = cursor.log.line(cursor.event);
  const facts = { call: titleOf(cursor, cursor.presentCall), line };
  if (isAtRole(cursor, "return")) return t("{call} reaches a return, at line {line}.", facts);
  return ["call", "recursive-call", "record"].some((role) => isAtRole(cursor, role))
    ? t("{call} is about to make a call, and will wait at line {line}.", facts)
    : t("{call} runs line {line}.", facts);
}
