/** Pointing at a cell, a call or a line lights the same thing in every panel. */

import { sameCell } from "../setup/grid";
import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import { presentLine } from "../trace/frames";
import { NONE } from "../trace/log";

export type Pointed = { cell: Cell } | { call: number } | { line: number };

export interface Highlight {
  cells: Cell[];
  lines: ReadonlySet<number>;
  onCall(call: number): boolean;
}

const MAX_CELLS = 500;
const DARK: Highlight = { cells: [], lines: new Set(), onCall: () => false };

export function highlightOf(cursor: Cursor, pointed: Pointed | null): Highlight {
  if (!pointed) return DARK;
  const { log, stack } = cursor;
  const lineAt = (level: number) => {
    const callee = stack[level + 1];
    return callee === undefined ? presentLine(cursor) : log.line(callee);
  };
  const cellsOf = (calls: number[]) =>
    calls
      .slice(-MAX_CELLS)
      .map((call) => cursor.cellOf(call))
      .filter((cell) => cell !== null);

  if ("line" in pointed) {
    const there = stack.filter((_, level) => lineAt(level) === pointed.line);
    const calls = new Set(there);
    return {
      cells: cellsOf(there),
      lines: new Set([pointed.line]),
      onCall: (call) => calls.has(call),
    };
  }
  if ("call" in pointed) {
    // An open call is at some line now; any other is known by the line that makes it.
    const level = stack.indexOf(pointed.call);
    const line = level >= 0 ? lineAt(level) : log.line(pointed.call);
    const onCall = (call: number) => call === pointed.call;
    return { cells: cellsOf([pointed.call]), lines: new Set([line]), onCall };
  }
  const [row, col] = pointed.cell;
  const onCall = (call: number) =>
    cursor.triesCells
      ? sameCell(cursor.cellOf(call), pointed.cell)
      : log.row(call) === row && log.col(call) === col && log.hasCell(call);
  // The pointer rests on the board while a deep run plays, so the search ends as soon as it can.
  const lines = new Set<number>();
  let left = cursor.triesCells ? 1 : cursor.openCalls.at(row, col);
  for (let level = stack.length - 1; left > 0 && level >= 0; level--) {
    if (!onCall(stack[level] ?? NONE)) continue;
    lines.add(lineAt(level));
    left--;
  }
  return { cells: [pointed.cell], lines, onCall };
}
