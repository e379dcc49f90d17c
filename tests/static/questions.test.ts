import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { useCatalogue } from "@/base/i18n";
import {
  findQuestion,
  firstOfKind,
  localize,
  localized,
  typedQuestion,
} from "@/features/questions";
import { evaluate, LEFT_OUT } from "@/features/questions/expression";
import { KINDS } from "@/features/questions/kinds";
import * as beliefs from "@/features/questions/misconceptions";
import { Log } from "@/trace/log";
import { spell } from "@/trace/spelling";
import { cursorOf, fc } from "./support";

const root = fileURLToPath(new URL("../..", import.meta.url));
const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
const options = { cwd: root, maxBuffer: 1 << 28 };
const { programs, solvers, misconceptions } = JSON.parse(
  execFileSync(root + python, ["-m", "tests.static.write_question_runs"], options),
);

const runOf = (trace) => ({ head: trace.header, log: cursorOf(trace).log });

const kindsAt = (run, step) =>
  KINDS.map(({ name }) => name).filter((name) => findQuestion(run, step, [], name));

function quizOf(run, most = 12) {
  const questions = [];
  for (let step = 0; questions.length < most; step = questions.at(-1).next_from) {
    const kinds = questions.map(({ kind }) => kind);
    const question = findQuestion(run, step, kinds);
    if (!question) break;
    questions.push(localized(question));
  }
  return questions;
}

const idOf = (value) => JSON.stringify(value, Object.keys(value).sort());

/** Each choice's label, under "right" or the name of its misconception. */
function choicesOf({ choices, key }) {
  const nameOf = (value) =>
    key.misconceptions.find((each) => idOf(each.value) === idOf(value))?.name;
  return Object.fromEntries(choices.map(({ value, label }) => [nameOf(value) ?? "right", label]));
}

const first = (name, kind, step = 0) => localized(firstOfKind(runOf(programs[name]), step, kind));

test("0 is not offered as a wrong answer where false is right", () => {
  const question = first("truth.c", "value");
  expect(question.prompt).toContain("is_odd(4)");
  expect(Object.values(choicesOf(question)).sort()).toEqual(["false", "true"]);
});

