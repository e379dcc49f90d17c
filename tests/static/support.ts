import fc from "fast-check";
import { inject } from "vitest";
import { PUZZLES as CATALOGUE } from "@/puzzles/catalogue";
import { narration } from "@/session/status";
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

/** The narration of each step, from step 0. */
export function storyOf(trace) {
  const [setup, cursor] = [setupOf(trace), cursorOf(trace)];
  const scene = { setup, cursor, tool: "", recorded: false, switches: {} };
  return [0, ...trace.events].map((_, step) => {
    cursor.seek(step);
    return narration(PUZZLES[trace.puzzle], scene);
  });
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

/** A server that has one run, and sends its events when `deliver` is called. */
export function serverOf(trace) {
  const sources = [];
  return {
    open: (_, sink) => sources[sources.push(new SlowSource(trace, sink)) - 1],
    listing: async () => trace.header.listing,
    deliver: () => sources.at(-1)?.deliver(),
  };
}

export function surroundingsOf(trace) {
  const listings = { [trace.solver]: trace.header.listing };
  return { server: serverOf(trace), listings, bookmarkStorage: null, changed() {}, edited() {} };
}

/** Runs frames on a made-up clock until the run rests, as a page does. */
export function settle(lab, ...parts) {
  let time = 0;
  do {
    lab.server.deliver?.();
    time += 50;
    for (const part of [lab, ...parts]) part.update(time);
  } while (lab.player.moving && time < 600_000);
  for (const part of [lab, ...parts]) part.update(time);
}

export function press(card, label) {
  [...card.actions, ...(card.options ?? [])].find((each) => each.label === label).press();
}

export const QUESTION = {
  kind: "next-cell",
  step: 20,
  next_from: 24,
  picks: "cell",
  prompt: "Where next?",
  choices: [
    { value: { cell: [1, 5], type: "cell" }, label: "right" },
    { value: { cell: [2, 4], type: "cell" }, label: "down" },
  ],
  key: {
    accepted: [{ cell: [1, 5], type: "cell" }],
    shown_at: 24,
    hint: "Which comes first?",
    explanation: "Right comes first.",
    misconceptions: [
      {
        value: { cell: [2, 4], type: "cell" },
        name: "m",
        belief: "Down.",
        truth: "No.",
        view: "code",
      },
    ],
  },
};
