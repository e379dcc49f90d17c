/** An exercise as a student's page has it, and what checking an answer gives. */

import type { Language } from "../../trace/draft";
import type { Harness, Observation } from "../playground/messages";
import type { Diagnosis } from "./diagnoses";

export type { Harness, Observation };

export interface Case {
  /** A call, as "factorial(3)", or a grid. */
  input: string;
  /** Any of these is right. */
  expected: string[];
}

/** Python's `public_form` writes a built-in one. */
export interface Exercise {
  name: string;
  /** The title, statement and hints are plain text, with `code` in backticks. */
  title: string;
  statement: string;
  hints: string[];
  kind: "blank" | "mend" | "write";
  skeletons: Partial<Record<Language, string>>;
  harness: Harness;
  /** Smallest first. */
  cases: Case[];
}

export interface Verdict {
  passed: boolean;
  /** The smallest input that fails. Null after a pass, and where the code could not be read. */
  input: string | null;
  expected: string | null;
  /** Null if the run did not finish. */
  got: string | null;
  diagnosis: Diagnosis | null;
  /** The diagnosis, as a sentence about this run. */
  text: string;
  /** The step that shows the mistake, in an ordinary run of `program`. A pass has a sample run. */
  moment: { program: string; step: number } | null;
  /** The line of the answer at that moment, or at which it could not be read. */
  line?: number;
}

/** One press of Check. */
export interface CheckedAnswer {
  language: Language;
  source: string;
  verdict: Verdict;
}

/** Whatever takes C takes C++ too. */
export const skeletonsOf = ({ skeletons }: Pick<Exercise, "skeletons">): Exercise["skeletons"] =>
  skeletons.c ? { ...skeletons, cpp: skeletons.cpp ?? skeletons.c } : skeletons;

export const languagesOf = (exercise: Pick<Exercise, "skeletons">): Language[] =>
  Object.keys(skeletonsOf(exercise)) as Language[];
