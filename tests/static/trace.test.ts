import { describe, expect, test } from "vitest";
import { frameAt, pathAt, presentLine, stackAt } from "@/trace/frames";
import { Log } from "@/trace/log";
import { nextStop, previousStop } from "@/trace/stops";
import { ValueTable } from "@/trace/values";
import { boardsAt, cursorOf, fc, PUZZLES, traces } from "./support";

const classic = traces["all-paths classic"];
const flood = traces["reveal classic"];

function stateOf(cursor, boards) {
  const tallies = [cursor.openCalls, cursor.returns].map((tally) =>
    Array.from({ length: cursor.rows + 2 }, (_, row) =>
      Array.from({ length: cursor.cols + 2 }, (_, col) => tally.at(row - 1, col - 1)),
    ),
  );
  const { step, calls, depth, solutions, stack } = cursor;
  return JSON.stringify([step, calls, depth, solutions, stack, tallies, boardsAt(cursor, boards)]);
}

describe.each(Object.entries(traces))("%s", (_, trace) => {
  const boards = trace.header.boards.length;

  test("replays to what Python found", () => {
    const cursor = cursorOf(trace);
    let deepest = 0;
    while (!cursor.atEnd) {
      cursor.seek(cursor.step + 1);
      deepest = Math.max(deepest, cursor.depth);
    }
    const { log } = cursor;
    const argumentsAt = (found) => stackAt(log, found).map((call) => log.args(call));
    const paths = log.solutions.map((at) =>
      cursor.triesCells ? argumentsAt(at) : pathAt(cursor, at),
    );
    expect(trace.outcome).toMatchObject({ calls: cursor.calls, max_depth: deepest, paths });
    expect(boardsAt(cursor, boards)).toEqual(trace.outcome.boards);
  });

  test("a step looks the same however it was reached", () => {
    const steps = fc.array(fc.nat(trace.events.length), { minLength: 1, maxLength: 5 });
    const property = fc.property(steps, (seeks) => {
      const cursor = cursorOf(trace);
      for (const step of seeks) cursor.seek(step);
      expect(stateOf(cursor, boards)).toBe(stateOf(cursorOf(trace, seeks.at(-1)), boards));
    });
    fc.assert(property, { numRuns: 15 });
  });

  test("each line has as many calls waiting as the stack shows", () => {
    const cursor = cursorOf(trace);
    const lines = Array.from(trace.header.listing.source.split("\n"), (_, index) => index + 1);
    const property = fc.property(fc.nat(trace.events.length), (step) => {
      cursor.seek(step);
      const madeAt = (line) => cursor.stack.filter((call) => cursor.log.line(call) === line).length;
      expect(lines.map((line) => cursor.waitingAt(line))).toEqual(lines.map(madeAt));
    });
    fc.assert(property, { numRuns: 15 });
  });
});

test("any value survives packing", () => {
  const whole = fc.oneof(fc.integer(), fc.integer({ min: -17000, max: 17000 }));
  const value = fc.oneof(
    whole,
    fc.tuple(whole, whole),
    fc.string(),
    fc.constantFrom(null, true, 0.5),
  );
  const table = new ValueTable();
  fc.assert(fc.property(value, (v) => expect(table.unpack(table.pack(v) | 0)).toEqual(v) && true));
});

test("an event from a newer server is a step that changes nothing", () => {
  const cursor = cursorOf({ ...classic, events: [classic.events[0], ["sparkle", 2, {}]] }, 2);
  expect([cursor.step, cursor.depth, presentLine(cursor)]).toEqual([2, 1, 2]);
});

test("a run that was stopped stays at its line", () => {
  const events = [...classic.events.slice(0, 202), ["end", 0, "stopped", {}]];
  expect(presentLine(cursorOf({ ...classic, events }, 203))).toBe(11);
});

test("a frame knows where it resumes, and what it has tried", () => {
  const cursor = cursorOf(classic, 202);
  const states = (level) => frameAt(cursor, level).branches.map(({ state }) => state);
  expect(frameAt(cursor, 15)).toMatchObject({ title: "visit(7, 2)", line: 11 });
  expect(states(15)).toEqual(["blocked", "blocked", "returned", "to-try"]);
  expect(frameAt(cursor, 3)).toMatchObject({ title: "visit(1, 4)", line: 9 });
  expect(states(3)).toEqual(["returned", "trying", "to-try", "to-try"]);
});

test("sweep's frame shows its loop", () => {
  const sweep = traces["sweep classic"];
  const step = sweep.events.findIndex(
    ([kind, line, , at]) => kind === "visit" && line > 27 && at[0],
  );
  expect([...frameAt(cursorOf(sweep, step + 1), 0).locals]).toEqual([
    ["i", 1],
    ["j", 4],
  ]);
});

function stopsOf(trace, stride, batch = Number.POSITIVE_INFINITY) {
  const log = new Log();
  const stops = [0];
  for (;;) {
    const next = nextStop(log, stops.at(-1), stride);
    if (next !== null) stops.push(next);
    else if (log.ending) return { log, stops, kinds: stops.slice(1).map((s) => log.kind(s - 1)) };
    else log.append(trace.events.slice(log.length, log.length + batch));
  }
}

const count = (kinds, kind) => kinds.filter((each) => each === kind).length;

test("the usual stops are calls, unmarks and returns, each on its own", () => {
  const { kinds } = stopsOf(classic, { passesOver: PUZZLES.maze.passesOver });
  expect(["visit", "write", "backtrack"].map((kind) => count(kinds, kind))).toEqual([
    112, 112, 112,
  ]);
  expect(kinds).toHaveLength(3 * 112 + 4 + 1);
});

test("skipping leaves just the calls that open a cell", () => {
  const { kinds } = stopsOf(flood, { skipInstant: true });
  expect(["visit", "reveal", "backtrack"].map((kind) => count(kinds, kind))).toEqual([37, 37, 37]);
});

test("stops do not depend on batches, and Back retraces them", () => {
  const strides = fc.record({ lineByLine: fc.boolean(), skipInstant: fc.boolean() });
  const property = fc.property(strides, fc.integer({ min: 1, max: 30 }), (stride, batch) => {
    const { log, stops } = stopsOf(flood, stride, batch);
    expect(stops).toEqual(stopsOf(flood, stride).stops);
    expect(stops.slice(1).map((step) => previousStop(log, step, stride))).toEqual(
      stops.slice(0, -1),
    );
  });
  fc.assert(property, { numRuns: 30 });
});
