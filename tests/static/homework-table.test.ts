import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { RefusalError } from "@/base/errors";
import { DIAGNOSES } from "@/features/exercises/diagnoses";
import type { Exercise } from "@/features/exercises/exercise";
import { HomeworkError } from "@/features/homework/api";
import { type Work, workFile } from "@/features/homework/formats/work-file";
import { Adding } from "@/features/homework/table/adding";
import { withoutNames } from "@/features/homework/table/anonymous";
import { Confirming } from "@/features/homework/table/confirming";
import { FreshWorkers } from "@/features/homework/table/fresh-workers";
import { mistakesIn, type Row } from "@/features/homework/table/sheet";
import { entryOf } from "@/features/playground/files/opening";
import { Runner } from "@/features/playground/runner";

test("a mistake counts each student once, and only for exercises that are not passed", () => {
  const mark = fc.record({
    state: fc.constantFrom("confirmed", "reported", "refuted", "failed"),
    diagnosis: fc.constantFrom(...DIAGNOSES),
    tries: fc.constant(1),
    attempt: fc.constant("a"),
  });
  const marks = fc.array(fc.option(mark), { minLength: 4, maxLength: 4 });
  const counted = fc.property(fc.array(marks, { maxLength: 30 }), (all) => {
    const rows = all.map((marks, id) => ({ id, name: "", number: "", marks }));
    const found = mistakesIn(rows);
    for (const diagnosis of DIAGNOSES) {
      const stuck = rows.filter((row) =>
        row.marks.some((m) => m?.diagnosis === diagnosis && /refuted|failed/.test(m.state)),
      );
      expect(found.find((each) => each.diagnosis === diagnosis)?.rows ?? []).toEqual(stuck);
    }
    const sizes = found.map((each) => each.rows.length);
    expect(sizes).toEqual([...sizes].sort((a, b) => b - a));
  });
  fc.assert(counted, { seed: 1 });
});

describe("code without names", () => {
  const names = {
    author: ["Max Núñez", "0020231", "张小明"],
    roster: ["Ada Byron", "李四"],
    given: "def total(items):",
  };
  test.each([
    ["x = 1  # by Maxie\n# 小张\ny = '#'", "x = 1\n\ny = '#'"],
    ['def f():\n    """By me.\n    Truly."""\n    pass', 'def f():\n    ""\n\n    pass'],
    ["'''me''' # again\r\nx = 1", '""\nx = 1'],
    ['"""never closed\nby me', '""\n'],
    ['x = [\n  "kept"\n]\ny = \\\n  "kept"', 'x = [\n  "kept"\n]\ny = \\\n  "kept"'],
    ['print("\\nMAX nunez, with Ada")', 'print("\\n… …, with …")'],
    ['print("小明和李四", "结果")', 'print("…", "结果")'],
    ["def maxNunez(n):\n  return max(maxNunez(n))", "def hidden1(n):\n  return max(hidden1(n))"],
    ["张小明 = 20231\nmaximum = 100", "hidden1 = 0\nmaximum = 100"],
  ])("Python: %j", (source, shown) => {
    expect(withoutNames(source, "python", names)).toBe(shown);
  });

  test.each([
    ["/* me\n me */ int x; // me \\\n me\nint y;", "\n int x;\n\nint y;"],
    ["#include <stdio.h>\nchar c = '\"'; // me", "#include <stdio.h>\nchar c = '\"';"],
    ['printf("%dAda // %s");', 'printf("%d… // %s");'],
    ["int/**/x; /* me", "int x;"],
  ])("C: %j", (source, shown) => {
    expect(withoutNames(source, "c", names)).toBe(shown);
  });

  test("a word of the skeleton gives nobody away", () => {
    const called = { ...names, author: ["Total"] };
    expect(withoutNames("def total(items): pass", "python", called)).toContain("total");
  });

  test("any text keeps its lines", () => {
    const piece = fc.constantFrom(..."\"'#\\\n(x ", '"""', "/*", "*/", "//", "Ada");
    const language = fc.constantFrom("python", "c");
    const keeps = fc.property(fc.array(piece, { maxLength: 30 }), language, (pieces, each) => {
      const source = pieces.join("");
      expect(withoutNames(source, each, names).split("\n").length).toBe(source.split("\n").length);
    });
    fc.assert(keeps, { seed: 1, numRuns: 1000 });
  });
});

