import { describe, expect, inject, test } from "vitest";
import { startingFunctions } from "@/features/worksheet/calls";
import { sheetOf } from "@/features/worksheet/sheet";
import { heightOf } from "@/features/worksheet/tree-layout";
import { draftOf } from "@/trace/draft";
import { NONE } from "@/trace/log";
import { cursorOf } from "./support";

const [dataRuns, sheetRuns] = [inject("dataRuns"), inject("sheetRuns")];
const runs = { ...dataRuns, ...sheetRuns };

function sheetFor(run, step = 0, draft = null) {
  const cursor = cursorOf(runs[run] ?? run, step);
  return sheetOf(cursor, draft, startingFunctions(cursor)[0] ?? NONE);
}

const rowsOf = ({ table }) =>
  table.rows.map((row) => row.map(({ answer }) => answer ?? "-").join(" | "));
const givenIn = ({ table }) =>
  table.rows.flat().flatMap(({ answer, isGiven }) => (isGiven ? answer : []));

test.each([
  ["silent.py", ["3 | 2", "2 | 1", "1 | 1", "0 | 0", "1 | 1"]],
  [
    "mutual.py",
    ["is_even(2) | True", "less(2) | 1", "is_odd(1) | True", "less(1) | 0", "is_even(0) | True"],
  ],
  ["raises.py", ["2 | 2", "1 | raises ValueError", "0 | raises ValueError"]],
  ["yields.py", ["2 | yields 1, 2", "1 | yields 1", "0 | None"]],
  ["error.py", ["1 | never returns", "0 | stops with an error"]],
  ["error.c", ["1 | never returns", "0 | stops with an error"]],
  ["method.py", ["Node(1).total() | 3", "Node(2).total() | 2"]],
  ["path.py", ["1 | []", "0 | [1]", "0 | []"]],
  [
    "in_place.c",
    ["data | 0 | 3 | {4, 3, 2, 1}", "data | 1 | 2 | {1, 3, 2, 4}", "data | 2 | 1 | {1, 2, 3, 4}"],
  ],
  [
    "cached.py",
    ["4 | 3", "3 | 2", "2 | 1", "1 | 1", "0 | 0", "1 | 1 from the cache", "2 | 1 from the cache"],
  ],
])("the table of %s has each call as it began and ended", (name, rows) => {
  expect(rowsOf(sheetFor(name))).toEqual(rows);
});

test.each([
  ["height.c", "height"],
  ["reverse.c", "reverse"],
  ["large_tree.py", "height"],
])("%s is about %s, and not what builds or frees its nodes", (name, subject) => {
  expect(sheetFor(name).name).toBe(subject);
});

test("a sheet in C gives the order of two calls in one line", () => {
  const saysOrder = (name) => sheetFor(name).conventions.join(" ").includes("left to right");
  expect(["fib.c", "fib.py", "in_place.c"].map(saysOrder)).toEqual([true, false, false]);
});

test("a base case is a model, unless it returns the final answer", () => {
  expect(givenIn(sheetFor("fib.py"))).toEqual(["5", "1", "1"]);
  expect(givenIn(sheetFor("found.py"))).toEqual(["6"]);
});

describe("a run that is too large", () => {
  test("loses its helpers from the tree, and then its last levels", () => {
    const { tree } = sheetFor("merge.py");
    expect(tree.calls.length).toBe(15);
    expect(tree.prompt).toMatch(/Leave out the calls of `merge`\.$/);
    expect(sheetFor("levels.py").tree.prompt).toContain("only its first 4 levels");
  });

  test("is asked nothing that is not known by its last row", () => {
    const sheet = sheetFor("large.py");
    expect(sheet.table.prompt).toContain("stops at call 25");
    expect(rowsOf(sheet).slice(4, 7)).toEqual(["7 | -", "6 | -", "5 | 5"]);
    expect(sheet.output).toMatchObject({
      lines: ["start"],
      prompt: expect.stringContaining("first line"),
    });
  });

  test("shows an overflow by its first calls", () => {
    const sheet = sheetFor("endless.py");
    expect(rowsOf(sheet)).toEqual(["3", "1", "-1", "-3", "-5", "-7", "-9", "-11"]);
    expect(sheet.output.lines).toEqual(rowsOf(sheet));
    expect(sheet.remark).toBe("The run ends when the stack overflows.");
  });

  test("is asked for its first lines", () => {
    const { table, tree, output } = sheetFor("no_calls.py");
    expect([table, tree, output.lines.at(-1)]).toEqual([null, null, "19"]);
  });
});

