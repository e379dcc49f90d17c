import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  assignmentFile,
  assignmentLink,
  readAssignmentFile,
  readAssignmentLink,
} from "@/features/homework/formats/assignment";
import { exerciseFile, readExerciseFile } from "@/features/homework/formats/exercise-file";
import { unpacked } from "@/features/playground/link";
import { fc } from "./support";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const file = (text) => new File([text], "week.json");
const contentOf = (text) => {
  const { format, version, ...content } = JSON.parse(text);
  return content;
};

const [EXERCISE, ASSIGNMENT] = [sample("exercise-v1.json"), sample("assignment-v1.json")];
const LINK = sample("assignment-link-v1.txt").trim();
const [solved, assignment] = [contentOf(EXERCISE), contentOf(ASSIGNMENT)];
const SITE = new URL("https://school.test/lab/");

test("released files and links open whole, also as Notepad saves them", async () => {
  for (const saved of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    expect(await readExerciseFile(file(saved(EXERCISE)))).toEqual(solved);
    expect(await readAssignmentFile(file(saved(ASSIGNMENT)))).toEqual(assignment);
  }
  expect(readAssignmentLink(LINK)).toEqual(assignment);
});

test("any title survives a file and a link, and makes a harmless file name", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary", maxLength: 40 }), async (text) => {
      const titled = { ...assignment, title: `../${text}` };
      expect(readAssignmentLink(assignmentLink(SITE, titled))).toEqual(titled);
      expect(await readAssignmentFile(assignmentFile(titled))).toEqual(titled);
      expect(assignmentFile(titled).name).toMatch(/^[\p{L}\p{N}-]+[.]assignment[.]json$/u);
    }),
  ));

test("a model answer is left out of a link and a file for students, wherever it was put", async () => {
  const { exercise, model } = solved;
  const careless = { ...exercise, model, harness: { ...exercise.harness, model } };
  const given = { ...assignment, model, exercises: ["factorial", careless, "fibonacci"] };
  expect(unpacked(assignmentLink(SITE, given).split(".").at(-2))).toEqual(assignment);
  expect(contentOf(await assignmentFile(given).text())).toEqual(assignment);
  expect(await exerciseFile(solved).text()).toBe(EXERCISE);
});

test.each([
  `Homework: ${LINK}. Due on Friday`,
  `作业（${LINK}）。`,
  `${LINK}?from=groupmessage`,
  LINK.replace(/.{72}/g, "$&\r\n"),
  LINK.replace("#assignment=", "#assignment%3D"),
])("a link opens as a chat or mail program leaves it: %#", (text) => {
  expect(readAssignmentLink(text)).toEqual(assignment);
});

test("a link that has lost its end, or any one character, is refused", () => {
  expect(readAssignmentLink("http://classroom.test/homework/open")).toBeNull();
  for (let at = LINK.indexOf("=") + 3; at < LINK.length; at++) {
    expect(() => readAssignmentLink(LINK.slice(0, at))).toThrow("cut short");
    expect(() => readAssignmentLink(LINK.slice(0, at) + LINK.slice(at + 1))).toThrow("cut short");
  }
  expect(() => readAssignmentLink(LINK.replace("=1.", "=2."))).toThrow("newer version");
});

test.each([
  [readExerciseFile, ASSIGNMENT, "is an assignment for students"],
  [readExerciseFile, EXERCISE.slice(0, 200), "is not an exercise file, or is cut short"],
  [readExerciseFile, EXERCISE.replace('"version": 1', '"version": 2'), "newer version"],
  [readExerciseFile, EXERCISE.replace('"value"', '"best"'), "exercise.harness.result is not"],
  [readExerciseFile, EXERCISE.replace('"python":', '"c":'), "exercise.skeletons is not"],
  [readExerciseFile, " ".repeat(600_000), "larger than 512 KiB"],
  [readExerciseFile, Buffer.from(EXERCISE.replace("数", "é"), "latin1"), "not text in UTF-8"],
  [readAssignmentFile, EXERCISE, "is not an assignment file"],
  [readAssignmentFile, "null", "is not an assignment file"],
  [readAssignmentFile, ASSIGNMENT.replace("fibonacci", "factorial"), "its exercises is not"],
  [readAssignmentFile, ASSIGNMENT.replace("fibonacci", "../key"), "its exercises.2 is not"],
])("a wrong file is refused with its cause: %#", async (read, text, cause) => {
  await expect(read(file(text))).rejects.toThrow(cause);
});
