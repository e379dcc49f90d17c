/** Questions about all the calls under the present one: how many, and where they first stop. */

import type { Cursor } from "../../../trace/cursor";
import { sourceLine } from "../../../trace/frames";
import { NONE, ownEvents } from "../../../trace/log";
import {
  callsBetween,
  descentOf,
  firstRecursiveCallOf,
  functionOf,
  identityOf,
  isRecursive,
  nameOf,
  plainReturnOf,
  recursiveCallsOf,
} from "../calls";
import { callChoice, type Finding, type Kind, textChoice, withCache, withOrder } from "../kind";
import { translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atSmallRecursion, isBuiltIn } from "../moments";
import { callWith, lastVariablesOf } from "../variables";

const MAX_COUNTED = 500;
const MAX_LISTED = 6;
const MAX_LISTING = 110;
/** A base case that comes after the recursive call in the source is reached within so many lines. */
const SHORT_CALL_LINES = 3;

/** The call and the recursive calls under it. */
function recursionFrom({ log }: Cursor, call: number): number[] {
  const calls = new Set([call]);
  for (const each of callsBetween(log, call + 1, log.returnOf(call)))
    if (calls.has(log.owner(each)) && isRecursive(log, each)) calls.add(each);
  return [...calls];
}

function callCount(cursor: Cursor): Finding | null {
  const { log, step, presentCall: call } = cursor;
  const closing = plainReturnOf(cursor, call);
  const calls = closing === NONE ? [] : recursionFrom(cursor, call);
  const answer = textChoice(calls.length);
  const isCountable =
    calls.length <= MAX_COUNTED && calls.every((each) => log.resumedFrom(each) === NONE);
  if (!answer || !isCountable || (calls.at(-1) ?? NONE) < step) return null;
  const [titles, own] = [calls.map((each) => nameOf(cursor, each)), recursiveCallsOf(cursor, call)];
  const name = [...new Set(calls.map((each) => functionOf(cursor, each)))].join(" / ");
  const facts = { call: nameOf(cursor, call), name, count: calls.length };
  const isListed = calls.length <= MAX_LISTED && titles.join(", ").length <= MAX_LISTING;
  const sum = own.map((each) => recursionFrom(cursor, each).length).join(" + ");
  return {
    prompt: withCache(
      cursor,
      translatable("How many calls of {name} does {call} lead to in all, counting itself?", facts),
      calls,
    ),
    answer,
    mistakes: [
      [beliefs.EQUAL_ONCE, textChoice(new Set(calls.map((each) => identityOf(cursor, each))).size)],
      [
        beliefs.BASE_IS_NO_CALL,
        !isBuiltIn(cursor) &&
          textChoice(new Set(calls.slice(1).map((each) => log.owner(each))).size),
      ],
      [beliefs.ONE_LEVEL, textChoice(1 + own.length)],
      [beliefs.NOTHING_AFTER, textChoice(descentOf(cursor, call).length)],
      [beliefs.LOOP, textChoice(1)],
    ],
    hint: translatable(
      "Write down each call, and under it the calls that it makes. Then count them all.",
    ),
    explanation: isListed
      ? translatable("There are {count}: {calls}.", { ...facts, calls: titles.join(", ") })
      : translatable(
          "{call} is one. With all that is under each call that it makes, that is `1 + {sum}`, or {count}.",
          { ...facts, sum },
        ),
    shownAt: closing + 1,
    isFarReaching: true,
  };
}

/** A call may also make no further call because a loop finds nothing to try, or a memo has its value. */
function isBaseCase(cursor: Cursor, call: number): boolean {
  const { log } = cursor;
  const closing = plainReturnOf(cursor, call);
  const own = closing === NONE ? [] : [...ownEvents(log, call, closing - 1)];
  const lines = own.filter((index) => log.kind(index) === "line").map((index) => log.line(index));
  const [last] = lines;
  if (last === undefined || own.some((index) => log.kind(index) === "hit")) return false;
  const isAlike = log.subject(call) === log.subject(log.owner(call));
  const isEarly = (isAlike && last < log.line(call)) || lines.length <= SHORT_CALL_LINES;
  return isEarly && !/^(for|while)\b/.test(sourceLine(cursor, last));
}

function baseCase(cursor: Cursor): Finding | null {
  const { log, step, presentCall: call } = cursor;
  const descent = isBuiltIn(cursor) ? [] : descentOf(cursor, call);
  const [base = NONE, caller = NONE] = descent.reverse();
  const answer = base >= step && isBaseCase(cursor, base) && callChoice(cursor, base);
  // A choice must name one call, and `go()` may be the base case and its caller too.
  if (!answer || nameOf(cursor, base) === nameOf(cursor, caller)) return null;
  const isAlike = log.subject(base) === log.subject(caller);
  const nearer = descent
    .slice(2)
    .reverse()
    .slice(0, MAX_LISTED)
    .flatMap((each) => recursiveCallsOf(cursor, each));
  const nearest = nearer.find(
    (each) => firstRecursiveCallOf(cursor, each) === NONE && isBaseCase(cursor, each),
  );
  const facts = {
    call: nameOf(cursor, call),
    base: nameOf(cursor, base),
    caller: nameOf(cursor, caller),
  };
  return {
    prompt: withOrder(
      cursor,
      translatable("From {call} on, which call is the first to be a base case?", facts),
      base,
    ),
    answer,
    mistakes: [
      [beliefs.BASE_IS_NO_CALL, callChoice(cursor, caller)],
      [
        beliefs.BASE_GOES_ON,
        isAlike && textChoice(callWith(cursor, base, lastVariablesOf(cursor, base))),
      ],
      [beliefs.SIDE_BY_SIDE, nearest !== undefined && callChoice(cursor, nearest)],
      [beliefs.FIRST_IS_BASE, !isRecursive(log, call) && callChoice(cursor, call)],
    ],
    hint: translatable(
      "Try the test for the base case on each call in turn, as the calls are made.",
    ),
    explanation: translatable(
      "{caller} still makes a recursive call. {base} is the first that returns without one.",
      facts,
    ),
    shownAt: log.returnOf(base) + 1,
    isFarReaching: true,
  };
}

export const CALL_COUNT: Kind = {
  name: "call-count",
  title: translatable("How many calls?"),
  ask: callCount,
  isTelling: atSmallRecursion,
};

export const BASE_CASE: Kind = {
  name: "base-case",
  title: translatable("Which call is the base case?"),
  ask: baseCase,
  isTelling: atSmallRecursion,
};
