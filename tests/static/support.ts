import fc from "fast-check";
import { inject } from "vitest";
import { PUZZLES as CATALOGUE } from "@/puzzles/catalogue";
import { readGrid } from "@/setup/grid";
import { Cursor } from "@/trace/cursor";
import { Log } from "@/trace/log";

fc.configureGlobal({ seed: 1 });

export { fc };
export const PUZZLES = Object.fromEntries(CATALOGUE.map((puzzle) => [puzzle.name, puzzle]));
export const traces = inject("traces");

export function cursorOf({ header, events }, step = 0) {
  const log = new Log();
  log.append(events);
  const cursor = new Cursor(header, log);
  cursor.seek(step);
  return cursor;
}

export function setupOf({ puzzle, grid, solver, options = {} }) {
  return { grid: readGrid(grid, PUZZLES[puzzle].symbols), solver, options };
}

export function boardsAt(cursor, count) {
  const range = (length, make) => Array.from({ length }, (_, index) => make(index));
  return range(count, (board) =>
    range(cursor.rows, (row) => range(cursor.cols, (col) => cursor.valueAt(board, row, col))),
  );
}

/** A source that delivers only when the test says so. */
export class SlowSource {
  sent = 0;
  wanted = 0;
  closed = false;

  constructor(trace, sink) {
    Object.assign(this, { trace, sink });
  }

  want(steps) {
    this.wanted = steps;
  }

  close() {
    this.closed = true;
  }

  deliver(batch = 200) {
    const { header, events } = this.trace;
    if (this.sent === 0) this.sink.begin(header);
    while (this.sent < Math.min(this.wanted, events.length)) {
      this.sent += batch;
      this.sink.append(events.slice(this.sent - batch, this.sent));
    }
  }
}
