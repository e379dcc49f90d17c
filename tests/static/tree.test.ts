import { expect, test } from "vitest";
import { describeEqualCalls, findEqualCalls } from "@/panels/tree/equal-calls";
import { LabelledLayout } from "@/panels/tree/labelled";
import { shapesOf } from "@/panels/tree/shapes";
import { NONE } from "@/trace/log";
import { cursorOf, fc } from "./support";

const FUNCTIONS = [
  ["<module>", []],
  ["walk", ["a", "n"]],
  ["Node.__init__", ["self"]],
].map(([name, params]) => ({ name, params, line: 1, last_line: 1, branches: [] }));
const measure = (text) => text.length * 0.6;

function programOf(events, boards = []) {
  const all = [["call", 0, 0, []], ...events, ["return", 1, null], ["end", 0, "done", {}]];
  const header = { listing: { source: "x", functions: FUNCTIONS }, boards };
  return cursorOf({ header, events: all }, all.length);
}

const walk = (args, inside = [], ...exit) => [
  ["visit", 1, 1, args],
  ...inside,
  ["backtrack", 1, ...(exit.length ? exit : [null])],
];
const list = (id, items, shape = "list") => ["new", 1, id, shape, items, {}];
const callsOf = ({ log }) =>
  Array.from({ length: log.length }, (_, at) => at).filter((at) => log.kind(at) === "visit");
const scopeOf = (width, height) => ({ root: NONE, foldInstant: false, width, height, rem: 16 });

function textsOf(cursor, width = 900, known = cursor.log.length) {
  const tree = new LabelledLayout(measure).at(cursor, scopeOf(width, 400));
  return shapesOf(tree, cursor, { known, bottom: 400 }).flatMap(({ text }) => text ?? []);
}

/** Which of the calls, by their order, equal the first. */
function equalsOf(cursor) {
  const calls = callsOf(cursor);
  const found = findEqualCalls(cursor, calls[0], cursor.log.length);
  const places = calls.flatMap((call, place) => (found.calls.has(call) ? [place] : []));
  return [places, describeEqualCalls(cursor, found)];
}

test("any tree keeps inside its room, with no overlap, and shows the present call", () => {
  // Each number closes that many calls, and then opens one.
  const moves = fc.array(fc.tuple(fc.nat(2), fc.nat(10 ** 6)), {
    minLength: 1,
    maxLength: 300,
    size: "max",
  });
  const room = fc.tuple(fc.integer({ min: 340, max: 900 }), fc.integer({ min: 200, max: 600 }));
  const styles = new Set();
  const property = (script, [width, height], pick) => {
    const events = [];
    let depth = 0;
    for (const [closing, value] of script) {
      for (let left = closing; left && depth > 1; left--, depth--)
        events.push(["backtrack", 1, value]);
      events.push(["visit", 1, 1, [value, depth++]]);
    }
    while (depth--) events.push(["backtrack", 1, 0]);
    const cursor = programOf(events);
    const call = callsOf(cursor)[pick % script.length];
    cursor.seek(call + 1);
    const { boxes, font, style } = new LabelledLayout(measure).at(cursor, scopeOf(width, height));
    styles.add(style);
    const apart = (a, b) => a.x + a.width <= b.x + 0.01 || a.y + a.height <= b.y + 0.01;
    expect(font).toBeGreaterThanOrEqual(13);
    expect(boxes.map((box) => box.call)).toContain(call);
    const isInside = (box) =>
      box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    expect(boxes.every(isInside)).toBe(true);
    expect(boxes.every((a) => boxes.every((b) => a === b || apart(a, b) || apart(b, a)))).toBe(
      true,
    );
    expect(
      boxes.every((box) => !box.parent || box.parent.call === cursor.log.owner(box.first)),
    ).toBe(true);
  };
  fc.assert(fc.property(moves, room, fc.nat(), property), { numRuns: 40 });
  expect([...styles].sort()).toEqual(["nodes", "part"]);
});

test("callees that do not fit are counted", () => {
  const cursor = programOf(
    walk([0, 0], Array.from({ length: 500 }, (_, n) => walk([1, n])).flat()),
  );
  cursor.seek(callsOf(cursor)[201] + 1);
  const { boxes } = new LabelledLayout(measure).at(cursor, scopeOf(500, 300));
  const counts = boxes.slice(1).map(({ call, title }) => (call === NONE ? Number(title[0]) : 1));
  expect(counts.reduce((sum, count) => sum + count)).toBe(500);
});

