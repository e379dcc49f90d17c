import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { questionAt } from "@/features/examples/question";
import { isAmong } from "@/features/practice/answer";
import { localized } from "@/features/questions";
import { readTrace } from "@/trace/file/read";

const root = fileURLToPath(new URL("../..", import.meta.url));
const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
const PRINT_QUESTIONS = `
import json
from solvers.examples.index import GALLERY
print(json.dumps({name: vars(each.question) for name, each in GALLERY.items()}))`;
const QUESTIONS = JSON.parse(execFileSync(root + python, ["-c", PRINT_QUESTIONS], { cwd: root }));

/** The answer to each question as the gallery words it, worked out from the program. */
const ANSWERS = {
  "one-call": "27",
  countdown: "2",
  "count-up": "1",
  "even-odd": "false",
  factorial: "6",
  "sum-digits": "12",
  gcd: "6",
  palindrome: "true",
  fibonacci: "15",
  "fibonacci-memo": "9",
  hanoi: "a -> c",
  sierpinski: "40",
  "fast-power": "32",
  "binary-search": "5",
  "merge-sort": "2, 5, 6, 4, 1, 3",
  quicksort: "3, 1, 2, 4, 6, 5",
  "sum-list": "9",
  "reverse-list": "node(4)",
  "tree-walk": "1",
  "tree-height": "2",
  subsets: "ac",
  permutations: "bac",
  sudoku: "false",
  islands: "13",
};

const cases = Object.keys(QUESTIONS).flatMap((name) => [
  [name, "python"],
  [name, "c"],
]);

test.each(cases)("%s, in %s, asks what the gallery says that it asks", async (name, language) => {
  const file = readFileSync(`${root}static/dist/examples/${name}.${language}.rltrace`);
  const { head, log } = await readTrace(new Blob([file]), async () => {});
  const run = { head, log, draft: head.program };
  const { prompt, choices, key } = localized(questionAt(run, QUESTIONS[name]));
  const [namedCall = ""] = /\w+[(].*[)]/.exec(QUESTIONS[name].text) ?? [];
  expect(prompt).toContain(namedCall);
  expect(choices.length).toBeGreaterThan(1);
  const { label } = choices.find(({ value }) => isAmong(key.accepted, value));
  // The languages spell truth and arrays differently.
  expect(label.toLowerCase().replace(/[[\]{}]/g, "")).toBe(ANSWERS[name]);
});
