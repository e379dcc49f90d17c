/** A lesson as webapp/lessons/plan.py describes it. */

import type { CodeLanguage, Language } from "../../base/code-language";
import type { Panel } from "../../session/ui";
import type { BugStory } from "../practice/hunt";
import type { Question } from "../practice/question";

/** A multiple-choice question that the lesson's writer typed. */
export interface Typed {
  prompt: string;
  choices: string[];
  /** The right choice's place, from 0. */
  answer: number;
  hint: string;
  reason: string;
}

export interface Page {
  /** For a program, "code". */
  puzzle: string;
  /** What its code is in. A program that was given in one language is in it for every reader. */
  language: Language;
  text: string;
  done: string;
  /** The last is brought to the front. */
  show: Panel[];
  switches: string[];
  typed: Typed | null;
}

export interface SolverPage extends Page {
  solver: string;
  grid: string;
  options: Record<string, string>;
  step: number;
  until: number | null;
  question: Question | null;
  task: object | null;
  example: string | null;
  hunt: BugStory | null;
  compare: { solver: string; order: string; bug: string } | null;
}

export interface Moment {
  /** As it is in the file, such as "before return 2". */
  text: string;
  landmark: "start" | "end" | "call" | "return" | "print";
  count: number;
  is_before: boolean;
}

export interface ProgramPage extends Page {
  /** The name of a recorded example. It is empty for a program that is given as `source`. */
  example: string;
  source: string;
  input: string;
  at: Moment | null;
  until: Moment | null;
  /** A kind of question. */
  ask: string | null;
}

export interface LessonPlan {
  name: string;
  title: string;
  /** The name of the lesson that this one leads to. */
  next: string | null;
  /** The name of the first of the exercises that this lesson prepares for. */
  exercise: string | null;
  /** The pages, for each programming language that the lesson has. */
  versions: Partial<Record<CodeLanguage, Page[]>>;
}
