import { expect, test } from "vitest";
import { programDisplay } from "@/features/playground/display";
import { cursorOf } from "./support";

const F = { name: "f", params: ["a"], line: 1, last_line: 2, stepped_over: false, branches: [] };
const SITE = { span: [2, 0, 2, 4], parts: ["return 2 * ", null] };
const START = ["visit", 0, 0, [1]];

function lastSentence(events, { language = undefined, boards = [] } = {}) {
  const listing = { source: "a\nb", functions: [F], sites: [SITE], language };
  const cursor = cursorOf({ header: { listing, boards }, events }, events.length);
  return programDisplay.narrate({ cursor });
}

test("a set that is drawn as a board is still told as a set", () => {
  const boards = [{ name: "seen", cells: [[0, 0]], kind: "set" }];
  expect(lastSentence([START, ["write", 2, 0, 0, 1, 0, 1]], { boards })).toBe(
    "(0, 1) is added to seen.",
  );
});

test("a function's cache is not told as a variable", () => {
  const made = [START, ["new", 1, 0, "dict", [], { name: "fib", use: "memo" }]];
  expect(lastSentence([...made, ["splice", 2, 0, 0, 0, [5, 8]]])).toBe(
    "The cache of fib stores 8 for 5.",
  );
});

test("a None that a statement waits for is named", () => {
  const events = [START, ["wait", 2, 0, []], ["visit", 2, 0, [0]], ["backtrack", 2, null]];
  expect(lastSentence(events)).toBe(
    "f(0) returns None to f(1), which goes on with `return 2 * None`.",
  );
});

test("a list that changes goes by its global's name, and one that does not by its items", () => {
  const events = [
    START,
    ["new", 1, 0, "list", [3], {}],
    ["global", 1, "peg", { ref: 0 }],
    ["visit", 2, 0, [{ ref: 0 }]],
  ];
  const left = ["backtrack", 2, null];
  expect(lastSentence([...events, left])).toMatch(/^f\(\[3\]\) returns/);
  expect(lastSentence([...events, ["splice", 2, 0, 0, 1, []], left])).toMatch(/^f\(peg\) returns/);
});

test("a field is reached with an arrow from a C pointer", () => {
  const events = [
    START,
    ["new", 1, 0, "record", ["key", 1], { type: "node" }],
    ["local", 1, "p", { ref: 0 }],
    ["set", 2, 0, [1, 7]],
  ];
  expect(lastSentence(events, { language: "c" })).toBe("p->key was 1, and is now 7.");
});
