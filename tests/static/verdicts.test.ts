import { expect, test } from "vitest";
import { judge } from "../../static/src/features/exercises/checker";
import { readMessage } from "../../static/src/features/playground/messages";
import { printedBy } from "./python";

const answers = printedBy("tests.static.write_verdicts");

test("the page and the command reach the same verdict on each answer", () => {
  for (const { cases, observations, problem, verdict } of answers) {
    const { line: _, ...shared } = verdict;
    expect(judge(cases, observations, problem)).toMatchObject(shared);
  }
  // The seven diagnoses, and a pass.
  expect(new Set(answers.map(({ verdict }) => verdict.diagnosis)).size).toBe(8);
});

test("the page accepts every observation that Python makes", () => {
  for (const seen of answers.flatMap(({ observations }) => observations)) {
    const message = { type: "observed", ...seen };
    expect(readMessage(JSON.stringify(message))).toEqual(message);
  }
});
