/** The built-in lessons' words are true of their programs' runs, in Python and in C. */

import { describe, expect, test } from "vitest";
import { cueOf } from "@/features/lessons/moments";
import { whereToGoOn } from "@/features/lessons/progress";
import { KINDS } from "@/features/questions/kinds";
import { Cursor } from "@/trace/cursor";
import { readTrace } from "@/trace/file/read";
import { titleOf } from "@/trace/frames";
import { itemsOf } from "@/trace/heap";
import { variablesAt } from "@/trace/variables";
import { printedBy } from "./python";

const { lessons, kinds } = printedBy("tests.static.write_lessons");

/** What a reader can see at a step. */
function seenAt({ head, log }, step) {
  const cursor = new Cursor(head, log);
  cursor.seek(step);
  const indexes = Array.from({ length: step }, (_, index) => index);
  const of = (kind) => indexes.filter((index) => log.kind(index) === kind);
  const array = cursor.stack.length ? variablesAt(cursor, cursor.stack.length - 1) : [];
  const a = array.find(({ name }) => name === "a");
  return {
    top: cursor.depth ? titleOf(cursor, cursor.presentCall) : "",
    calls: of("visit").map((call) => titleOf(cursor, call)),
    returned: of("backtrack").map((index) => String(log.value(index))),
    printed: of("output").map((index) => log.event(index)[2].trim()),
    a: a && [...itemsOf(log.heap.objectAt(a.value.ref, step))].join(" "),
  };
}

async function pageOf(name, number, language) {
  const { lesson, traces } = lessons[name];
  const pages = lesson.versions[language].slice(0, number);
  const page = pages.at(-1);
  const file = new Blob([Buffer.from(traces[page.example][language], "base64")]);
  const trace = await readTrace(file, async () => {});
  const { step, until, question } = cueOf(trace, pages);
  const right = question?.choices.find(
    ({ value }) => JSON.stringify(value) === JSON.stringify(question.key.accepted[0]),
  );
  return {
    page,
    trace,
    first: seenAt(trace, step),
    last: seenAt(trace, until ?? step),
    answer: right?.label ?? page.typed?.choices[page.typed.answer],
  };
}

const count = (items, item) => items.filter((each) => each === item).length;

