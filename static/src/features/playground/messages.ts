/** What the worker may say. A student's code can forge any of it, so each message is checked. */

import * as v from "valibot";
import { BOARDS, LISTING } from "../../trace/file/checks";

const MAX_MESSAGE_LENGTH = 64 * 1024 * 1024;
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const [words, source] = [text(1000), text(300_000)];
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const MESSAGE = v.variant("type", [
  v.object({ type: v.picklist(["idle", "alive", "broken"]) }),
  v.object({ type: v.literal("loading"), bytes: count }),
  v.object({ type: v.literal("begin"), listing: LISTING }),
  v.object({
    type: v.literal("events"),
    boards: BOARDS,
    events: v.custom<unknown[]>(Array.isArray),
  }),
  v.object({
    type: v.literal("error"),
    line: count,
    text: words,
    repair: v.nullable(source),
    calls: v.pipe(v.array(words), v.maxLength(2000)),
  }),
  v.object({ type: v.literal("source"), source }),
  v.object({ type: v.literal("checked"), count, source: v.nullable(source), reason: words }),
]);

export type Message = v.InferOutput<typeof MESSAGE>;
export type ProgramError = Extract<Message, { type: "error" }>;

export interface Order {
  do: "run" | "check" | "call";
  language: string;
  source: string;
  input?: string;
  call?: string;
}

export function readMessage(data: unknown): Message | null {
  try {
    const isText = typeof data === "string" && data.length <= MAX_MESSAGE_LENGTH;
    return isText ? v.parse(MESSAGE, JSON.parse(data)) : null;
  } catch {
    return null;
  }
}
