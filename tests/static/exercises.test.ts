import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { RefusalError } from "../../static/src/base/errors";
import {
  CheckCancelled,
  check,
  MAX_CHECK_SECONDS,
} from "../../static/src/features/exercises/checker";
import { splitAround } from "../../static/src/features/exercises/own-lines";
import { PROGRESS_KEY, ProgressStore } from "../../static/src/features/exercises/progress";
import { Runner } from "../../static/src/features/playground/runner";
import { placeOf } from "../../static/src/trace/positions";

const EXERCISE = {
  harness: { function: "double", result: "value" },
  cases: [10, 20, 30].map((n) => ({ input: `double(${n})`, expected: [String(2 * n)] })),
};

class FakeWorker {
  static all: FakeWorker[] = [];
  heard: string[] = [];
  isTerminated = false;
  onmessage = (_: { data: string }) => {};

  constructor() {
    FakeWorker.all.push(this);
  }

  postMessage(text: string) {
    this.heard.push(text);
  }

  terminate() {
    this.isTerminated = true;
  }

  say(type: string, fields = {}) {
    this.onmessage({ data: JSON.stringify({ type, ...fields }) });
  }

  observe(got: string | null, recursed = true) {
    const moment = { step: 7, line: 2, program: "the program" };
    this.say("observed", { got, recursed, diagnosis: "wrong-answer", text: "No.", ...moment });
  }
}

function beginCheck({ isLoaded = true } = {}) {
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("location", { hostname: "classroom.test" });
  const runner = new Runner({ worker: "", bytes: 1 }, {}, () => {});
  const worker = FakeWorker.all.at(-1) as FakeWorker;
  const verdict = check(runner, EXERCISE, "python", "the answer");
  if (isLoaded) for (const type of ["idle", "alive"]) worker.say(type);
  return { runner, worker, verdict };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the worker is given the inputs, and no expected result", async () => {
  const { worker, verdict } = beginCheck();
  expect(worker.heard.join()).toContain("double(30)");
  expect(worker.heard.join()).not.toMatch(/40|60/);
  for (const got of ["20", "40", "60"]) worker.observe(got);
  expect(await verdict).toMatchObject({ passed: true, diagnosis: null });
});

test("an answer cannot pass by saying that it is over", async () => {
  const { worker, verdict } = beginCheck();
  worker.observe("20");
  worker.say("idle");
  expect(await verdict).toMatchObject({ passed: false, input: "double(20)", diagnosis: "error" });
});

test("signs of life do not move the time limit", async () => {
  const { worker, verdict } = beginCheck();
  for (let second = 0; second < MAX_CHECK_SECONDS; second++) {
    expect(worker.isTerminated).toBe(false);
    worker.say("alive");
    vi.advanceTimersByTime(1000);
  }
  expect(worker.isTerminated).toBe(true);
  expect(await verdict).toMatchObject({ passed: false, input: "double(10)", got: null });
});

test("a wrong answer on a small input is told before a hang on a larger one", async () => {
  const { worker, verdict } = beginCheck();
  worker.observe("21");
  vi.advanceTimersByTime(MAX_CHECK_SECONDS * 1000);
  expect(await verdict).toMatchObject({ input: "double(10)", expected: "20", got: "21" });
});

test("a runtime that does not load, or a stopped check, gives no verdict", async () => {
  const unloaded = beginCheck({ isLoaded: false });
  unloaded.worker.say("broken");
  await expect(unloaded.verdict).rejects.toThrow(RefusalError);
  const stopped = beginCheck();
  stopped.runner.stop();
  await expect(stopped.verdict).rejects.toThrow(CheckCancelled);
});

test("a run's lines are told as the editor numbers them, whatever the check has added", () => {
  const answer = "def f(n):\n    return n\nprint(f(1))\n\n";
  const source = "grid = []\n\ndef f(n):\n    return n\n\n\nprint(f(2))";
  const listing = splitAround(answer, { source, functions: [] });
  const places = [1, 4, 7].map((line) => placeOf(listing, line));
  expect(places).toEqual(["line 1 of given code", "line 2", "line 2 of test code"]);
});

function storageWith(text: string) {
  const items = new Map([[PROGRESS_KEY, text]]);
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
}

test("progress of version 1 is read whole, and two tabs keep each other's work", () => {
  const sample = readFileSync(
    new URL("../samples/exercise-progress-v1.json", import.meta.url),
    "utf8",
  );
  const kept = storageWith(sample);
  const [one, other] = [new ProgressStore(kept), new ProgressStore(kept)];
  one.change("fibonacci", () => ({ hints: 2 }));
  other.change("fibonacci", ({ tries }) => ({ tries: tries + 1 }));
  expect(one.read("factorial")).toEqual(JSON.parse(sample).factorial);
  expect(one.read("fibonacci")).toMatchObject({ hints: 2, tries: 2 });
});

test("a damaged field costs only itself", () => {
  const damaged = { factorial: { passed: true, tries: "many", code: { python: 3, c: "mine" } } };
  const store = new ProgressStore(storageWith(JSON.stringify(damaged)));
  expect(store.read("factorial")).toEqual({
    passed: true,
    tries: 0,
    hints: 0,
    code: { c: "mine" },
  });
  expect(new ProgressStore(storageWith("{")).read("constructor").code).toEqual({});
});

test("with no storage, progress lasts as long as the page", () => {
  const store = new ProgressStore(null);
  store.change("factorial", () => ({ hints: 1 }));
  expect([store.read("factorial").hints, store.hasUnkept]).toEqual([1, true]);
});