test("the program itself and its constructors are left out, and so is what is not yet known", () => {
  const construct = [
    ["visit", 1, 2, [0]],
    ["backtrack", 1, null],
  ];
  const cursor = programOf([...construct, ...walk([1, 1], [...construct, ...walk([2, 2], [], 5)])]);
  expect(textsOf(cursor)).toEqual(["walk(1, 1)", "walk(2, 2)", "→ 5"]);
  cursor.seek(4);
  expect(textsOf(cursor, 900, 4)).toEqual(["walk(1, 1)"]);
});

test("a raise, a yield, a resume and a cache hit each have a mark, which the key explains", () => {
  const inside = [
    ...walk([1, 1], [], "KeyError(3)", "raise"),
    ...walk([2, 2], [], 7, "yield", 0),
    ["resume", 1, 0],
    ...walk([2, 2]),
    ...walk([3, 3], [], 8, "cache"),
  ];
  const cursor = programOf(walk([0, 0], inside));
  expect(textsOf(cursor).slice(1)).toEqual([
    ...["walk(1, 1)", "! KeyError(3)", "walk(2, 2)", "‖ 7", "↻ walk(2, 2)", "walk(3, 3)", "★ 8"],
    "! raised  ·  ‖ yielded  ·  ↻ resumed  ·  ★ from the cache",
  ]);
  const resumed = findEqualCalls(cursor, callsOf(cursor)[3], cursor.log.length);
  expect(describeEqualCalls(cursor, resumed)).toBe("walk(2, 2) is called once");
});

test("a shared array gives way to its name, but the choices so far do not", () => {
  const items = [10, 20, 30, 40, 50, 60];
  const a = { ref: 0 };
  const run = (...changes) =>
    programOf([
      list(0, items),
      ...walk(
        [a, 0],
        [1, 2, 3].flatMap((n) => walk([a, n])),
      ),
      ...changes,
    ]);
  expect(textsOf(run(), 400)).toContain("walk(a, 2)");
  expect(textsOf(run(["splice", 1, 0, 5, 1, []]), 400).join()).toContain("10, 20, 30");
});

test("arguments are compared in full, as they were at each call", () => {
  const long = Array.from({ length: 100 }, (_, n) => n);
  const cursor = programOf([
    list(0, long),
    list(1, [...long.slice(0, 99), -1]),
    list(2, long),
    ...[0, 1, 2].flatMap((ref) => walk([{ ref }, 0])),
    ["set", 1, 0, [99, 5]],
    ...walk([{ ref: 0 }, 0]),
    ["set", 1, 0, [99, 99]],
    ...walk([{ ref: 0 }, 0]),
  ]);
  expect(equalsOf(cursor)[0]).toEqual([0, 2, 4]);
});

test("a set has no order, and a cycle ends", () => {
  const sets = [list(0, [1, 2], "set"), list(1, [2, 1], "set")];
  const cycles = [list(0, [{ ref: 0 }]), list(1, [{ ref: 1 }])];
  for (const objects of [sets, cycles]) {
    const cursor = programOf([...objects, ...walk([{ ref: 0 }]), ...walk([{ ref: 1 }])]);
    expect(equalsOf(cursor)[0]).toEqual([0, 1]);
  }
});

test("text that was cut short is not taken for equal", () => {
  const cursor = programOf([...walk(["'abc…"]), ...walk(["'abc…"])]);
  expect(equalsOf(cursor)).toEqual([
    [0],
    "The arguments of walk('abc…) cannot be compared in full",
  ]);
});

test("a board is equal again once its changes are undone", () => {
  const write = (old, fresh) => ["write", 1, 0, 0, 0, old, fresh];
  const call = walk(["grid", 0]);
  const events = [...call, write(0, 1), ...call, write(1, 0), ...call];
  expect(equalsOf(programOf(events, [{ name: "grid", cells: [[0]] }]))).toEqual([
    [0, 2],
    "walk(grid, 0) is called 2 times",
  ]);
});

test("the call in which an error ends the run is marked, and only at the end", () => {
  const events = [
    ["call", 0, 0, []],
    ["visit", 1, 1, [1, 2]],
    ["end", 1, "error", { error: "TypeError: no" }],
  ];
  const run = { header: { listing: { source: "x", functions: FUNCTIONS }, boards: [] }, events };
  expect(textsOf(cursorOf(run, 3))).toEqual(["walk(1, 2)", "! TypeError"]);
  expect(textsOf(cursorOf(run, 2))).toEqual(["walk(1, 2)"]);
});
