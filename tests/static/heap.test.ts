import { expect, test } from "vitest";
import { EventChecker } from "@/trace/file/checks";
import { itemsOf } from "@/trace/heap";
import { spell } from "@/trace/spelling";
import { variablesAt } from "@/trace/variables";
import { fillHole, workWaitingFor } from "@/trace/waiting";
import { cursorOf, fc } from "./support";

const F = { name: "f", params: ["n"], line: 1, last_line: 2, stepped_over: false, branches: [] };
const SITE = { span: [2, 0, 2, 4], parts: ["return ", 0, " * ", null] };
const headerOf = (language?) => ({
  listing: { source: "a\nb", functions: [F], sites: [SITE], language },
  boards: [],
});
const runOf = (events, language?) =>
  cursorOf({ header: headerOf(language), events }, events.length);
const accepts = (events) => {
  const checker = new EventChecker(headerOf(), true);
  return events.every((event) => checker.accepts(event));
};

const value = fc.oneof(
  fc.integer(),
  fc.constantFrom(null, true, "'a'", [1, 2], [1, 2, 3], { ref: 0 }, { ref: 0, at: 1 }),
);
const change = fc.tuple(fc.boolean(), fc.nat(), fc.nat(2), fc.array(value, { maxLength: 3 }));

test("an object is read right at any step, in any order, and its events are saved as they came", () => {
  const changes = fc.array(change, { minLength: 200, maxLength: 400 });
  fc.assert(
    fc.property(changes, fc.array(fc.nat(), { minLength: 20 }), (wanted, steps) => {
      const items = [7];
      const events = [["new", 1, 0, "list", [7], { name: "a", use: "stack" }]];
      const states = [[7]];
      for (const [isSet, number, count, added] of wanted) {
        if (isSet && items.length && added.length) {
          items[number % items.length] = added[0];
          events.push(["set", 1, 0, [number % items.length, added[0]]]);
        } else {
          const start = number % (items.length + 1);
          events.push(["splice", 1, 0, start, items.splice(start, count, ...added).length, added]);
        }
        states.push([...items]);
      }
      const { log } = runOf(events);
      for (const step of steps.map((each) => each % states.length))
        expect(itemsOf(log.heap.objectAt(0, step + 1))).toEqual(states[step]);
      expect(events.map((_, index) => log.event(index))).toEqual(events);
      expect(accepts(events)).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ["an id out of order", ["new", 1, 2, "list", [], {}]],
  ["a slice of nothing", ["new", 1, 1, "list", [], { from: [1, 0] }]],
  ["a place past the end", ["set", 1, 0, [1, 5]]],
  ["more removed than there is", ["splice", 1, 0, 0, 2, []]],
  ["an object that was never made", ["free", 1, 1]],
  ["a site that is not listed", ["wait", 1, 1, []]],
  ["a generator that never yielded", ["resume", 1, 0]],
  ["an unknown exit", ["backtrack", 1, 0, "jump"]],
  ["a reference with other keys", ["local", 1, "x", { ref: 0, html: "<b>" }]],
])("%s is refused", (_, event) => {
  const start = [
    ["visit", 0, 0, [1]],
    ["new", 1, 0, "list", [7], {}],
  ];
  expect(accepts(start)).toBe(true);
  expect(accepts([...start, event])).toBe(false);
});

test("a list that holds itself is spelled, and a long one is cut between items", () => {
  const long = Array.from({ length: 99 }, (_, index) => 100 + index);
  const run = runOf([
    ["new", 1, 0, "list", [1, { ref: 0 }], {}],
    ["new", 1, 1, "list", long, {}],
  ]);
  expect(spell(run, { ref: 0 }, 2)).toBe("[1, [1, [1, […]]]]");
  expect(spell(run, { ref: 1 }, 2, 16)).toBe("[100, 101, 102, …]");
});

test("a variable that was set long ago is still known, and so is a resumed generator's", () => {
  const loop = Array.from({ length: 9000 }, (_, index) => ["local", 2, "i", index]);
  const events = [
    ["visit", 0, 0, [1]],
    ["visit", 2, 0, [2]],
    ["local", 2, "first", 5],
    ...loop,
    ["backtrack", 2, 0, "yield", 0],
    ["wait", 2, 0, [3]],
    ["resume", 2, 0],
    ["visit", 2, 0, [2]],
  ];
  const run = runOf(events);
  const variables = () => variablesAt(run, 1).map((each) => `${each.name}=${each.value}`);
  expect(variables()).toEqual(["n=2", "first=5", "i=8999"]);
  expect([run.calls, run.depth]).toEqual([2, 2]);
  expect(fillHole(workWaitingFor(run, run.presentCall))).toBe("return 3 * □");
  run.seek(5003);
  expect(variables()).toEqual(["n=2", "first=5", "i=4999"]);
});