test("no output, one line and an error have as many ruled lines", () => {
  const outputs = ["silent.py", "fib.py", "error.py"].map((name) => sheetFor(name).output);
  expect(outputs.map(({ ruled }) => ruled)).toEqual([4, 4, 4]);
  expect(outputs.map(({ lines }) => lines)).toEqual([[], ["5"], ["1", "0"]]);
  expect(outputs[2].remark).toContain("Line 3: ZeroDivisionError");
});

test("what was typed is given, and is no part of the output", () => {
  const { header, events } = runs["fib.py"];
  const asked = [
    ["output", 1, "n? "],
    ["input", 1, "5\n"],
    ["input", 1, "yes\n"],
  ];
  const sheet = sheetFor({ header, events: [events[0], ...asked, ...events.slice(1)] });
  expect([sheet.givens.input, sheet.output.lines]).toEqual([
    ["5", "yes"],
    ["n? ", "5"],
  ]);
  expect(sheetFor("fib.py", 0, { ...draftOf(""), input: "7\n" }).givens.input).toEqual(["7"]);
});

test("each file is given with its own lines, and so is a file that is read", () => {
  const { header, events } = structuredClone(runs["fib.py"]);
  header.listing.source += "\nopen('n.txt')";
  header.listing.files = [
    { name: "fib.py", line: 1 },
    { name: "main.py", line: 4 },
  ];
  const files = [
    { name: "fib.py", text: "" },
    { name: "n.txt", text: "5" },
  ];
  const { code, data } = sheetFor({ header, events }, 0, draftOf(files)).givens;
  expect(code[1]).toEqual({ name: "main.py", text: "print(fib(5))\nopen('n.txt')" });
  expect(data).toEqual([files[1]]);
});

test("a run that paper cannot decide is refused", () => {
  const { header, events } = runs["error.c"];
  const warned = { header, events: [events[0], ["warning", 1, "x"], ...events.slice(1)] };
  expect(() => sheetFor("chance.py")).toThrow("Line 5 depends on chance");
  const older = structuredClone(runs["chance.py"]);
  delete older.header.listing.chance;
  expect(() => sheetFor(older)).toThrow("Line 5 depends on chance");
  expect(() => sheetFor(warned)).toThrow("does not define what line 1 does");
  expect(() => sheetFor("queue.py")).toThrow("nothing to ask");
});

test("every tree fits a page with whole labels, and no step changes a sheet", () => {
  for (const name of Object.keys(runs).filter((each) => !/chance|queue|no_calls/.test(each))) {
    const sheet = sheetFor(name);
    expect(sheetFor(name, runs[name].events.length), name).toEqual(sheet);
    const { calls, layout } = sheet.tree;
    const tight = (text) => text.replaceAll(" ", "");
    expect(layout.width, name).toBeLessThan(179);
    expect(layout.height, name).toBeLessThan(219);
    for (const [at, box] of layout.boxes.entries()) {
      expect(tight(box.title.join("")), name).toBe(tight(calls[at].title));
      expect(tight(box.result.join("")), name).toBe(tight(calls[at].result ?? ""));
      const covers = (other) =>
        Math.abs(other.x - box.x) < layout.boxWidth &&
        other.y < box.y + heightOf(box) &&
        box.y < other.y + heightOf(other);
      expect(layout.boxes.filter(covers), name).toEqual([box]);
    }
  }
});
