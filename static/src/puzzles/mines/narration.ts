/** One sentence for each step of a mine solver. */

import { t } from "../../base/i18n";
import { cellOf } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { calleeOf, presentCell, returnedCall, shiftOf, titleOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { functionWithRole, isAtRole } from "../../trace/roles";
import { isStatement, narrateStatement, narrateUnbegun, returnFacts, showCell } from "../common";
import { ANSWER, LOOK, type Scene } from "../display";
import { FLAG, gameOf, MINE, type Result, resultOf } from "./game";
import { narrateQueue, narrateQueueEnd } from "./queue-narration";

function resultAt({ setup, cursor }: Scene): Result {
  if (setup.options.bug) return "playing";
  return resultOf(setup.grid, (index) => cursor.valueAt(0, ...cellOf(setup.grid, index)));
}

/** A game is won or lost only between runs: before this one, or at its end. */
export function restingResult(scene: Scene): Result {
  return scene.cursor.step === 0 || scene.cursor.atEnd ? resultAt(scene) : "playing";
}

export function narrate(scene: Scene): string {
  const { cursor } = scene;
  const { log, event } = cursor;
  if (event === NONE) return narrateRest(scene);
  const ofQueue = cursor.worklist && narrateQueue(cursor, cursor.worklist);
  if (ofQueue) return ofQueue;
  const cell = showCell(presentCell(cursor) ?? [0, 0]);
  const count = Number(log.value(event));
  switch (log.kind(event)) {
    case "call":
      return t("{driver}() looks at every cell in reading order.", driverFacts(cursor));
    case "local":
      return t("The loop goes on with {name} = {value}.", {
        name: String(log.args(event)),
        value: count,
      });
    case "visit":
      return narrateVisit(cursor);
    case "look":
      return t("{name} adds up the mines around {cell}, and returns {count}.", {
        name: calleeOf(cursor, event)?.name ?? "",
        cell,
        count,
      });
    case "reveal":
      if (scene.setup.options.bug && count !== MINE)
        return t("{cell} now shows {count}.", { cell, count });
      return log.line(event) ? narrateReveal(cell, count) : narrateFlag(cursor);
    case "backtrack":
      return narrateReturn(cursor);
    case "return":
      return t("No hidden cell is left, so {driver}() returns.", driverFacts(cursor));
    case "end":
      return narrateEnd(scene);
    default:
      return isStatement(cursor) ? narrateStatement(cursor) : narrateTest(cursor, cell);
  }
}

function driverFacts({ listing }: Cursor): { driver: string } {
  return { driver: functionWithRole(listing, "driver")?.name ?? "" };
}

function narrateRest(scene: Scene): string {
  if (scene.tool === LOOK || scene.tool === ANSWER) return narrateUnbegun(scene.cursor);
  if (scene.building) return t("Click cells to place mines, and press Play to try it.");
  if (scene.tool === "mine") return t("Click or drag to place mines. Choose Open to play.");
  if (scene.setup.solver === "sweep") return t("Press Play to open every cell in reading order.");
  const cell = showCell(gameOf(scene.setup).click);
  return verdict(scene) ?? t("Click a cell to open it, or press Play to open {cell}.", { cell });
}

function narrateVisit(cursor: Cursor): string {
  const { log, event } = cursor;
  const call = titleOf(cursor, event);
  if (log.owner(event) === NONE) return t("The click makes the first call: {call}.", { call });
  if (log.wrapsAt && Math.min(...log.indexes(event)) < 0) {
    return t("A negative index counts from the far side, so {call} lands there.", { call });
  }
  const shift = shiftOf(log, event);
  if (!shift)
    return t("This cell is still hidden, so {driver}() calls {call}.", {
      ...driverFacts(cursor),
      call,
    });
  const facts = { call, caller: titleOf(cursor, log.owner(event)), side: compass(shift) };
  return t("{caller} calls its neighbour {side}: {call}.", facts);
}

function narrateReveal(cell: string, count: number): string {
  if (count === MINE) return t("{cell} is a mine, so show it and call nothing.", { cell });
  if (count === 0) return t("No mine touches {cell}, so it spreads to all 8 neighbours.", { cell });
  return count === 1
    ? t("One mine touches {cell}, so it shows 1 and stops.", { cell })
    : t("{count} mines touch {cell}, so it shows {count} and stops.", { cell, count });
}

function narrateFlag({ log, event }: Cursor): string {
  const cell = showCell(log.cell(event) ?? [0, 0]);
  return log.value(event) === FLAG
    ? t("The player puts a flag on {cell}.", { cell })
    : t("The player takes the flag off {cell}.", { cell });
}

function narrateReturn(cursor: Cursor): string {
  const { log } = cursor;
  if (cursor.presentCall === NONE) return t("The first call returns, and the stack is empty.");
  const cell = log.cell(returnedCall(cursor)) ?? [0, 0];
  const facts = returnFacts(cursor);
  if (!cursor.contains(...cell)) {
    return t("Off the board: back to {caller}, which resumes at line {line}.", facts);
  }
  const value = cursor.valueAt(0, ...cell);
  if (value === FLAG) return t("A flag: back to {caller}, which resumes at line {line}.", facts);
  if (log.isInstant(cursor.event)) {
    return t("Already open: back to {caller}, which resumes at line {line}.", facts);
  }
  return value === 0
    ? t("All 8 neighbours done: back to {caller}, which resumes at line {line}.", facts)
    : t("Nothing to spread: back to {caller}, which resumes at line {line}.", facts);
}

function narrateTest(cursor: Cursor, cell: string): string {
  const holds = cursor.log.value(cursor.event);
  if (isAtRole(cursor, "bounds-test")) {
    return holds
      ? t("{cell} is off the board: a base case.", { cell })
      : t("{cell} is on the board, so go on.", { cell });
  }
  if (isAtRole(cursor, "seen-test")) {
    if (holds) return t("{cell} is not hidden: a base case.", { cell });
    return isAtRole(cursor, "zero-is-hidden")
      ? t("{cell} holds 0, so it counts as hidden: go on.", { cell })
      : t("{cell} is still hidden, so go on.", { cell });
  }
  if (isAtRole(cursor, "hidden-test")) {
    return holds ? t("This cell is still hidden.") : t("This cell is not hidden, so pass it by.");
  }
  if (isAtRole(cursor, "mine-test")) {
    return holds
      ? t("{cell} holds a mine: a base case.", { cell })
      : t("{cell} holds no mine, so count its neighbours.", { cell });
  }
  return holds
    ? t("The count is 0, so every neighbour is safe to open.")
    : t("The count is not 0, so a neighbour may be a mine: no calls.");
}

function narrateEnd(scene: Scene): string {
  const { cursor, setup } = scene;
  if (setup.solver === "sweep")
    return t("Finished: {driver}() has been through every cell.", driverFacts(cursor));
  const { click, shown } = gameOf(setup);
  const facts = { cell: showCell(click), count: cursor.valueAt(0, ...click), calls: cursor.calls };
  const ended = verdict(scene);
  if (ended) return ended;
  if (cursor.worklist)
    return narrateQueueEnd(cursor.worklist.enteredAt(cursor.step), scene.recorded);
  if (setup.options.bug || (scene.recorded && (cursor.calls > 1 || setup.options.moves))) {
    return t("Finished: the trace ends here. Calls made: {calls}.", facts);
  }
  if (cursor.calls > 1)
    return t("Finished: one click made {calls} calls. Click another cell.", facts);
  return shown[click[0] * cursor.cols + click[1]] === facts.count
    ? t("No recursion: {cell} was not hidden, so the call returned at once.", facts)
    : t("No recursion: {cell} counts {count}, and only a 0 calls its neighbours.", facts);
}

function verdict(scene: Scene): string | null {
  const result = resultAt(scene);
  if (result === "lost" && scene.recorded) return t("The game is lost: a mine was opened.");
  if (result === "lost" && scene.building) {
    return t("The clicked cell is a mine, so nothing spreads. Take that mine off.");
  }
  if (result === "won") return t("You win: every cell without a mine is open.");
  return result === "lost"
    ? t("You lose: that cell is a mine, so nothing spreads. Undo takes the click back.")
    : null;
}

function compass([down, right]: Cell): string {
  const sides = [
    [t("at the upper left"), t("above"), t("at the upper right")],
    [t("to the left"), "", t("to the right")],
    [t("at the lower left"), t("below"), t("at the lower right")],
  ];
  return sides[down + 1]?.[right + 1] ?? "";
}