describe("confirming", () => {
  const exercise = {
    harness: { function: "f", result: "value" },
    cases: [{ input: "f(1)", expected: ["the secret"] }],
  } as Exercise;
  let workers: FakeWorker[] = [];

  /** It does what an answer's text says. */
  class FakeWorker {
    static loads = true;
    onmessage = (_: { data: string }) => {};
    orders: string[] = [];
    isEnded = false;
    private damage = "";
    constructor() {
      workers.push(this);
    }
    terminate() {
      this.isEnded = true;
    }
    postMessage(text: string) {
      const say = (message: object, ms = 1) =>
        setTimeout(() => this.onmessage({ data: JSON.stringify(message) }), ms);
      const { source } = JSON.parse(text);
      if (!source) return say({ type: FakeWorker.loads ? "idle" : "broken" });
      this.orders.push(text);
      if (this.damage === "hang-next" || source.endsWith("hang-reader")) return;
      if (source.endsWith("break-reader")) return say({ type: "broken" });
      say({ type: "alive" });
      if (source.endsWith("flood"))
        return [...Array(99).keys()].map((s) => say({ type: "alive" }, s * 999));
      const got = source.endsWith("lie") || this.damage === "spoil-next" ? "wrong" : "the secret";
      const moment = { step: 0, line: 0, program: "", text: "" };
      say({ type: "observed", got, recursed: true, diagnosis: "result-dropped", ...moment });
      this.damage = source.split(" ")[1];
      return say({ type: "idle" });
    }
  }

  function classOf(answers: string[][], kept: string | null = null) {
    vi.useFakeTimers();
    vi.stubGlobal("Worker", FakeWorker);
    vi.stubGlobal("document", { hidden: true });
    vi.stubGlobal("location", { hostname: "" });
    vi.stubGlobal("requestAnimationFrame", () => 0);
    vi.stubGlobal("cancelAnimationFrame", () => {});
    [workers, FakeWorker.loads] = [[], true];
    const reported = { state: "reported", diagnosis: null, tries: 1 } as const;
    const rows: Row[] = answers.map((own, index) => ({
      id: index + 1,
      name: "",
      number: "",
      marks: own.map((_, at) => ({ ...reported, attempt: String(at) })),
    }));
    const order: number[] = [];
    const confirming = new Confirming({
      exercises: [exercise, exercise],
      rows: () => rows,
      refresh: async () => {},
      replace: () => {},
      newWorkers: () =>
        new FreshWorkers((heard) => new Runner({ worker: "", bytes: 1 }, {}, heard)),
      kept: { get: () => kept, set: () => {} },
      changed: () => {},
      server: {
        attempts: async (id) =>
          (answers[id - 1] ?? []).map((text, at) => ({
            ...reported,
            ...{ id: String(at), exercise: "", language: "python", source: `${id} ${text}`, at },
          })),
        async storeVerdicts(id, verdicts) {
          const row = rows[id - 1] as Row;
          order.push(id);
          for (const { attempt, passed } of verdicts)
            row.marks[Number(attempt)] = {
              ...reported,
              attempt,
              state: passed ? "confirmed" : "refuted",
            };
          return row;
        },
      },
    });
    const states = () => rows.map(({ marks }) => marks.map((mark) => mark?.state).join(" "));
    return { confirming, states, order };
  }

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test("no worker serves two students, holds an expected result, or outlives the run", async () => {
    const { confirming, states } = classOf([
      ["flood", "ok"],
      ["hang-next", "ok"],
      ["spoil-next", "ok"],
      ["ok", "lie"],
      ["ok", "ok"],
    ]);
    void confirming.start();
    // One limit for the flood, and one for the worker that was left hanging.
    await vi.advanceTimersByTimeAsync(46_000);
    expect(confirming).toMatchObject({ state: "finished", confirmed: 8, failed: 2 });
    const both = "confirmed confirmed";
    expect(states()).toEqual(["refuted confirmed", both, both, "confirmed refuted", both]);
    for (const { orders, isEnded } of workers) {
      expect(new Set(orders.map((order) => JSON.parse(order).source[0])).size).toBeLessThan(2);
      expect(orders.join()).not.toContain("secret");
      expect(isEnded).toBe(true);
    }
  });

  test("code that breaks or hangs the worker as it is read fails, and holds up nobody", async () => {
    const { confirming, states } = classOf([["break-reader"], ["hang-reader"], ["ok"]]);
    void confirming.start();
    await vi.advanceTimersByTimeAsync(26_000);
    expect(states()).toEqual(["refuted", "refuted", "confirmed"]);
  });

  test("honest students cost one worker each", async () => {
    void classOf(Array(4).fill(["ok", "ok"])).confirming.start();
    await vi.advanceTimersByTimeAsync(1000);
    expect(workers.map(({ orders }) => orders.length)).toEqual([2, 2, 2, 2]);
  });

  test("Stop ends the workers, and judges nobody by it", async () => {
    const { confirming, states } = classOf([["ok"], ["ok", "flood"], ["ok"]]);
    void confirming.start();
    await vi.advanceTimersByTimeAsync(1000);
    confirming.stop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(states()).toEqual(["confirmed", "reported reported", "reported"]);
    expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
  });

  test("after a reload, the student who was in hand goes last", async () => {
    const { confirming, order } = classOf([["ok"], ["ok"], ["ok"]], "1");
    void confirming.resume();
    await vi.advanceTimersByTimeAsync(1000);
    expect(order).toEqual([2, 3, 1]);
  });

  test("a runtime that does not load fails no student", async () => {
    const { confirming, states } = classOf([["ok"]]);
    FakeWorker.loads = false;
    void confirming.start();
    await vi.advanceTimersByTimeAsync(1000);
    expect(confirming.state).toBe("stopped");
    expect(confirming.error).toBeTruthy();
    expect(states()).toEqual(["reported"]);
  });
});

