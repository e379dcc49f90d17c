/** Which call is next? */

import type { Cursor } from "../../../trace/cursor";
import { NONE, opens } from "../../../trace/log";
import { fillHole, siteOf, workWaitingFor } from "../../../trace/waiting";
import {
  callsMadeBy,
  descentOf,
  firstRecursiveCallOf,
  isRecursive,
  lastCallBefore,
  lineOf,
  nameOf,
  nextIndex,
  plainReturnOf,
  raisesBefore,
  recurses,
  recursiveCallsOf,
  rootOf,
  seesTheEnd,
  wasMadeBefore,
} from "../calls";
import {
  type Choice,
  callChoice,
  type Finding,
  type Kind,
  type Mistake,
  NO_MORE_CALLS,
  textChoice,
  withCache,
  withOrder,
} from "../kind";
import { type Message, translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atTurn, isBuiltIn } from "../moments";
import { callWith, isC, lastVariablesOf } from "../variables";

const MAX_CALLS_PASSED = 40;

/** The first call from an index on that `counts` accepts, or that there is none. Null if that is not known. */
function firstCall(cursor: Cursor, from: number, counts = (_: number) => true): Choice | null {
  const { log } = cursor;
  let passed = 0;
  const isWanted = (index: number) =>
    opens(log.kind(index)) && (++passed > MAX_CALLS_PASSED || counts(index));
  const call = from === NONE ? NONE : nextIndex(cursor, isWanted, from);
  if (call === NONE) return from !== NONE && seesTheEnd(cursor) ? NO_MORE_CALLS : null;
  const isPlain = passed <= MAX_CALLS_PASSED && log.resumedFrom(call) === NONE;
  return isPlain ? callChoice(cursor, call) : null;
}

function ask(cursor: Cursor): Finding | null {
  const { log, step, presentCall: call } = cursor;
  const answer = recurses(log, call) && firstCall(cursor, step);
  if (!answer) return null;
  const next = nextIndex(cursor, (index) => opens(log.kind(index)));
  const [first = NONE] = recursiveCallsOf(cursor, call);
  // Once a recursion is on its way back, "no more calls" is plain to see.
  if (next === NONE ? first !== NONE : isAwaited(cursor, next)) return null;
  if (raisesBefore(cursor, next === NONE ? log.length : next)) return null;
  const isRepeat = (each: number) => wasMadeBefore(cursor, each, each);
  const skipped =
    next !== NONE && isRepeat(next) && firstCall(cursor, step, (each) => !isRepeat(each));
  const after = firstCall(cursor, log.returnOf(rootOf(log, call)));
  const mistakes =
    first === NONE
      ? atBase(cursor, next, after)
      : first < step
        ? goingOn(cursor, next, after)
        : goingDown(cursor, next);
  return {
    prompt: withCache(cursor, withOrder(cursor, translatable("Which call is made next?"), next), [
      next,
    ]),
    answer,
    mistakes: [[beliefs.EQUAL_ONCE, skipped], ...mistakes],
    hint: translatable("Go on from the present line of {call}, with that call's own values.", {
      call: nameOf(cursor, call),
    }),
    explanation: reason(cursor, next),
    shownAt: next === NONE ? log.length : next + 1,
    isFarReaching: next === NONE,
  };
}

/** Whether the stack spells a call already, in waiting work such as `□ + fib(3)`. */
function isAwaited(cursor: Cursor, call: number): boolean {
  const before = callsMadeBy(cursor, cursor.log.owner(call)).filter((each) => each < cursor.step);
  const work = workWaitingFor(cursor, before.at(-1) ?? NONE);
  return work !== null && fillHole(work).includes(nameOf(cursor, call));
}

/** The present call has yet to make its first recursive call. */
function goingDown(cursor: Cursor, next: number): Mistake[] {
  const { log, step, presentCall: call } = cursor;
  if (!isRecursive(log, next)) return [];
  const base = descentOf(cursor, call).at(-1) ?? call;
  const isInner = isRecursive(log, call);
  const sibling = isInner && recursiveCallsOf(cursor, log.owner(call)).find((each) => each > call);
  // C leaves open the order of two calls in one expression.
  const isOrdered = sibling && !(isC(cursor) && log.line(sibling) === log.line(call));
  const isBase = (each: number) =>
    isRecursive(log, each) && firstRecursiveCallOf(cursor, each) === NONE;
  return [
    [beliefs.SIDE_BY_SIDE, isOrdered && callChoice(cursor, sibling)],
    [beliefs.BASE_IS_NO_CALL, isBase(next) && firstCall(cursor, step, (each) => !isBase(each))],
    [beliefs.BASE_FIRST, plainReturnOf(cursor, base) !== NONE && callChoice(cursor, base)],
    [
      beliefs.CALLERS_VALUES,
      isInner &&
        siteOf(cursor, call) === siteOf(cursor, next) &&
        !isBuiltIn(cursor) &&
        callChoice(cursor, call),
    ],
  ];
}

/** A recursive call of the present call has returned. */
function goingOn(cursor: Cursor, next: number, after: Choice | null): Mistake[] {
  const { log, step, presentCall: call } = cursor;
  const latest = lastCallBefore(log, step, call);
  const isOwn = next !== NONE && log.owner(next) === call;
  return [
    [beliefs.LOOP, callChoice(cursor, callsMadeBy(cursor, call)[0] ?? call)],
    [beliefs.NOTHING_AFTER, after],
    [beliefs.SHARED, isOwn && textChoice(callWith(cursor, next, lastVariablesOf(cursor, latest)))],
  ];
}

/** The present call makes no recursive call. */
function atBase(cursor: Cursor, next: number, after: Choice | null): Mistake[] {
  const { log, presentCall: call } = cursor;
  if (!isRecursive(log, call) || plainReturnOf(cursor, call) === NONE) return [];
  // These beliefs are about its return, so they do not bear on a helper that it calls first.
  if (next !== NONE && log.owner(next) === call) return [];
  const first = firstRecursiveCallOf(cursor, log.owner(call));
  const isAlike = log.subject(call) === log.subject(log.owner(call));
  return [
    [
      beliefs.BASE_GOES_ON,
      isAlike && textChoice(callWith(cursor, first, lastVariablesOf(cursor, call))),
    ],
    [beliefs.UNWINDS, after],
    [beliefs.LOOP, callChoice(cursor, first)],
  ];
}

function reason(cursor: Cursor, next: number): Message {
  const { log, presentCall } = cursor;
  const present = nameOf(cursor, presentCall);
  if (next === NONE)
    return translatable("{call} makes no further call, and nor does any call that waits.", {
      call: present,
    });
  const names = { call: nameOf(cursor, next), caller: nameOf(cursor, log.owner(next)) };
  const facts = { ...names, line: lineOf(cursor, log.line(next)) };
  if (log.owner(next) !== presentCall)
    return translatable(
      "{present} returns. {caller} then goes on to line {line}, and calls {call}.",
      { ...facts, present },
    );
  const work = workWaitingFor(cursor, next);
  return work
    ? translatable("{caller} goes on to line {line}, calls {call}, and waits with `{work}`.", {
        ...facts,
        work: fillHole(work),
      })
    : translatable("{caller} goes on to line {line}, and calls {call}.", facts);
}

export const NEXT_CALL: Kind = {
  name: "next-call",
  title: translatable("Which call is next?"),
  ask,
  // On a board, the question of the next cell has its place.
  isTelling: (cursor) =>
    atTurn(cursor) && !(cursor.rows > 0 && cursor.log.hasCell(cursor.presentCall)),
  isCommon: true,
};
