/** The table's content, and what is counted from it. */

import type { Language } from "../../../trace/draft";
import { DIAGNOSES, type Diagnosis } from "../../exercises/diagnoses";
import type { Status } from "../types";

export interface Result {
  state: Status;
  diagnosis: Diagnosis | null;
}

/** Where one student stands on one exercise. */
export interface Mark extends Result {
  tries: number;
  /** The pass that counts, or else the last attempt. */
  attempt: string;
}

export interface Row {
  id: number;
  name: string;
  number: string;
  /** In the assignment's order. Null for an exercise that was not tried. */
  marks: (Mark | null)[];
}

export interface CheckedAttempt extends Result {
  id: string;
  exercise: string;
  language: Language;
  source: string;
  at: number;
}

/** One student's mark on one exercise. */
export interface Example {
  row: Row;
  exercise: number;
  mark: Mark;
}

export interface Mistake {
  diagnosis: Diagnosis;
  /** Each once, however many exercises they make it in. */
  rows: Row[];
  /** The exercises that it is made in, and by how many students, the commonest first. */
  exercises: { exercise: number; count: number }[];
  /** In the order of `exercises`. */
  examples: Example[];
}

export const isPass = (mark: Result | null | undefined): boolean =>
  mark?.state === "confirmed" || mark?.state === "reported";

/** Null for a pass: a student who has got past a mistake is no longer stuck on it. */
export const mistakeOf = (mark: Result): Diagnosis | null =>
  isPass(mark) ? null : (mark.diagnosis ?? "wrong-answer");

export function standingOf({ marks }: Row): { passed: number; hasBegun: boolean } {
  return { passed: marks.filter(isPass).length, hasBegun: marks.some(Boolean) };
}

export const reportedIn = ({ marks }: Row): Mark[] =>
  marks.filter((mark): mark is Mark => mark?.state === "reported");

export const countReported = (rows: Row[]): number =>
  rows.reduce((sum, row) => sum + reportedIn(row).length, 0);

/** The mistake that most students make is first. */
export function mistakesIn(rows: Row[]): Mistake[] {
  const marks = rows.flatMap((row) =>
    row.marks.flatMap((mark, exercise) => (mark && !isPass(mark) ? { row, exercise, mark } : [])),
  );
  return DIAGNOSES.map((diagnosis) => {
    const made = marks.filter(({ mark }) => mistakeOf(mark) === diagnosis);
    const madeIn = (exercise: number) => made.filter((each) => each.exercise === exercise);
    const exercises = [...new Set(made.map(({ exercise }) => exercise))]
      .map((exercise) => ({ exercise, count: madeIn(exercise).length }))
      .sort((a, b) => b.count - a.count || a.exercise - b.exercise);
    const examples = exercises.flatMap(({ exercise }) => madeIn(exercise));
    return { diagnosis, rows: [...new Set(made.map(({ row }) => row))], exercises, examples };
  })
    .filter((mistake) => mistake.rows.length > 0)
    .sort((a, b) => b.rows.length - a.rows.length);
}