describe("a plain program", () => {
  const names = [
    "sum-digits",
    "factorial",
    "countdown",
    "fibonacci",
    "merge-sort",
    "hanoi",
    "subsets",
  ];

  test.each(names.flatMap((name) => [`${name}.python`, `${name}.c`]))(
    "%s gets several kinds of question with three or four choices",
    (name) => {
      const good = quizOf(runOf(programs[name])).filter(({ choices }) => choices.length >= 3);
      expect(new Set(good.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(5);
    },
  );

  test("is first asked what its call returns, and is told why with its own values", () => {
    const [question] = quizOf(runOf(programs["pasted.python"]));
    expect(question.prompt).toBe("What does sum_digits(472) return?");
    expect(question.key.explanation).toBe(
      "sum_digits(472) waits for `2 + sum_digits(47)`. That becomes `2 + (7 + 4)`, which is 13.",
    );
  });
});

test.each([
  [
    "pasted.python",
    "value",
    { right: "13", "unwinds-all": "4", "argument-is-value": "49", "no-waiting": "2" },
  ],
  [
    "pasted.c",
    "value",
    { right: "13", "unwinds-all": "0", "argument-is-value": "49", "no-waiting": "2" },
  ],
  [
    "reverse.python",
    "value",
    { right: "'pots'", "unwinds-all": "'p'", "no-waiting": "'s'", "passes-on": "'pot'" },
  ],
  [
    "palindrome.python",
    "value",
    { right: "True", "settled-early": "False", "only-base-returns": "Nothing" },
  ],
  ["dropped.python", "value", { right: "Nothing", "result-travels": "4" }],
  [
    "fibonacci.c",
    "call-count",
    { right: "15", "equal-calls-once": "6", "base-is-no-call": "7", "one-level": "3" },
  ],
  [
    "countdown.c",
    "base-case",
    {
      right: "countdown(0)",
      "base-is-no-call": "countdown(1)",
      "base-goes-on": "countdown(-1)",
      "first-is-base": "countdown(3)",
    },
  ],
  [
    "count-up.python",
    "next-output",
    { right: "1", "after-first": "3", "nothing-after": "Nothing more is printed" },
  ],
  [
    "merge-sort.python",
    "array",
    {
      right: "[1, 2, 3, 4, 5, 6]",
      "gets-a-copy": "[5, 2, 6, 4, 1, 3]",
      "first-call-ends": "[2, 5, 6, 4, 1, 3]",
      "last-call-ends": "[2, 5, 6, 1, 3, 4]",
    },
  ],
  [
    "endless.python",
    "ending",
    {
      right: "Endless calls overflow the stack",
      "always-reached": "Every call returns",
      "endless-stack": "It runs for ever",
    },
  ],
  [
    "too-deep.python",
    "ending",
    { right: "The stack overflows", "always-reached": "Every call returns" },
  ],
])("in %s, each choice of %s is where its belief leads", (name, kind, choices) => {
  expect(choicesOf(first(name, kind))).toEqual(choices);
});

test("only a function with no test at all is thought to run for ever", () => {
  expect(choicesOf(first("no-base.python", "ending"))["endless-stack"]).toBe("It runs for ever");
});

/** Every question of a kind that can be asked, at any of a run's first steps. */
function allOf(name, kind) {
  const run = runOf(programs[name]);
  const steps = Array.from({ length: Math.min(run.log.length, 60) }, (_, step) => step);
  return steps.flatMap((step) => findQuestion(run, step, [], kind) ?? []).map(localized);
}

describe("what is said is true of the run", () => {
  test("a function with no base case is not said to have one", () => {
    expect(first("prints-on.c", "ending").key.explanation).toMatch("down has no base case");
    const beliefs = allOf("prints-on.c", "next-output").flatMap((each) =>
      Object.keys(choicesOf(each)),
    );
    expect(new Set(beliefs)).toEqual(new Set(["right", "callers-values"]));
  });

  test("a call that crashes or raises is not said to return", () => {
    const reasons = (name) =>
      ["next-call", "next-output"]
        .flatMap((kind) => allOf(name, kind).map(({ key }) => key.explanation))
        .join(" ");
    expect(reasons("crashes.python")).toMatch("show(");
    expect(reasons("crashes.python")).not.toMatch("returns.");
    expect(reasons("passes-error.python")).toMatch("f(2) goes on");
    expect(reasons("passes-error.python")).not.toMatch(/f\([01]\) returns/);
  });

  test("a method's calls are told apart by their objects, even if two hold the same value", () => {
    const question = first("method.python", "call-count");
    expect(question.key.explanation).toBe(
      "There are 4: Node(1).total(), Node(2).total(), Node(3).total(), Node(3).total().",
    );
    expect(choicesOf(question)).not.toHaveProperty("equal-calls-once");
  });

  test("a count says whether a call that a cache answers is one", () => {
    expect(first("cached.python", "call-count").prompt).toMatch("from the cache counts too");
    expect(first("fibonacci-memo.python", "call-count").prompt).not.toMatch("cache");
  });

  test("a belief about returning is not blamed for missing a helper that comes first", () => {
    const ofHelper = allOf("builds.python", "next-call").filter((each) =>
      choicesOf(each).right.startsWith("__init__(0"),
    );
    expect(ofHelper).toEqual([]);
  });

  test.each(["return-to", "resume-line", "base-case"])(
    "%s is not asked of calls with one name",
    (kind) => {
      expect(allOf("same-name.python", kind)).toEqual([]);
      expect(allOf("count-up.python", kind)).not.toEqual([]);
    },
  );
});

test("a flood's answer is not simply its largest choice", () => {
  const question = localized(firstOfKind(runOf(solvers.reveal), 0, "opens"));
  expect(choicesOf(question)).toMatchObject({
    right: "6 cells, up to (1, 2)",
    "base-goes-on": "12 cells, up to (2, 3)",
  });
});

test("shared variables lead to the deepest call's values, in a print and in a call", () => {
  const afterFirstReturn = (name) =>
    programs[name].events.findIndex(([kind]) => kind === "backtrack") + 1;
  const shared = (name, kind) =>
    choicesOf(first(name, kind, afterFirstReturn(name)))["shared-variables"];
  expect(shared("count-up.c", "next-output")).toBe("0");
  expect(shared("hanoi.python", "next-call")).toBe("hanoi(0, 'B', 'C', 'A')");
});

describe("at any step of any program", () => {
  const opens = ([kind]) => kind === "visit" || kind === "call";

  /** What each kind's answer must be, read by moving a cursor to where it is shown. */
  const TRUTHS = {
    value: ({ then, closing }) =>
      closing[2] === null ? "Nothing" : spell(then, closing[2], then.step, 60),
    "return-to": ({ then }) => then.presentCall,
    "resume-line": ({ events, now }) => events[now.presentCall][1],
    "next-call": ({ between, then }) => {
      const next = between.find(opens);
      return next
        ? expect.stringContaining(`${then.listing.functions[next[2]].name}(`)
        : "No more calls";
    },
    "next-output": ({ between }) =>
      between
        .flatMap(([kind, , text]) => (kind === "output" ? text : []))
        .join("")
        .trim(),
    "call-count": ({ events, now, question, then }) => {
      const names = /of (.*?) does/.exec(question.prompt)[1].split(" / ");
      return `${events.slice(now.presentCall, then.step).filter((event) => opens(event) && names.includes(then.listing.functions[event[2]].name)).length}`;
    },
    array: ({ now, then }) => {
      const texts = (cursor) =>
        Array.from({ length: now.log.heap.sizeAt(now.step) }, (_, ref) =>
          spell(cursor, { ref }, cursor.step, 60),
        );
      return expect.toBeOneOf(texts(then).filter((text, ref) => text !== texts(now)[ref]));
    },
  };

  function check(trace, question) {
    const { step, kind, choices, key } = question;
    const [now, then] = [cursorOf(trace, step), cursorOf(trace, key.shown_at)];
    const between = trace.events.slice(step, key.shown_at);
    const [answer] = key.accepted;
    const { right } = choicesOf(question);
    const seen = { question, events: trace.events, between, now, then, closing: between.at(-1) };
    if (TRUTHS[kind]) expect(answer.index ?? answer.line ?? right).toEqual(TRUTHS[kind](seen));
    if (["value", "return-to", "resume-line", "variables", "call-count", "array"].includes(kind))
      expect(then.stack).toEqual(now.stack.slice(0, -1));
    expect(key.shown_at).toBeGreaterThan(step);
    expect(choices.length).toBeOneOf([2, 3, 4]);
    expect(new Set(choices.map(({ label }) => label)).size).toBe(choices.length);
    const named = key.misconceptions.map(({ value }) => idOf(value));
    expect(choices.map(({ value }) => idOf(value)).filter((id) => !named.includes(id))).toEqual([
      idOf(answer),
    ]);
    expect(named.filter((id) => key.accepted.map(idOf).includes(id))).toEqual([]);
    expect(`${question.prompt} ${key.hint} ${key.explanation}`).not.toMatch(/undefined|NaN|[$]\d/);
  }

  test("the key is what the run then does, and every other choice has a misconception", () => {
    const runs = new Map(Object.values(programs).map((trace) => [trace, runOf(trace)]));
    const met = new Set();
    const property = fc.property(
      fc.constantFrom(...Object.keys(programs)),
      fc.nat(),
      (program, place) => {
        const [trace, run] = [programs[program], runs.get(programs[program])];
        const step = place % Math.min(trace.events.length, 400);
        for (const name of kindsAt(run, step)) {
          const question = findQuestion(run, step, [], name);
          expect(JSON.parse(JSON.stringify(question))).toEqual(question);
          check(trace, localized(question));
          met.add(name);
        }
      },
    );
    fc.assert(property, { numRuns: 600 });
    expect([...met].sort()).toEqual(
      KINDS.map(({ name }) => name)
        .filter((name) => name !== "opens")
        .sort(),
    );
  });

  test("the next call and the base case are named with their own arguments", () => {
    for (const [name, trace] of Object.entries(programs)) {
      if (!name.startsWith("generated")) continue;
      for (const { kind, step, choices, key } of quizOf(runOf(trace))) {
        const ahead = trace.events.slice(step);
        const upTo = ahead.slice(
          0,
          ahead.findIndex(([each]) => each === "backtrack"),
        );
        const call = { "next-call": ahead.find(opens), "base-case": upTo.findLast(opens) }[kind];
        if (call) expect(choicesOf({ choices, key }).right).toMatch(`f(${call[3][0]}, `);
      }
    }
  });

  test("a quiz comes to an end, and asks nothing twice", () => {
    for (const name of ["pasted.c", "hanoi.python", "merge-sort.c", "generated-3.python"]) {
      const asked = quizOf(runOf(programs[name]), 100).map(({ kind, step }) => `${kind} ${step}`);
      expect(asked.length).toBeLessThan(100);
      expect(new Set(asked).size).toBe(asked.length);
    }
  });
});

describe("what is never asked", () => {
  const firstVisit = ({ events }) => events.findIndex(([kind]) => kind === "visit") + 1;

  test.each(["random.python", "random.c", "input.python"])(
    "what %s has yet to draw or read",
    (name) => {
      expect(kindsAt(runOf(programs[name]), firstVisit(programs[name]))).toEqual([]);
    },
  );

  test("but a number that was drawn before is as good as any", () => {
    expect(first("drawn-first.python", "value").prompt).toMatch(/sum_digits\(11\d\)/);
  });

  test("what lies past the place where a run was cut short", () => {
    const { header, events } = programs["fibonacci.python"];
    for (let length = 1; length < events.length - 4; length++) {
      const run = runOf({
        header,
        events: [...events.slice(0, length), ["end", 0, "stopped", {}]],
      });
      for (const { key } of quizOf(run)) expect(key.shown_at).toBeLessThanOrEqual(length);
    }
  });

  test("a call that waiting work spells, a value that the tree has, and the line that is marked", () => {
    const trace = programs["fibonacci.python"];
    const run = runOf(trace);
    const isThree = ([kind, , , args]) => kind === "visit" && args[0] === 3;
    expect(kindsAt(run, trace.events.findIndex(isThree) + 1)).toContain("value");
    expect(kindsAt(run, trace.events.findLastIndex(isThree) + 1)).not.toContain("value");
    const afterFirstReturn = trace.events.findIndex(([kind]) => kind === "backtrack") + 1;
    expect(kindsAt(run, afterFirstReturn)).not.toContain("next-call");
    expect(kindsAt(run, afterFirstReturn)).not.toContain("resume-line");
  });
});

describe("beside Python", () => {
  test("the misconceptions have the same names and words", () => {
    const own = Object.values(beliefs).map((each) => ({
      ...each,
      belief: localize(each.belief),
      truth: localize(each.truth),
    }));
    expect(own).toEqual(expect.arrayContaining(misconceptions));
  });

  test.each(Object.keys(solvers))("%s gets the same answers, for the same reasons", (name) => {
    const run = runOf(solvers[name]);
    const reasons = ({ misconceptions }) =>
      misconceptions.map(({ name, value }) => `${name} ${idOf(value)}`);
    const asked = solvers[name].asked.filter(({ key }) => key.misconceptions.length > 0);
    expect(asked.length).toBeGreaterThan(0);
    for (const { kind, step, prompt, key } of asked) {
      const own = localized(findQuestion(run, step, [], kind));
      expect([own.prompt, own.key.hint, own.key.explanation]).toEqual([
        prompt,
        key.hint,
        key.explanation,
      ]);
      expect([own.key.accepted, own.key.shown_at]).toEqual([key.accepted, key.shown_at]);
      expect(reasons(own.key)).toEqual(expect.arrayContaining(reasons(key)));
      expect(firstOfKind(run, step, kind).step).toBe(step);
    }
  });
});

test("a question in a long run takes few reads of its log", () => {
  const { header } = programs["fibonacci.python"];
  const events = [["call", 0, 0, []]];
  const fib = (n) => {
    events.push(["visit", 4, 1, [n]], ["line", 2, null]);
    const value = n < 2 ? n : fib(n - 1) + fib(n - 2);
    events.push(["backtrack", 4, value]);
    return value;
  };
  fib(24);
  const log = new Log();
  log.append([...events, ["return", 7, null], ["end", 0, "done", {}]]);
  const run = { head: header, log };
  findQuestion(run, log.length - 100);
  let reads = 0;
  log.kind = (index) => ++reads && Log.prototype.kind.call(log, index);
  const property = fc.property(fc.nat(log.length - 200), (step) => {
    reads = 0;
    expect(findQuestion(run, step, ["return-to", "next-call"]).step).toBeLessThan(step + 200);
    expect(reads).toBeLessThan(log.length / 2);
  });
  fc.assert(property, { numRuns: 20 });
});

test("a question is worded only when it is localized, and a teacher's words stay as they are", () => {
  const question = firstOfKind(runOf(programs["pasted.c"]), 0, "value");
  useCatalogue({ "What does {call} return?": "{call} 返回什么？" });
  const typed = localized(typedQuestion("What does {call} return?", ["b", "a"], 1, 7));
  expect(localized(question).prompt).toBe("sum_digits(472) 返回什么？");
  useCatalogue({});
  expect([typed.prompt, typed.choices[1].label]).toEqual(["What does {call} return?", "a"]);
  expect(typed.key.accepted).toEqual([typed.choices[1].value]);
});

test.each([
  ["-7 // 2 + -7 % 2", false, -3],
  ["-7 / 2 + -7 % 2", true, -4],
  ["7 / 2", false, null],
  ["1 % 0", true, null],
  ["a[-1] * (len(a) - 1) + max(gone, 2)", false, 8],
  ["gone - 1", false, null],
  ["2 ** 3", false, null],
  ["constructor(1)", false, null],
])("%s, in C: %s, comes to %s", (text, isC, value) => {
  const names = new Map(Object.entries({ a: [1, 2, 3], gone: LEFT_OUT }));
  expect(evaluate(text, (name) => names.get(name), isC)).toBe(value);
});
