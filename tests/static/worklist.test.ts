import { describe, expect, inject, test } from "vitest";
import { meaningOf } from "@/features/compare/alignment";
import { countersOf } from "@/session/status";
import { EventChecker } from "@/trace/file/checks";
import { itemsOf } from "@/trace/heap";
import { deadEnd } from "@/trace/targets";
import { cursorOf, fc, PUZZLES, storyOf, traces } from "./support";

const loops = Object.entries(inject("pinned")).filter(
  ([, { header }]) => header.listing.roles.iterative,
);
const cellsOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);

describe.each(loops)("%s", (_, trace) => {
  test("the cells that wait are the entries of its list, after any seeks", () => {
    const cursor = cursorOf(trace);
    fc.assert(
      fc.property(fc.nat(trace.events.length), (step) => {
        cursor.seek(step);
        const list = cursor.log.heap.objectAt(0, step);
        const entries = list ? itemsOf(list).map((entry) => entry.slice(0, 2)) : [];
        const waiting = cellsOf(cursor).filter((cell) => cursor.stateOf(...cell) === "waiting");
        expect(waiting.sort()).toEqual([...entries].sort());
        expect(countersOf(cursor, {}).waiting).toBe(entries.length);
        if (list?.use !== "queue") return;
        const ranks = entries.map((cell) => cursor.worklist.rankAt(...cell, step));
        expect(ranks).toEqual(entries.map((_, place) => place + 1));
      }),
      { numRuns: 30 },
    );
  });

  test("its narration never speaks of calls or returns, and never falls back on a line's number", () => {
    expect(storyOf(trace).filter((told) => /call|return|^Line/i.test(told))).toEqual([]);
  });
});

const indexesOf = (trace) => trace.events.map((_, index) => index);

test("a stack's moves line up with a recursion's calls and dead ends", () => {
  const [recursion, loop] = ["depth-first classic", "explicit-stack classic"].map((name) => {
    const cursor = cursorOf(traces[name]);
    return indexesOf(traces[name])
      .map((index) => meaningOf(PUZZLES.maze, cursor, index, "stacks"))
      .filter(Boolean);
  });
  expect(loop).toContain("leave 5,7");
  expect(loop).toEqual(recursion);
});

test("a stack has the dead ends that the recursion has", () => {
  const [recursion, loop] = ["depth-first classic", "explicit-stack classic"].map((name) => {
    const cursor = cursorOf(traces[name]);
    return indexesOf(traces[name])
      .filter(deadEnd(cursor))
      .map((index) => meaningOf(PUZZLES.maze, cursor, index, "stacks"));
  });
  expect(loop).not.toEqual([]);
  expect(loop).toEqual(recursion);
});

test("a focus belongs to its frame, and moves only there", () => {
  const { header } = traces["depth-first classic"];
  const events = [
    ["call", 0, 0, [1, 1]],
    ["focus", 1, [1, 2]],
    ["call", 1, 0, [3, 3]],
    ["focus", 1, null],
    ["return", 1, null],
  ];
  const focuses = events.map((_, index) => cursorOf({ header, events }, index + 1).focus);
  expect(focuses).toEqual([[1, 1], [1, 2], [3, 3], null, [1, 2]]);
});

test.each([[[9, 0]], [[0, -1]], [[0]], [[0, 0, 0]], ["0,0"]])(
  "a focus on %j is refused",
  (cell) => {
    const checker = new EventChecker(traces["breadth-first classic"].header);
    checker.accepts(["call", 0, 0, [1, 1]]);
    expect(checker.accepts(["focus", 1, [8, 8]])).toBe(true);
    expect(checker.accepts(["focus", 1, cell])).toBe(false);
  },
);