/** For each page, the call that runs when it opens, and then what its words say of the run. */
const CLAIMS = {
  "w1-calls": [
    ["", ({ last }) => [last.top, "cube(3)"]],
    ["cube(3)", ({ last }) => [last.top, "square(3)"]],
    [
      "square(3)",
      ({ last }) => [
        [last.top, last.returned],
        ["cube(3)", ["9"]],
      ],
    ],
    ["square(3)", ({ last }) => [last.top, "cube(3)"]],
    ["cube(3)", ({ last, answer }) => [last.printed, [answer]]],
  ],
  "w1-base-case": [
    ["countdown(3)", ({ last }) => [last.top, "countdown(2)"]],
    ["countdown(2)", ({ last }) => [last.top, "countdown(1)"]],
    [
      "countdown(1)",
      ({ last }) => [
        [last.top, last.returned],
        ["countdown(0)", []],
      ],
    ],
    ["countdown(0)", ({ first }) => [first.calls.length, 4]],
    ["countdown(1)", ({ last }) => [last.printed, ["3", "1", "-1"]]],
    [
      "countdown(-3)",
      ({ trace, last }) => [
        [trace.log.ending.status, last.returned],
        ["depth-limit", []],
      ],
    ],
  ],
  "w1-after-the-call": [
    ["count_up(3)", ({ last, answer }) => [last.printed, [answer]]],
    [
      "count_up(3)",
      ({ last }) => [
        [last.top, last.printed],
        ["count_up(0)", []],
      ],
    ],
    ["count_up(0)", ({ first }) => [first.returned, []]],
    [
      "count_up(1)",
      ({ first, answer }) => [
        [first.printed, answer],
        [["1"], expect.stringContaining("2")],
      ],
    ],
    ["count_up(2)", ({ last }) => [last.printed, ["1", "2", "3"]]],
    ["echo(2)", ({ last, answer }) => [last.printed.join(" "), answer]],
  ],
  "w1-values": [
    [
      "factorial(4)",
      ({ last }) => [
        [last.top, last.returned],
        ["factorial(0)", []],
      ],
    ],
    ["factorial(0)", ({ last }) => [last.returned, ["1", "1"]]],
    ["factorial(2)", ({ last, answer }) => [last.returned, ["1", "1", "2", answer]]],
    ["sum_digits(2735)", ({ last, answer }) => [last.top, answer]],
    ["sum_digits(273)", ({ answer }) => [answer, "12"]],
    ["sum_digits(2735)", ({ last }) => [last.printed, ["17"]]],
  ],
  "w1-two-calls": [
    [
      "fib(5)",
      ({ last }) => [
        [last.top, last.returned],
        ["fib(1)", []],
      ],
    ],
    [
      "fib(1)",
      ({ last, answer }) => [
        [last.returned, last.top],
        [["1"], answer],
      ],
    ],
    [
      "fib(0)",
      ({ last }) => [
        [last.top, last.calls.slice(2).length],
        ["fib(4)", 5],
      ],
    ],
    ["fib(4)", ({ answer }) => [answer, "3"]],
    [
      "fib(5)",
      ({ first, last, answer }) => [
        [first.calls.length - 1, last.calls.length],
        [9, Number(answer)],
      ],
    ],
    ["", ({ first, answer }) => [first.calls.indexOf("fib(1)") + 1, Number(answer)]],
  ],
  "w3-divide": [
    ["search(23, 0, 8)", ({ last }) => [last.top, "search(23, 5, 8)"]],
    ["search(23, 5, 8)", ({ last, answer }) => [last.top, answer]],
    ["search(23, 5, 5)", ({ last }) => [last.calls.length, 3]],
    [/^merge_sort.*0, 5[)]/, ({ last }) => [last.a, "2 5 6 4 1 3"]],
    [/^merge_sort.*0, 5[)]/, ({ last, answer }) => [last.a, answer]],
    [/^merge_sort.*0, 5[)]/, ({ last }) => [last.a, "1 2 3 4 5 6"]],
  ],
  "w3-trees": [
    [/^walk.*4/, ({ last }) => [last.top, expect.stringMatching(/None|NULL/)]],
    [/^walk.*2/, ({ answer }) => [answer, expect.stringContaining("3")]],
    [/^walk.*3/, ({ last, answer }) => [last.calls.length, Number(answer)]],
    [/^height.*B/, ({ last }) => [last.returned, ["0", "0", "1"]]],
    [/^height.*C/, ({ answer }) => [answer, "2"]],
    [/^height.*A/, ({ last }) => [last.printed, ["3"]]],
  ],
  "w3-memo": [
    [
      "",
      ({ first, answer }) => [
        [first.calls.length, count(first.calls, "fib(2)")],
        [15, Number(answer)],
      ],
    ],
    [
      "fib(5)",
      ({ last }) => [
        [last.calls.length, last.returned.at(-1)],
        [7, "2"],
      ],
    ],
    [
      "fib(2)",
      ({ first, last, answer }) => [
        [last.top, last.calls.length - first.calls.length],
        ["fib(4)", Number(answer)],
      ],
    ],
    [
      "fib(4)",
      ({ first, last, answer }) => [
        [first.calls.length, last.calls.length],
        [8, Number(answer)],
      ],
    ],
    ["", ({ answer }) => [answer, "0"]],
  ],
  "w3-choose": [
    [
      "subsets(0)",
      ({ last }) => [
        [last.calls.length, last.printed],
        [4, ["{abc}"]],
      ],
    ],
    [
      "subsets(3)",
      ({ first, last, answer }) => [
        [first.printed.at(-1), last.printed.at(-1)],
        ["{ab}", answer],
      ],
    ],
    ["subsets(3)", ({ last, answer }) => [last.printed.length, Number(answer)]],
  ],
};

describe.each(["python", "c"])("in %s", (language) => {
  test.each(Object.keys(lessons))("every page of %s is true of its run", async (name) => {
    const pages = lessons[name].lesson.versions[language];
    expect(CLAIMS[name]).toHaveLength(pages.filter(({ puzzle }) => puzzle === "code").length);
    for (const [index, [top, claim]] of CLAIMS[name].entries()) {
      const opened = await pageOf(name, index + 1, language);
      const [found, said] = claim(opened);
      const wanted = top instanceof RegExp ? expect.stringMatching(top) : top;
      expect.soft([opened.first.top, found], opened.page.text).toEqual([wanted, said]);
    }
  });
});

test("a lesson file may name every kind of question", () => {
  expect(kinds).toEqual(expect.arrayContaining(KINDS.map(({ name }) => name)));
});

test.each([
  [{ at: { text: "call 9", landmark: "call", count: 9 } }, 'does not come to "call 9"'],
  [{ ask: "array" }, "has no array question here"],
  [{ at: { landmark: "end", count: 1 } }, "until must come after"],
])("a moment or a question that the run lacks is refused by name", async (change, cause) => {
  const { page, trace } = await pageOf("w1-calls", 1, "python");
  expect(() => cueOf(trace, [{ ...page, ...change }])).toThrow(cause);
});

test.each([
  [[0, 0, 0], 0],
  [[2, 1, 0], 1],
  [[0, 2, 0], 2],
  [[0, 2, 2], 0],
  [[2, 2, 2], -1],
])("with %j pages of two done, the list goes on at %i", (finished, place) => {
  expect(whereToGoOn(finished.map((each) => ({ finished: each, count: 2 })))).toBe(place);
});
