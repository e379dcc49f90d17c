import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Growth, readPlan, valuesOfN } from "@/features/compare/programs/growth";
import { Jobs } from "@/features/compare/programs/jobs";
import { atStep, programsLink, readProgramsLink } from "@/features/compare/programs/link";
import { Pairing } from "@/features/compare/programs/pairing";
import { proposedCall, proposedPlan } from "@/features/compare/programs/proposal";
import { countScale } from "@/features/compare/programs/scales";
import { differenceText, summaryOf } from "@/features/compare/programs/wording";
import { draftOf } from "@/trace/draft";
import { cursorOf, fc } from "./support";

const down = (step, call = "print(down(3))") =>
  `def down(n):\n    return ${step} if n > 0 else 0\n${call}`;
const flood = (name) => `void f(int b[3][3], int r, int c) {
  if (r < 3) { b[r][c] = 1; f(b, r + 1, c); } }
  int main(void) { int ${name}[3][3] = {0}; f(${name}, 0, 0); }`;
const PROGRAMS = {
  "board.c": flood("board"),
  "grid.c": flood("grid"),
  "grid.python": `def f(b, r, c):\n    if r < 3:\n        b[r][c] = 1\n        f(b, r + 1, c)
f([[0] * 3 for _ in range(3)], 0, 0)`,
  "down.python": down("down(n - 1)"),
  "renamed.python": "def go(k, memo):\n    return go(k - 1, memo) if k else 0\nprint(go(3, {}))",
  "by-two.python": down("down(n - 2)"),
  "divides.python": down("down(n - 1) // 0"),
  "endless.python": down("down(n)"),
  "spins.python": down("down(n - 1)", "down(3)\nwhile True: pass"),
  "chatty.python": down("down(n - 1)", "print('is', down(3))"),
  "pieces.c": `#include <stdio.h>
    int down(int n) { return n > 0 ? down(n - 1) : 0; }
    int main(void) { int r = down(3); printf("is"); printf(" %d", r); puts(""); }`,
  "other.python": `def up(n):\n    return 0\n${down("up(n - 1)")}`,
  "long.python": "def f():\n    return [*range(80), 1]\nf()",
  "long-2.python": "def f():\n    return [*range(80), 2]\nf()",
  "huge.python": "def f():\n    return 10**300\nf()",
  "huge-2.python": "def f():\n    return 10**300 + 1\nf()",
  "ring.python": "def f():\n    a = []\n    a.append(a)\n    return a\nf()",
  "many.python": "def f(n):\n    return n\nfor i in range(4):\n    f(i)",
  "many-2.python": "def f(n):\n    return n if n != 1 else 9\nfor i in range(4):\n    f(i)",
  "yields.python": "def g(n):\n    if n:\n        yield n\n        yield from g(n - 1)\nlist(g(3))",
  "search.python": `def find(a, target, lo, hi):\n    return lo if lo == hi else find(a, target, lo + 1, hi)
print(find([1, 3, 4], 3, 0, 2))`,
  "memo.c": `int f(int n, int memo[]) { return n ? f(n - 1, memo) : 0; }
    int main(void) { int table[9] = {0}; f(4, table); }`,
};

const root = fileURLToPath(new URL("../..", import.meta.url));
const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
const options = { cwd: root, input: JSON.stringify(PROGRAMS), maxBuffer: 1 << 28 };
const runs = JSON.parse(execFileSync(root + python, ["-m", "tests.static.write_runs"], options));
const runOf = (name) => cursorOf(runs[name] ?? runs[`${name}.python`]);
const pairOf = (a, b) => new Pairing([runOf(a), runOf(b)]);
const plain = (text) => text.replaceAll("**", "");

test.each([
  ["fibonacci", "fibonacci-memo.c", "a cache hit. In A, fib(2) calls fib(1). In B, fib(2) finds 1"],
  ["factorial", "factorial-loop", "calls factorial(3). In B, the work goes on without a call."],
  ["sum-digits-wrong", "sum-digits", "sum_digits(2) returns 0. In B, sum_digits(2) returns 2."],
  [
    "renamed",
    "by-two",
    "the arguments. In A, go(3, {}) calls go(2, {}). In B, down(3) calls down(1)",
  ],
  [
    "down",
    "other",
    "another function is called. In A, down(3) calls down(2). In B, down(3) calls up",
  ],
  [
    "down",
    "chatty",
    'the output. In A, the program prints "0↵". In B, the program prints "is 0↵".',
  ],
  ["down", "divides", "In A, down(1) returns 0. In B, the program stops with an error."],
  ["long", "long-2", "the result of a call."],
])("the first difference of %s and %s is said in words", (a, b, words) => {
  const pairing = pairOf(a, b);
  expect(plain(differenceText(pairing, pairing.difference))).toContain(words);
});

test.each([
  ["down", "renamed"],
  ["chatty", "pieces.c"],
  ["ring", "ring"],
  ["board.c", "grid.c"],
  ["board.c", "grid"],
  ...["even-odd", "palindrome", "hanoi", "merge-sort", "reverse-list"].map((n) => [n, `${n}.c`]),
])("%s and %s differ only in spelling", (a, b) => {
  expect(pairOf(a, b).difference).toBeNull();
});

