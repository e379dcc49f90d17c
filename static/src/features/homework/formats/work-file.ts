/** The file in which a student's work on one assignment travels. docs/homework-formats.md has the format. */

import * as v from "valibot";
import { t } from "../../../base/i18n";
import { DIAGNOSES } from "../../exercises/diagnoses";
import type { Assignment } from "../types";
import { ASSIGNMENT } from "./assignment";
import { type FileFormat, jsonFile, readJsonFile } from "./json-file";
import { EXERCISE_NAME, filled, LANGUAGE } from "./written-exercise";

/** More than a browser's storage can hold. */
export const MAX_WORK_FILE_BYTES = 16 * 1024 * 1024;
export const MAX_NAME_LENGTH = 60;

const ID = v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/));
/** Milliseconds since 1970, by the student's clock. */
const TIME = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8.64e15));

/** The code in an exercise's editor, which may not have been checked. */
export const DRAFT = v.object({
  exercise: EXERCISE_NAME,
  language: LANGUAGE,
  source: v.string(),
  at: TIME,
});

export const ATTEMPT = v.object({
  id: ID,
  ...DRAFT.entries,
  passed: v.boolean(),
  diagnosis: v.nullable(v.picklist(DIAGNOSES)),
});

const WORK = v.object({
  // The id is random, and the same in all of one student's files, so two of one name stay apart.
  student: v.object({ id: ID, name: filled(MAX_NAME_LENGTH) }),
  saved: TIME,
  // Whole, so that the file alone is enough on another device. A teacher's page trusts only its id.
  assignment: ASSIGNMENT,
  attempts: v.array(ATTEMPT),
  drafts: v.array(DRAFT),
});

export type Work = Omit<v.InferOutput<typeof WORK>, "assignment"> & { assignment: Assignment };
export type Draft = v.InferOutput<typeof DRAFT>;

const FORMAT: FileFormat<Work> = {
  name: "recursion-lab-work",
  version: 1,
  extension: "work.json",
  maxBytes: MAX_WORK_FILE_BYTES,
  content: WORK,
  wrongFile: (file, found) =>
    found === "recursion-lab-assignment"
      ? t("{file} is the assignment itself, with no student's work in it.", { file })
      : t("{file} is not a work file, or is cut short.", { file }),
};

/** The student's name comes first, so that a teacher's folder sorts by it. */
export const workFile = (work: Work): File =>
  jsonFile(FORMAT, `${work.student.name} ${work.assignment.title}`, work);

export const readWorkFile = (file: File): Promise<Work> => readJsonFile(FORMAT, file);

/** By what it says of itself, whatever its name. It may still be damaged. */
export const isWorkFile = async (file: File): Promise<boolean> =>
  /"format"\s*:\s*"recursion-lab-work"/.test(await file.slice(0, FORMAT.maxBytes).text());