describe("adding work files", () => {
  const workOf = (name: string, id = "assignment-1"): Work => ({
    student: { id: `student-${name.length}`, name },
    saved: 0,
    assignment: { id, title: "Week 2", exercises: ["factorial"] },
    attempts: [],
    drafts: [],
  });
  const bytesOf = async (work: Work) => new Uint8Array(await workFile(work).arrayBuffer());
  const entry = (name: string, content: Uint8Array | string) =>
    entryOf(new File([content as BlobPart], name));
  const addingWith = (refuse = (_: string): Error | null => null) => {
    const addWork = async ({ student: { name } }: Work) => {
      const refusal = refuse(name);
      if (refusal) throw refusal;
      const student = { id: 1, name, number: "", label: name };
      return { outcome: "imported" as const, student, added: 0, refused: [] };
    };
    return new Adding(
      "assignment-1",
      { addWork },
      async () => {},
      () => {},
    );
  };

  test("every file is accounted for, and a bad one holds up no other", async () => {
    const ada = await bytesOf(workOf("Ada"));
    const zip = zipSync({
      "张三/作业.txt": await bytesOf(workOf("张三")),
      "Debug/own.zip": zipSync({ "ada.work.json": ada, "deep.zip": zipSync({ a: ada }) }),
      "__MACOSX/._ada.work.json": strToU8("x"),
    });
    const adding = addingWith((name) => (name === "Full" ? new RefusalError("No room.") : null));
    await adding.add([
      entry("class.zip", zip),
      entry("cut.work.json", ada.slice(0, 80)),
      entry("cut.zip", zip.slice(0, 80)),
      entry("full.work.json", await bytesOf(workOf("Full"))),
      entry("old.work.json", await bytesOf(workOf("Bo", "assignment-0"))),
      entry("week.rar", "Rar!"),
    ]);
    const account = adding.outcomes.map(({ path, kind, text }) => [path, `${kind}: ${text}`]);
    expect(Object.fromEntries(account)).toEqual({
      "class.zip/张三/作业.txt": "added: 张三. New attempts: 0.",
      "class.zip/Debug/own.zip/ada.work.json": "added: Ada. New attempts: 0.",
      "class.zip/Debug/own.zip/deep.zip": expect.stringMatching(/^left-out.*too many zips/),
      "cut.work.json": expect.stringMatching(/^left-out.*cut short/),
      "cut.zip": expect.stringMatching(/^left-out.*damaged/),
      "full.work.json": "left-out: No room.",
      "old.work.json": expect.stringMatching(/^left-out.*another assignment/),
      "week.rar": expect.stringMatching(/^left-out.*Only a zip/),
    });
  });

  test("a server that is away is not blamed on the file", async () => {
    const adding = addingWith(() => new HomeworkError("unreachable", "No answer."));
    await adding.add([entry("ada.work.json", await bytesOf(workOf("Ada")))]);
    expect(adding.outcomes).toEqual([]);
    expect(adding.ending).toMatch(/^No answer[.] Then add the same files again/);
  });

  test("too many files are refused before any is read", async () => {
    const adding = addingWith();
    await adding.add(Array(2001).fill(entry("a", "")));
    expect(adding.outcomes).toEqual([]);
    expect(adding.ending).toContain("more than 2,000 files");
  });
});
