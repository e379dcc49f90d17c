/** What a program's boards hold, and how each value is drawn. Both are guessed from the run. */

import type { Cursor } from "../../../trace/cursor";
import { CHARACTER } from "../../../trace/events";
import { writes } from "../../../trace/log";

export const LOOKS = ["open", "wall", "marked", "hidden", "mine"] as const;
export type Look = (typeof LOOKS)[number];

export interface Known {
  /** The part that is in use, of an array that was declared larger. */
  rows: number;
  cols: number;
  looks: Map<number, Look>;
  /** The step from which each of those values has been on the board. */
  firstSteps: Map<number, number>;
}

/** Guesses rest on the first steps alone, so that they cost little and then stay put. */
const STEPS_READ = 20_000;
const MAX_VALUES = 12;
const WALLS = "#█■▓X+|-*";

const guesses = new WeakMap<Cursor, { read: number; boards: Known[] }>();

export function labelOf(value: number): string {
  const isCharacter = value >= CHARACTER && value - CHARACTER <= 0x10ffff;
  return isCharacter ? String.fromCodePoint(value - CHARACTER) : String(value);
}

export function boardsOf(cursor: Cursor): Known[] {
  const read = Math.min(cursor.log.length, STEPS_READ);
  if (guesses.get(cursor)?.read !== read)
    guesses.set(cursor, { read, boards: guess(cursor, read) });
  return guesses.get(cursor)?.boards ?? [];
}

/** The user's choices are in the setup's options, as `look.BOARD.VALUE`. */
export const lookKey = (board: number, value: number): string => `look.${board}.${value}`;

/** A class's legend has this for each board. The page then guesses nothing about that board. */
export const sizeKey = (board: number): string => `size.${board}`;

function guess({ header, log }: Cursor, read: number): Known[] {
  const written = header.boards.map(() => new Map<number, number>());
  const entered = header.boards.map(() => new Set<number>());
  const used = { rows: 2, cols: 2 };
  const use = (row: number, col: number) => {
    used.rows = Math.max(used.rows, row + 1);
    used.cols = Math.max(used.cols, col + 1);
  };
  for (let index = 0; index < read; index++) {
    if (!writes(log.kind(index))) continue;
    const [row, col] = [log.row(index), log.col(index)];
    if (log.value(index) !== log.oldValue(index)) use(row, col);
    const [steps, fresh] = [written[log.subject(index)], Number(log.value(index))];
    if (!steps?.has(fresh)) steps?.set(fresh, index + 1);
    for (const [board, { cells }] of header.boards.entries()) {
      const value = cells[row]?.[col];
      if (value !== undefined) entered[board]?.add(value);
    }
  }
  for (const { cells } of header.boards) {
    const filler = cells.at(-1)?.at(-1);
    const isBlank = filler === 0 || labelOf(filler ?? 0) === "?";
    for (const [row, values] of cells.entries()) {
      for (const [col, value] of values.entries()) if (!isBlank || value !== filler) use(row, col);
    }
  }
  return header.boards.map(({ name, cells }, board) => {
    const whole = { rows: cells.length, cols: cells[0]?.length ?? 0 };
    const isText = cells.some((row) => (row[0] ?? 0) >= CHARACTER && labelOf(row[0] ?? 0) !== "?");
    // A small array is all in use, but for the zeros that end its strings.
    const isCropped = isText || whole.rows * whole.cols > 400;
    const [rows, cols] = isCropped
      ? [Math.min(whole.rows, used.rows), Math.min(whole.cols, used.cols)]
      : [whole.rows, whole.cols];
    const shown = cells.slice(0, rows).flatMap((row) => row.slice(0, cols));
    const first = new Set(shown);
    const values = [...new Set([...first, ...(written[board]?.keys() ?? [])])].sort(
      (a, b) => a - b,
    );
    // A grid of '0' and '1' is read as one of 0 and 1.
    const isDrawing = isText && ![...first].every((value) => /^\d$/.test(labelOf(value)));
    const lookOf = (value: number): Look => {
      const label = labelOf(value);
      const isEntered = entered[board]?.has(value);
      // Mines may also be laid during the run, on a board that holds nothing else.
      const isLaid = first.has(value) ? !written[board]?.size : values.length === 2;
      if (isLaid && /mine|bomb|lei/i.test(name) && /^(1|9|-1|[*M])$/.test(label)) return "mine";
      if (label === "M" && first.has(value)) return "mine";
      if (label === "E" && first.has(CHARACTER + "M".charCodeAt(0))) return "hidden";
      // The start is often marked before the first call.
      if (written[board]?.has(value) && shown.filter((each) => each === value).length === 1)
        return "marked";
      if (!first.has(value)) return /^[0-8]$/.test(label) && values.length > 4 ? "open" : "marked";
      if (first.size === 1 && label !== "0" && label !== ".") return "hidden";
      if (isDrawing || first.size > 4) return WALLS.includes(label) && !isEntered ? "wall" : "open";
      return (entered[board]?.size ? isEntered : label === "0") ? "open" : "wall";
    };
    const listed = values.slice(0, MAX_VALUES);
    const firstStep = (value: number) => (first.has(value) ? 0 : (written[board]?.get(value) ?? 0));
    return {
      rows,
      cols,
      looks: new Map(listed.map((value) => [value, lookOf(value)])),
      firstSteps: new Map(listed.map((value) => [value, firstStep(value)])),
    };
  });
}
