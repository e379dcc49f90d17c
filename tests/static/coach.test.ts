import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Lesson } from "@/features/lessons/lesson";
import { PuzzleStage } from "@/features/lessons/puzzle-stage";
import { Hunt } from "@/features/practice/hunt";
import { Prediction, runToLimit } from "@/features/practice/prediction";
import { Lab } from "@/session/lab";
import { PUZZLES, press, QUESTION, settle, setupOf, surroundingsOf, traces } from "./support";

const classic = traces["all-paths classic"];
const newLab = () => new Lab(PUZZLES.maze, setupOf(classic), surroundingsOf(classic));
let lab = newLab();

beforeEach(() => {
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("location", new URL("http://lab.test/lessons/one"));
  vi.stubGlobal("history", { replaceState() {} });
  lab = newLab();
});
afterEach(() => vi.unstubAllGlobals());

function asked() {
  const prediction = new Prediction(lab, QUESTION);
  runToLimit(lab.player);
  settle(lab, prediction);
  return prediction;
}

function stepAfterEnd(...parts) {
  lab.player.end();
  settle(lab, ...parts);
  return lab.player.cursor.step;
}

test("a question holds the run until it is answered, then shows the truth and lets go", () => {
  const prediction = asked();
  expect(stepAfterEnd(prediction)).toBe(QUESTION.step);
  lab.tap([1, 5]);
  settle(lab, prediction);
  expect([prediction.card().lead, lab.player.cursor.step]).toEqual(["Right.", 24]);
  expect(stepAfterEnd(prediction)).toBe(classic.events.length);
});

test("away from its step a question takes no answer", () => {
  const prediction = asked();
  lab.player.back();
  settle(lab, prediction);
  expect(lab.terms.picker).toBeNull();
  press(prediction.card(), "Go to the question");
  settle(lab, prediction);
  expect(prediction.card().lead).toBe("Where next?");
});

test("a wrong answer gets a hint and another try, and only the first try counts", () => {
  const prediction = asked();
  const card = prediction.card();
  press(card, "down");
  press(card, "down");
  expect(prediction.card().text).toBe("**Not quite.** Which comes first? Try once more.");
  expect(prediction.card().options.map(({ tone }) => tone)).toEqual(["offered", "wrong"]);
  expect(stepAfterEnd(prediction)).toBe(QUESTION.step);
  press(card, "right");
  expect([prediction.isDone, prediction.isRight]).toEqual([true, false]);
  expect(prediction.card()).toMatchObject({ lead: "Right.", text: expect.stringMatching("Down.") });
});

test("a second wrong answer gets the answer", () => {
  const prediction = asked();
  lab.tap([2, 4]);
  lab.tap([0, 0]);
  expect(prediction.card().lead).toBe("Not quite.");
  expect(prediction.card().options.map(({ tone }) => tone)).toEqual(["right", "wrong"]);
});

test.each([
  [[], "code"],
  [["code"], "stack"],
])("with %j hidden, a wrong answer points to the %s", (hiddenPanels, panel) => {
  lab.holds.take({}, { hiddenPanels });
  const card = asked().card();
  press(card, "down");
  press(card, "right");
  expect([lab.state.panel, lab.terms.lookAt]).toEqual([panel, panel]);
});

test("a question that is stopped leaves nothing behind, and another's hold in place", () => {
  lab.holds.take({}, { limit: 90, locked: true });
  const before = lab.terms;
  asked().stop();
  expect(lab.terms).toEqual(before);
});

test("making a card changes nothing", () => {
  const prediction = new Prediction(lab, QUESTION);
  lab.player.seek(QUESTION.step);
  lab.server.deliver();
  const [state, terms] = [lab.state, lab.terms];
  prediction.card();
  expect(lab.state).toBe(state);
  expect(lab.terms).toBe(terms);
});

test("a hunt hints after a miss, offers the line after two, and ends at the guilty line", () => {
  const hunt = new Hunt(lab, { guilty: [7], cause: "Why.", removed: [], added: [] }, "Find it.");
  for (const line of [2, 2]) lab.terms.picker({ line });
  expect(hunt.card()).toMatchObject({ text: "Look at lines 6 to 9. Find it.", actions: [] });
  lab.terms.picker({ line: 3 });
  expect(hunt.card().actions.map(({ label }) => label)).toEqual(["Show the line"]);
  lab.terms.picker({ line: 7 });
  expect([hunt.card().lead, lab.terms.picker]).toEqual(["Found it.", null]);
});

test("a lesson holds each page in its own way, and lets go on turning", () => {
  const { puzzle, solver, grid } = classic;
  const page = { puzzle, solver, grid, options: {}, text: "", done: "", step: 0, until: null };
  const pages = [{ until: 12 }, { question: QUESTION }, { task: {} }].map((own) => ({
    ...{ ...page, show: ["stack"], switches: [] },
    ...own,
  }));
  const plan = { name: "one", title: "One", versions: { python: pages } };
  const lesson = new Lesson(new PuzzleStage(lab, {}, "one"), {}, plan);
  lesson.turnTo(1);
  expect(stepAfterEnd(lesson)).toBe(12);
  press(lesson.card(), "Next");
  expect([stepAfterEnd(lesson), lab.tool]).toEqual([QUESTION.step, "answer"]);
  press(lesson.card(), "Skip");
  expect([stepAfterEnd(lesson), lab.tool]).toEqual([classic.events.length, "wall"]);
});
