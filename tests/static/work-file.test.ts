import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assignmentFile } from "../../static/src/features/homework/formats/assignment";
import { readWorkFile, workFile } from "../../static/src/features/homework/formats/work-file";

const TEXT = readFileSync(new URL("../samples/work-v1.json", import.meta.url), "utf8");
const { format: _format, version: _version, ...WORK } = JSON.parse(TEXT);
const read = (text) => readWorkFile(new File([text], "mine.json"));

test.each([
  ["as it was saved", TEXT],
  ["saved again by Notepad", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
])("the frozen work file opens whole, %s", async (_, text) => {
  expect(await read(text)).toEqual(WORK);
});

test("a work file is read back as it was written, under a name that is no path", async () => {
  const work = { ...WORK, student: { ...WORK.student, name: "../0071 李雷" } };
  expect(workFile(work).name).toBe("0071-李雷-Week-1.work.json");
  expect(await readWorkFile(workFile(work))).toEqual(work);
});

test.each([
  [TEXT.slice(0, -40), '"mine.json" is not a work file, or is cut short.'],
  [TEXT.replace('"version": 1', '"version": 2'), "newer version"],
  [TEXT.replace('"passed": true', '"passed": "yes"'), "its attempts.1.passed is not valid"],
  [TEXT.replace("0071 李雷", " "), "its student.name is not valid"],
  [assignmentFile(WORK.assignment), "is the assignment itself"],
])("a wrong file is refused with its cause (%#)", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
