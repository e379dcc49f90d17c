import { afterEach, expect, test, vi } from "vitest";
import {
  blankDraft,
  callsOf,
  draftOfSolved,
  findingsOf,
} from "@/features/homework/setting/exercise-draft";
import { keptWork } from "@/features/homework/setting/kept";
import { siteRootOf } from "@/features/homework/setting/travelling-link";
import { tryExercise } from "@/features/homework/setting/trial";
import sample from "../samples/exercise-v1.json";
import stored from "../samples/homework-setting-v1.json";

const DRAFT = draftOfSolved(sample);

/** A worker whose nth order to observe gives the nth list of results. A number took recursion. */
function workerGiving(results, { chance = [] } = {}) {
  const send = ({ order, hear }) => {
    if (order.do === "run") hear({ type: "begin", listing: { chance } });
    else
      for (const got of results.shift())
        hear({ type: "observed", got, recursed: /^\d/.test(got), program: "" });
  };
  return { send };
}
const [RIGHT, NONE] = [
  ["0", "1", "2"],
  ["None", "None", "None"],
];

afterEach(() => vi.unstubAllGlobals());

test("what a released page kept opens whole", () => {
  vi.stubGlobal("window", { localStorage: { getItem: (key) => JSON.stringify(stored[key]) } });
  const kept = Object.values(keptWork(() => {})).map((each) => each.get());
  expect(kept).toEqual(Object.values(stored));
});

test("what a full browser refuses is still held, and is reported until it is stored", () => {
  const setItem = (_, value) => {
    if (value.length > 100) throw new RangeError("full");
  };
  vi.stubGlobal("window", { localStorage: { setItem } });
  const reports = [];
  const kept = keptWork((isAllStored) => reports.push(isAllStored));
  kept.writing.set(DRAFT);
  kept.site.set("lab.test");
  expect(kept.writing.get()).toEqual(DRAFT);
  kept.writing.clear();
  expect(reports).toEqual([false, false, true]);
});

test("a model answer that was left in the skeleton's comments is refused", async () => {
  const skeleton = DRAFT.skeleton + DRAFT.model.replace(/^/gm, "# ");
  const trial = await tryExercise(workerGiving([RIGHT, RIGHT, NONE]), { ...DRAFT, skeleton });
  expect(trial.problems[0].text).toContain("has the whole model answer");
});

test("an empty form names each field that it needs", () => {
  const fields = findingsOf(blankDraft("c")).map(({ field }) => field);
  expect(fields).toEqual(["title", "statement", "skeleton", "model", "inputs"]);
});

test("inputs are read as they are typed", () => {
  expect(callsOf({ inputs: " f(1);\r\n\r\nf(1)\nf('a;') \n" })).toEqual(["f(1)", "f('a;')"]);
});

test.each([
  [{ inputs: "717" }, '"717" is not a call'],
  [{ inputs: "sevens（7）" }, "is not a call"],
  [{ inputs: "sevens(7)\nseven(8)" }, "does not call `sevens`"],
  [{ inputs: Array.from({ length: 31 }, (_, n) => `sevens(${n})`).join("\n") }, "31 inputs"],
  [{ hints: "a\nb\nc\nd\ne\nf" }, "6 hints"],
  [{ title: "x".repeat(101) }, "longer than 100"],
  [{ hints: `Try \`${DRAFT.model.replaceAll("\n", " ")}\`` }, "the whole model answer"],
])("a draft is refused before it runs: %#", (fields, cause) => {
  expect(findingsOf({ ...DRAFT, ...fields }).map(({ text }) => text)).toEqual([
    expect.stringContaining(cause),
  ]);
});

test("a file's exercise, tried again, is the same exercise", async () => {
  const trial = await tryExercise(workerGiving([RIGHT, RIGHT, NONE]), DRAFT);
  const { exercise, model } = sample;
  expect(trial.solved).toEqual({ exercise, model });
  expect(trial.warnings).toEqual([]);
});

test("a model answer that changes between two runs is refused", async () => {
  const trial = await tryExercise(workerGiving([RIGHT, ["0", "1", "9"]]), DRAFT);
  expect(trial.solved).toBeNull();
  expect(trial.problems[0].text).toContain("`sevens(717)` gave two different results");
});

test("a set's order is only a warning where any order is right", async () => {
  const worker = () => workerGiving([RIGHT, RIGHT, NONE], { chance: [2] });
  expect((await tryExercise(worker(), DRAFT)).solved).toBeNull();
  const trial = await tryExercise(worker(), { ...DRAFT, result: "any-order" });
  expect(trial.solved).not.toBeNull();
  expect(trial.warnings).toEqual([expect.stringContaining("Line 2")]);
});

test("results that are all the same are warned of", async () => {
  const same = ["0", "0", "0"];
  const trial = await tryExercise(workerGiving([same, same, NONE]), DRAFT);
  expect(trial.warnings).toEqual([expect.stringContaining("Every input has the same result")]);
});

test("a skeleton must have the function that the inputs call", async () => {
  const draft = { ...DRAFT, skeleton: "def count_sevens(n):\n    pass" };
  const trial = await tryExercise(workerGiving([RIGHT, RIGHT, [null]]), draft);
  expect(trial.problems).toEqual([
    { field: "skeleton", text: expect.stringContaining("`sevens`") },
  ]);
});

test.each([
  ["lab.school.edu", "https://lab.school.edu/"],
  ["http://lab.school.edu/cs/homework#new", "http://lab.school.edu/cs/"],
  ["192.168.1.5:8000", "http://192.168.1.5:8000/"],
  ["localhost:8000/?lang=zh", "http://localhost:8000/"],
  ["javascript://alert(1)", undefined],
  ["our school", undefined],
])("the site typed as %s is %s", (typed, root) => {
  expect(siteRootOf(typed)?.href).toBe(root);
});
