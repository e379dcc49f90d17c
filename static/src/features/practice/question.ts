/** A question as solvers/questions/question.py describes it. */

import type { Panel } from "../../session/ui";
import type { Answer, Picks } from "./answer";

export interface Misconception {
  /** The wrong answer that it leads to. */
  value: Answer;
  name: string;
  belief: string;
  truth: string;
  /** The panel that shows otherwise. */
  view: Panel;
}

export interface Key {
  /** The first is the answer itself. */
  accepted: Answer[];
  shown_at: number;
  explanation: string;
  misconceptions: Misconception[];
}

export interface Posed {
  kind: string;
  step: number;
  picks: Picks;
  prompt: string;
  choices: { value: Answer; label: string }[];
}

export interface Question extends Posed {
  key: Key;
  /** The step from which a quiz looks for its next question. */
  next_from: number;
}

export const letterOf = (index: number): string => String.fromCharCode(65 + index);
