/** How will the run turn out? It is asked where the hope that every call returns, or finds the exit, fails. */

import type { Cursor } from "../../../trace/cursor";
import { calleeOf } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { firstRecursiveCallOf, functionOf, isRecursive, recurses } from "../calls";
import { type Finding, type Kind, type Mistake, namedChoice } from "../kind";
import { LOOKAHEAD } from "../limits";
import { type Message, translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atFirstCall, hasJustBegun, isBuiltIn } from "../moments";

const ALL_RETURN = namedChoice("done", translatable("Every call returns"));
const EXIT = namedChoice("exit", translatable("It reaches the exit, and ends"));
const NO_EXIT = namedChoice("no-exit", translatable("It ends, without reaching the exit"));
const ENDLESS = namedChoice("depth-limit", translatable("Endless calls overflow the stack"));
const TOO_DEEP = namedChoice("depth-limit", translatable("The stack overflows"));
const FOR_EVER = namedChoice("for-ever", translatable("It runs for ever"));

const TEST = /\b(if|while|for|and|or|switch|match|try)\b|[?&|]/;

function ask(cursor: Cursor): Finding | null {
  const { log, listing, step } = cursor;
  const { status, cycle } = log.ending ?? {};
  if (isBuiltIn(cursor) && log.length - step > LOOKAHEAD) return null;
  const [isSearch, isSolved] = [Boolean(listing.roles?.["goal-test"]), log.solutions.length > 0];
  const hoped = isSearch ? [EXIT, NO_EXIT] : [ALL_RETURN];
  const mistakes = hoped.map((choice): Mistake => [beliefs.ALWAYS_ENDS, choice]);
  const question = {
    prompt: translatable("How will this run turn out?"),
    hint: translatable("Follow the first few calls. Does each come nearer to a base case?"),
    mistakes,
    shownAt: log.length,
    isFarReaching: true,
  };
  if (status === "done" && isSearch && !isSolved) {
    const explanation = translatable(
      "The test for the exit never holds. Each call runs out of ways, and returns.",
    );
    return { ...question, answer: NO_EXIT, explanation };
  }
  if (status !== "depth-limit") return null;
  if (!cycle && !isBuiltIn(cursor)) {
    const hasNoBase = hasNoTest(cursor);
    mistakes.push([beliefs.ENDLESS_STACK, hasNoBase && FOR_EVER]);
    const explanation = hasNoBase
      ? translatable(
          "{name} has no base case, so each call makes another until the stack is full.",
          { name: functionOf(cursor, cursor.presentCall) },
        )
      : translatable("The stack is full before these calls come to a base case.");
    return { ...question, answer: TOO_DEEP, explanation };
  }
  mistakes.push([beliefs.ENDLESS_STACK, FOR_EVER]);
  return { ...question, answer: ENDLESS, explanation: whyEndless(isSearch && isSolved) };
}

/** A function that calls itself, and tests nothing, has no base case however far it goes. */
function hasNoTest(cursor: Cursor): boolean {
  const { log, listing, presentCall: call } = cursor;
  const { line = 0, last_line } = calleeOf(cursor, call) ?? {};
  const code = listing.source
    .split("\n")
    .slice(line - 1, last_line)
    .join("\n");
  const inner = firstRecursiveCallOf(cursor, call);
  return inner !== NONE && log.subject(inner) === log.subject(call) && !TEST.test(code);
}

const whyEndless = (isPastTheExit: boolean): Message =>
  isPastTheExit
    ? translatable(
        "Some calls reach the exit. But others come round again, so the first call never returns.",
      )
    : translatable("The same calls come round again, and never meet a base case.");

function isTelling(cursor: Cursor): boolean {
  const { log, presentCall: call } = cursor;
  if (isBuiltIn(cursor)) return atFirstCall(cursor);
  const neverReturns = hasJustBegun(cursor) && log.returnOf(call) === NONE;
  return neverReturns && recurses(log, call) && !isRecursive(log, call);
}

export const ENDING: Kind = {
  name: "ending",
  title: translatable("How will it end?"),
  ask,
  isTelling,
};