test.each([
  ["fibonacci", "fibonacci-memo", "Same result: 5. Same output. Calls: 15 in A, 9 in B."],
  ["factorial", "factorial-loop.c", "Greatest depth: 5 in A, 1 in B."],
  [
    "sum-digits-wrong",
    "sum-digits",
    "returns 15. In B, sum_digits(2735) returns 17. Different out",
  ],
  ["many", "many-2", "Different results. In A, f(1) returns 1. In B, f(1) returns 9."],
  ["huge", "huge-2", "alike as far as they could be compared"],
  [
    "down",
    "divides",
    "B did not finish: the program stops with an error. Different output so far.",
  ],
  ["endless", "down", "A did not finish: the stack overflows."],
  ["down", "spins", "B did not finish: the run is cut off at the limit on steps."],
  ["down", "spins", "Calls: 4 in A, 4 so far in B."],
])("the summary of %s and %s is true of both", (a, b, words) => {
  expect(plain(summaryOf(pairOf(a, b)).join(" "))).toContain(words);
});

test("any two runs go forwards to their ends, where the totals are the counters'", () => {
  const name = fc.constantFrom(...Object.keys(runs));
  fc.assert(
    fc.property(name, name, (a, b) => {
      const pairing = pairOf(a, b);
      expect(pairOf(b, a).difference?.step).toBe(pairing.difference?.step);
      for (const [side, run] of pairing.runs.entries()) {
        const steps = pairing.steps[side];
        expect(steps).toEqual(steps.toSorted((x, y) => x - y));
        let depth = 0;
        for (const step of steps) {
          run.seek(step);
          depth = Math.max(depth, run.depth);
        }
        expect(run.atEnd).toBe(true);
        expect(pairing.totals[side]).toMatchObject({ calls: run.calls, depth });
      }
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["fast-power", "power(2, n)"],
  ["hanoi.c", "hanoi(n, 'A', 'C', 'B')"],
  ["merge-sort.c", "merge_sort(shuffled(n), 0, n - 1)"],
  ["palindrome", "palindrome(letters(n), 0, n - 1)"],
  ["search", "find(ascending(n), 3, 0, n - 1)"],
  ["memo.c", "f(n, table)"],
  ["yields", "list(g(n))"],
  ["tree-height", "height(root)"],
  ["subsets", "subsets(0)"],
])("the call proposed for %s is %s", (name, call) => {
  expect(proposedCall(runOf(name)).call).toBe(call);
});

test("the proposed range reaches the run's own n, and a long one is sampled", () => {
  const plan = proposedPlan([runOf("sum-digits"), runOf("fibonacci")]);
  const values = valuesOfN(plan);
  expect([values[0], values.at(-1), new Set(values).size]).toEqual([1, 2735, 31]);
  expect(valuesOfN({ from: 4, to: 4 })).toEqual([4]);
});

test("a plan that cannot be plotted is refused with its cause", () => {
  expect(() => readPlan(["f(n)", "fn(3)"], "1", "5")).toThrow("The call for B needs an n");
  expect(() => readPlan(["f(n)", "f(n)"], "6", "5")).toThrow(
    "The last n must be a whole number from 6",
  );
});

test("every count lies on its scale", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), fc.boolean(), (greatest, isLog) => {
      const { ticks, share } = countScale(greatest, isLog);
      expect(share(1)).toBeGreaterThanOrEqual(0);
      expect(share(greatest)).toBeLessThanOrEqual(1);
      expect(share(ticks.at(-1))).toBeCloseTo(1);
    }),
  );
});

test("a program that is cut off twice is not run again, and Stop keeps the points", async () => {
  const count = async (_, call, n) => {
    if (n === 6) growth.stop();
    return { status: call === "slow(n)" && n > 1 ? "cut-off" : "done" };
  };
  const growth = new Growth({ count, stop() {} }, () => {});
  await growth.measure([draftOf(""), draftOf("")], { calls: ["slow(n)", "f(n)"], from: 1, to: 7 });
  const marks = (side) =>
    growth.points.map(({ counts }) => counts[side]?.status[0] ?? "-").join("");
  expect([marks(0), marks(1), growth.present]).toEqual(["dcc----", "ddddd--", null]);
});

test("a run ends where it waits, is lost, or sends what cannot happen", async () => {
  const { header, events } = runs["down.python"];
  const endingAfter = async (last) => {
    const send = (job) => {
      job.hear({ type: "begin", listing: header.listing });
      job.hear({ type: "events", boards: [], events: events.slice(0, 3) });
      last(job);
    };
    return (await new Jobs(() => ({ send })).run(draftOf("x"))).log.ending;
  };
  const forged = { type: "events", boards: [], events: [["visit", 1, 99, []]] };
  expect((await endingAfter((job) => job.hear({ type: "waiting" }))).status).toBe("stopped");
  expect(await endingAfter((job) => job.fail("Lost."))).toEqual({
    status: "error",
    error: "Lost.",
  });
  expect((await endingAfter((job) => job.hear(forged))).error).toContain("cannot use");
});

test("a link of version 1 opens, and a damaged or a newer one is refused", () => {
  const sample = new URL("../samples/compare-programs-v1.json", import.meta.url);
  const { link, content } = JSON.parse(readFileSync(sample, "utf8"));
  const read = (address) => readProgramsLink(new URL(address, "http://a.test"));
  const { step, ...kept } = content;
  expect(read(link)).toEqual(content);
  expect(read(atStep(programsLink(new URL("http://a.test"), kept), step))).toEqual(content);
  expect(read("/compare/programs")).toBeNull();
  for (const bad of [link.slice(0, 120), link.replace("=1.", "=2."), "#programs="])
    expect(() => read(bad)).toThrow("cut short");
});
