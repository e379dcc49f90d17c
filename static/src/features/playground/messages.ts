/** What the worker may say. A student's code can forge any of it, so each message is checked. */

import * as v from "valibot";
import { type Draft, type Language, MAX_FILES } from "../../trace/draft";
import { BOARDS, LISTING } from "../../trace/file/checks";
import { languageOf, namedFiles } from "./language";

const MAX_MESSAGE_LENGTH = 64 * 1024 * 1024;
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const [words, source] = [text(1000), text(1_000_000)];
const file = v.object({ name: words, text: source });
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const DIAGNOSES = [
  "no-base-case",
  "no-progress",
  "result-dropped",
  "not-undone",
  "not-recursive",
  "wrong-answer",
  "error",
] as const;

/** What an exercise's answer did on one input. */
const OBSERVATION = v.object({
  /** The same text in every language. Null if the run did not finish. */
  got: v.nullable(source),
  recursed: v.boolean(),
  /** What to say, by name and as a sentence, if `got` turns out to be wrong. */
  diagnosis: v.picklist(DIAGNOSES),
  text: words,
  /** The moment that shows it, in an ordinary run of `program`. */
  step: count,
  line: count,
  /** The answer, its lines unmoved, with what makes this call. */
  program: source,
});

const MESSAGE = v.variant("type", [
  v.object({ type: v.picklist(["idle", "alive", "broken", "lost", "unloaded"]) }),
  v.object({
    type: v.literal("waiting"),
    separator: v.nullable(text(10)),
    base: v.picklist([0, 1]),
    wantsKey: v.boolean(),
  }),
  v.object({ type: v.literal("loading"), bytes: count }),
  v.object({ type: v.literal("begin"), listing: LISTING }),
  v.object({
    type: v.literal("events"),
    boards: BOARDS,
    events: v.custom<unknown[]>(Array.isArray),
  }),
  v.object({
    type: v.literal("error"),
    /** `line` is a line of this file, since the program has no listing yet. */
    file: v.nullable(words),
    line: count,
    text: words,
    repair: v.nullable(file),
    /** The files that could each start the program. */
    mains: v.pipe(v.array(words), v.maxLength(MAX_FILES)),
    /** The call to offer, where nothing calls the functions in `calls`. */
    suggestion: words,
    calls: v.pipe(v.array(words), v.maxLength(2000)),
  }),
  v.object({ type: v.literal("source"), file }),
  v.object({ type: v.literal("observed"), ...OBSERVATION.entries }),
  v.object({ type: v.literal("checked"), count, source: v.nullable(source), reason: words }),
  v.object({
    type: v.literal("counted"),
    status: v.picklist(["done", "cut-off", "failed"]),
    calls: count,
    depth: count,
    reason: words,
  }),
]);

export type Message = v.InferOutput<typeof MESSAGE>;
/** What the program waits for, as solvers/tracing/environment.py describes it. */
export type Prompt = Extract<Message, { type: "waiting" }>;
export type ProgramError = Extract<Message, { type: "error" }>;

export type Observation = v.InferOutput<typeof OBSERVATION>;

/** How the worker calls an answer and reads its result. It holds no expected result. */
export interface Harness {
  function: string;
  result: string;
  [setting: string]: unknown;
}

export interface ObserveOrder {
  do: "observe";
  language: Language;
  source: string;
  harness: Harness;
  inputs: string[];
}

export interface Order extends Draft {
  do: "run" | "check" | "call" | "count";
  language: Language;
  call?: string;
  /** With "count": what `n` stands for in the call. */
  n?: number;
  /** With "run": a limit below the usual one. */
  maxSteps?: number;
}

/** A line for the run that waits. Null ends its input. */
export interface AnswerOrder {
  do: "answer";
  line: string | null;
}

export function orderFor(wish: Order["do"], draft: Draft): Order {
  return { ...draft, do: wish, language: languageOf(draft), files: namedFiles(draft) };
}

export function readMessage(data: unknown): Message | null {
  try {
    const isText = typeof data === "string" && data.length <= MAX_MESSAGE_LENGTH;
    return isText ? v.parse(MESSAGE, JSON.parse(data)) : null;
  } catch {
    return null;
  }
}
