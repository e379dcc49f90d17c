/** What a kind of question declares, and how what it finds becomes a question. */

import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { hasOpenOrder, isFromCache, nameOf } from "./calls";
import { type Message, translatable, verbatim } from "./message";
import type { Belief } from "./misconceptions";
import type { Answer, Picks, RawQuestion } from "./question";

export interface Choice {
  value: Answer;
  label: Message;
}

/** A belief, and the choice that it leads to here, if it leads to one. */
export type Mistake = [belief: Belief, choice: Choice | null | undefined | false | 0];

export interface Finding {
  prompt: Message;
  picks?: Picks;
  answer: Choice;
  alsoRight?: Answer[];
  /** The most telling first. Repeats, and those that come out right, are passed over. */
  mistakes: Mistake[];
  hint: Message;
  explanation: Message;
  /** The step at which the answer has happened. */
  shownAt: number;
  /** Whether the moments on the way to its answer are still worth a question. */
  isFarReaching?: boolean;
}

export interface Kind {
  name: string;
  title: Message;
  /** Null where it cannot be asked. It may look ahead, but does not move the cursor. */
  ask(cursor: Cursor): Finding | null;
  /** Whether this is a good moment for it. It is tried at every step with a call open. */
  isTelling(cursor: Cursor): boolean;
  /** Whether it has so many moments that one with a single wrong choice is a last resort. */
  isCommon?: boolean;
}

const MAX_CHOICES = 4;

export const namedChoice = (name: string, label: Message): Choice => ({
  value: { type: "named", name },
  label,
});

export const noneChoice = (label: Message): Choice => namedChoice("none", label);

export const textChoice = (text: string | number | null): Choice | null =>
  text === null ? null : { value: { type: "value", text: `${text}` }, label: verbatim(`${text}`) };

export const cellChoice = (cell: Cell): Choice => ({
  value: { type: "cell", cell },
  label: verbatim(`(${cell.join(", ")})`),
});

export function callChoice(cursor: Cursor, call: number): Choice | null {
  const name = nameOf(cursor, call);
  // Two calls that are cut short may look alike.
  return name.includes("…") ? null : textChoice(name);
}

/** A question that hangs on an order that C leaves open gives this run's. */
export function withOrder(cursor: Cursor, prompt: Message, call: number): Message {
  return hasOpenOrder(cursor, call)
    ? translatable("{prompt} (Here, a line's calls go from left to right.)", { prompt })
    : prompt;
}

/** With `lru_cache`, a call that never enters the function could fairly be thought to be none. */
export const withCache = ({ log }: Cursor, prompt: Message, calls: number[]): Message =>
  calls.some((call) => isFromCache(log, call))
    ? translatable("{prompt} (A call that is answered from the cache counts too.)", { prompt })
    : prompt;

export const NO_MORE_CALLS = noneChoice(translatable("No more calls"));
export const NOTHING = noneChoice(translatable("Nothing"));

/** Null if no belief leads to a wrong answer. */
export function questionOf(kind: string, step: number, finding: Finding): RawQuestion | null {
  const { prompt, picks = "choice", answer, hint, explanation, shownAt } = finding;
  const accepted = [answer.value, ...(finding.alsoRight ?? [])];
  const seen = new Set([...accepted, answer.label].map((each) => JSON.stringify(each)));
  const wrong = finding.mistakes.flatMap(([belief, choice]) => {
    const looks = choice ? [choice.value, choice.label].map((each) => JSON.stringify(each)) : [];
    if (!choice || looks.some((look) => seen.has(look))) return [];
    for (const look of looks) seen.add(look);
    return [{ belief, choice }];
  });
  if (wrong.length === 0) return null;
  const offered = wrong.slice(0, MAX_CHOICES - 1);
  const choices = [answer, ...offered.map(({ choice }) => choice)];
  choices.sort((a, b) => placeOf(a, step) - placeOf(b, step));
  // An answer that is given by pointing may be one that was not offered.
  const explained = picks === "choice" ? offered : wrong;
  const misconceptions = explained.map(({ belief, choice }) => ({
    ...belief,
    value: choice.value,
  }));
  const key = { accepted, shown_at: shownAt, hint, explanation, misconceptions };
  const next_from = finding.isFarReaching ? step : shownAt;
  return { kind, step, picks, prompt, choices, key, next_from };
}

/** An order that says nothing of which choice is right. "None" comes last. */
function placeOf({ value }: Choice, step: number): number {
  if (value.type === "named" && value.name === "none") return 2 ** 32;
  let hash = step;
  for (const character of JSON.stringify(value)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}
