/** A question as solvers/questions/question.py describes it. `Text` is `Message` until it is localized. */

import type { Panel } from "../../session/ui";
import type { Cell } from "../../trace/events";
import { localize, type Message, translatable, verbatim } from "./message";

export type Answer =
  | { type: "cell"; cell: Cell }
  /** In reading order. */
  | { type: "cells"; cells: Cell[] }
  /** The index of the event that made the call. */
  | { type: "call"; index: number }
  | { type: "line"; line: number }
  | { type: "value"; text: string }
  | { type: "named"; name: string };

/** The type of answer that a question takes by pointing, besides its choices. */
export type Picks = "cell" | "cells" | "call" | "line" | "choice";

export interface Misconception<Text = string> {
  name: string;
  belief: Text;
  truth: Text;
  /** The panel that shows otherwise. */
  view: Panel;
}

export interface Key<Text = string> {
  /** The first is the answer itself. A teacher's poll has none. */
  accepted: Answer[];
  shown_at: number;
  /** For a second try. It does not give the answer away. */
  hint: Text;
  explanation: Text;
  /** Each with the wrong answer that it leads to. */
  misconceptions: (Misconception<Text> & { value: Answer })[];
}

export interface Posed<Text = string> {
  kind: string;
  step: number;
  picks: Picks;
  prompt: Text;
  choices: { value: Answer; label: Text }[];
}

export interface Question<Text = string> extends Posed<Text> {
  key: Key<Text>;
  /** The step from which a quiz looks for its next question. */
  next_from: number;
}

/** Plain JSON, in no language yet. */
export type RawQuestion = Question<Message>;

export function localized(question: RawQuestion): Question {
  const { prompt, choices, key } = question;
  const misconceptions = key.misconceptions.map((each) => ({
    ...each,
    belief: localize(each.belief),
    truth: localize(each.truth),
  }));
  return {
    ...question,
    prompt: localize(prompt),
    choices: choices.map(({ value, label }) => ({ value, label: localize(label) })),
    key: {
      ...key,
      hint: localize(key.hint),
      explanation: localize(key.explanation),
      misconceptions,
    },
  };
}

/** A teacher's own question. The choices keep their order, and are named "0", "1" and so on. */
export function typedQuestion(
  prompt: string,
  choices: readonly string[],
  rightIndex: number | null,
  step: number,
): RawQuestion {
  const answerOf = (index: number): Answer => ({ type: "named", name: String(index) });
  return {
    kind: "typed",
    step,
    picks: "choice",
    prompt: verbatim(prompt),
    choices: choices.map((label, index) => ({ value: answerOf(index), label: verbatim(label) })),
    key: {
      accepted: rightIndex === null ? [] : [answerOf(rightIndex)],
      shown_at: step,
      hint: translatable("Read the question again, and look at the run."),
      explanation: verbatim(""),
      misconceptions: [],
    },
    next_from: step,
  };
}
