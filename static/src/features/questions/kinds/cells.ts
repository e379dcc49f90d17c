/** Questions that are answered on a board. As in solvers/questions/next_step.py and solvers/mines/questions.py. */

import type { Cursor } from "../../../trace/cursor";
import type { Cell } from "../../../trace/events";
import { returnedCall } from "../../../trace/frames";
import { closes, NONE, opens } from "../../../trace/log";
import { callsMadeBy, isRecursive, lineOf, nameOf, nextIndex, plainReturnOf } from "../calls";
import { type Choice, cellChoice, type Finding, type Kind, NO_MORE_CALLS } from "../kind";
import { translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atFirstCall, betweenCalls, isBuiltIn } from "../moments";

const MAX_OPENED_CELLS = 400;

function nextCell(cursor: Cursor): Finding | null {
  const { log, stack, presentCall } = cursor;
  const call = nextIndex(cursor, (index) => opens(log.kind(index)));
  const caller = call === NONE ? NONE : log.owner(call);
  const isOnCells = [presentCall, call, caller].every((each) => each !== NONE && log.hasCell(each));
  if (cursor.rows === 0 || !isOnCells || !stack.includes(caller)) return null;
  // A helper that tests a cell does not go there.
  if (!isBuiltIn(cursor) && !isRecursive(log, call)) return null;
  const [to, from, returned] = [log.indexes(call), log.indexes(caller), returnedCall(cursor)];
  const [first = call] = callsMadeBy(cursor, caller).filter(
    (each) => log.subject(each) === log.subject(call),
  );
  const left = returned !== NONE && log.hasCell(returned) && log.indexes(returned);
  const shifted: Cell | false = left && [left[0] + to[0] - from[0], left[1] + to[1] - from[1]];
  const names = { call: nameOf(cursor, call), caller: nameOf(cursor, caller) };
  const facts = { ...names, line: lineOf(cursor, log.line(call)) };
  return {
    prompt: translatable("Which cell gets the next call?"),
    picks: "cell",
    answer: cellChoice(to),
    mistakes: [
      [beliefs.LOOP, log.hasCell(first) && cellChoice(log.indexes(first))],
      [beliefs.NOTHING_AFTER, returned !== NONE && NO_MORE_CALLS],
      [beliefs.SHARED, shifted && cursor.contains(...shifted) && cellChoice(shifted)],
    ],
    hint: translatable("Start from the call on top of the stack. What has it not tried yet?"),
    explanation: translatable("{caller} goes on to line {line}, and calls {call}.", facts),
    shownAt: call + 1,
  };
}

function cellsChoice(opened: Cell[]): Choice {
  const cells = [...opened].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const facts = { count: cells.length, last: `(${cells.at(-1)?.join(", ")})` };
  const label = cells[1]
    ? translatable("{count} cells, up to {last}", facts)
    : translatable("Only {last}", facts);
  return { value: { type: "cells", cells }, label };
}

/** With each neighbour that is still hidden. */
function withNeighbours(cursor: Cursor, opened: Cell[], board: number, hidden: number): Cell[] {
  const shifts = [-1, 0, 1];
  const around = opened.flatMap(([row, col]) =>
    shifts.flatMap((down) => shifts.map((right): Cell => [row + down, col + right])),
  );
  const covered = around.filter(
    (cell) => cursor.contains(...cell) && cursor.valueAt(board, ...cell) === hidden,
  );
  return [...new Map(covered.map((cell) => [String(cell), cell])).values()];
}

function openedCells(cursor: Cursor): Finding | null {
  const { log, step, presentCall: call } = cursor;
  const closing = plainReturnOf(cursor, call);
  if (closing === NONE || !log.hasCell(call)) return null;
  const opened: Cell[] = [];
  // What would open if the run ended at its first return, or at the first after a number.
  const atReturns: number[] = [];
  let metNumber = false;
  for (let index = step; index < closing; index++) {
    if (log.kind(index) === "reveal") {
      opened.push(log.indexes(index));
      metNumber ||= log.value(index) !== 0;
    } else if (closes(log.kind(index)) && (metNumber || atReturns.length === 0))
      atReturns.push(opened.length);
  }
  if (opened.length === 0 || opened.length > MAX_OPENED_CELLS) return null;
  const first = nextIndex(cursor, (index) => log.kind(index) === "reveal");
  const upTo = (count = 0) => count > 0 && cellsChoice(opened.slice(0, count));
  const facts = { call: nameOf(cursor, call) };
  return {
    prompt: translatable("Which cells will {call} open, before it returns?", facts),
    picks: "cells",
    answer: cellsChoice(opened),
    mistakes: [
      [beliefs.NOTHING_AFTER, upTo(atReturns[0])],
      [beliefs.UNWINDS, upTo(atReturns[1])],
      [
        beliefs.BASE_GOES_ON,
        cellsChoice(withNeighbours(cursor, opened, log.subject(first), log.oldValue(first))),
      ],
    ],
    hint: translatable("Which cells call their neighbours, and which only open?"),
    explanation:
      metNumber && opened.length === 1
        ? translatable("Only a 0 calls its neighbours, and this cell is not one.")
        : translatable("Each 0 calls all 8 neighbours. A number opens, and calls none."),
    shownAt: closing + 1,
    isFarReaching: true,
  };
}

export const NEXT_CELL: Kind = {
  name: "next-cell",
  title: translatable("Which cell is next?"),
  ask: nextCell,
  isTelling: betweenCalls,
};

export const OPENS: Kind = {
  name: "opens",
  title: translatable("Which cells will open?"),
  ask: openedCells,
  isTelling: atFirstCall,
};
