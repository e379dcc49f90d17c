/** What homework's pages and the server pass to each other. */

import type { Language } from "../../trace/draft";
import type { Diagnosis } from "../exercises/diagnoses";
import type { Exercise } from "../exercises/exercise";

// webapp/homework/limits.py has the same limits.
export const MAX_EXERCISES = 50;
export const MAX_SOURCE_LENGTH = 20_000;

export interface Assignment {
  /** Random, and made by the teacher's page, so it survives travel as a link or a file. */
  id: string;
  title: string;
  /** A built-in exercise's name, or a teacher's exercise without its model answer. */
  exercises: (string | Exercise)[];
}

/** An assignment as the teacher's list has it. */
export interface StoredAssignment {
  code: string;
  assignment: Assignment;
  /** In milliseconds since 1970, as every time here is. */
  createdAt: number;
  /** How many students have joined or been imported, and how many the roster has. */
  joined: number;
  onRoster: number;
}

/** Where students reach an assignment, and whether this browser may let the room's network in. */
export interface Addresses {
  addresses: string[];
  canOpen: boolean;
}

/** One press of Check, with the verdict that the student's page reported. */
export interface Attempt {
  /** Random, and made by the student's page, so that sending it twice stores it once. */
  id: string;
  exercise: string;
  language: Language;
  source: string;
  passed: boolean;
  diagnosis: Diagnosis | null;
  at: number;
}

/** What the teacher's browser found when it ran an attempt again. */
export interface Confirmation {
  passed: boolean;
  diagnosis: Diagnosis | null;
}

export interface StoredAttempt extends Attempt {
  confirmation: Confirmation | null;
}

/** "refuted" is a reported pass that failed when the teacher's browser ran it. */
export type Status = "failed" | "reported" | "confirmed" | "refuted";

/** One student's attempts at one exercise, summed up. */
export interface Progress {
  status: Status;
  tries: number;
  /** The id of the attempt that counts: the one that has this status. */
  attempt: string;
  /** The id of the latest attempt, and its diagnosis, which is null if it passed. */
  last: string;
  diagnosis: Diagnosis | null;
}

/** Either may be empty, but not both. */
export interface RosterEntry {
  name: string;
  number: string;
}

export interface RosterPreview {
  students: RosterEntry[];
  /** Each guess that was made in reading it, as a sentence. */
  notes: string[];
}

export interface Student extends RosterEntry {
  id: number;
  /** The name and the number together, to show. No two students of an assignment share one. */
  label: string;
}

export interface TableRow extends Student {
  onRoster: boolean;
  joined: boolean;
  /** By exercise. One that was never tried is absent. */
  progress: Record<string, Progress>;
}

export interface Table {
  assignment: Assignment;
  students: TableRow[];
}

/** What a student's page gets on joining, and on coming back. */
export interface Membership {
  token: string;
  personalCode: string;
  student: Student;
  /** By exercise, with the code of the latest attempt. */
  work: Record<string, Progress & { language: Language; source: string }>;
}

/** Each attempt that was sent is in one list or the other, and need not be sent again. */
export interface Receipt {
  /** The ids of those that are on the disk. */
  stored: string[];
  refused: { id: string; message: string }[];
}

/** What the server needs of a work file. */
export interface Work {
  /** The assignment's id. */
  assignment: string;
  /** `id` is random, made once by the student's page. `name` is a name or a student number. */
  student: { id: string; name: string };
  attempts: Attempt[];
}

export type ImportResult =
  | { outcome: "imported"; student: Student; added: number; refused: Receipt["refused"] }
  /** Nothing was stored. Show `message`, and import again with the teacher's choice. */
  | {
      outcome: "undecided";
      reason: "same-name" | "same-work" | "not-on-roster";
      message: string;
      candidates: Student[];
    };
