/** An assignment that travels without the teacher's server: as a file, or in a link after the `#`. */

import { str as crc32 } from "crc-32";
import * as v from "valibot";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { packed, unpacked } from "../../playground/link";
import { type Assignment, MAX_EXERCISES } from "../types";
import { type FileFormat, jsonFile, readJsonFile } from "./json-file";
import { EXERCISE_NAME, filled, MAX_TITLE_LENGTH, WRITTEN_EXERCISE } from "./written-exercise";

const VERSION = 1;

export const ASSIGNMENT = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/)),
  title: filled(MAX_TITLE_LENGTH),
  exercises: v.pipe(
    v.array(v.lazy((each) => (typeof each === "string" ? EXERCISE_NAME : WRITTEN_EXERCISE))),
    v.minLength(1),
    v.maxLength(MAX_EXERCISES),
    v.check((exercises) => new Set(exercises.map(nameOf)).size === exercises.length),
  ),
});

export const nameOf = (exercise: string | { name: string }): string =>
  typeof exercise === "string" ? exercise : exercise.name;

const FORMAT: FileFormat<Assignment> = {
  name: "recursion-lab-assignment",
  version: VERSION,
  extension: "assignment.json",
  maxBytes: 4 * 1024 * 1024,
  content: ASSIGNMENT,
  wrongFile: (file) => t("{file} is not an assignment file, or is cut short.", { file }),
};

export const assignmentFile = (assignment: Assignment): File =>
  jsonFile(FORMAT, assignment.title, assignment);

export const readAssignmentFile = (file: File): Promise<Assignment> => readJsonFile(FORMAT, file);

/** It also ends the link with a letter or a digit: a chat program may trim a last `-` or `_`. */
const checksum = (data: string): string => (crc32(data) >>> 0).toString(16).padStart(8, "0");

/** `site` is the root of any Recursion Lab site, with its last slash. */
export function assignmentLink(site: URL, assignment: Assignment): string {
  const data = packed(v.parse(ASSIGNMENT, assignment));
  return `${new URL("homework/open", site)}#assignment=${VERSION}.${data}.${checksum(data)}`;
}

/**
 * Takes an address, its hash, or a pasted message that has one, perhaps wrapped over lines.
 * Null if the text has no such link.
 */
export function readAssignmentLink(text: string): Assignment | null {
  const link = /(?:#|%23)assignment(?:=|%3D)(\d*)[.]?([\w-]*)[.]?([\da-f]{0,8})/;
  const [, version, data = "", sum] = link.exec(text.replace(/\s|%20|%0[AD]/g, "")) ?? [];
  if (version === undefined) return null;
  if (Number(version) > VERSION)
    throw new RefusalError(t("This link is from a newer version of Recursion Lab."));
  const assignment = Number(version) === VERSION && sum === checksum(data) && contentOf(data);
  if (assignment) return assignment;
  throw new RefusalError(
    t("This link is cut short or altered. Copy all of it again, or ask for the assignment's file."),
  );
}

function contentOf(data: string): Assignment | null {
  try {
    return v.parse(ASSIGNMENT, unpacked(data), { abortEarly: true });
  } catch {
    return null;
  }
}
