/** What is in this array, once the present call has returned? */

import type { Cursor } from "../../../trace/cursor";
import type { Value } from "../../../trace/events";
import { calleeOf, returnedCall } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { isReference } from "../../../trace/values";
import { globalHolding, globalsAt } from "../../../trace/variables";
import { countBelow } from "../../../trace/words";
import {
  argsOf,
  descentOf,
  firstRecursiveCallOf,
  isRecursive,
  isSmall,
  lineOf,
  nameOf,
  plainReturnOf,
  recursiveCallsOf,
  spelledInFull,
} from "../calls";
import { type Finding, type Kind, textChoice } from "../kind";
import { translatable } from "../message";
import * as beliefs from "../misconceptions";
import { afterRecursiveCall, atSmallRecursion, isBuiltIn } from "../moments";
import { isC, variablesOf } from "../variables";

/** The lists and arrays that outlive the present call: its arguments, and then the globals. */
function sharedArrays(cursor: Cursor): number[] {
  const { log, presentCall } = cursor;
  const values = [...argsOf(log, presentCall), ...globalsAt(cursor).map(({ value }) => value)];
  const ids = values.filter(isReference).map(({ ref }) => ref);
  return [...new Set(ids)].filter((id) => ["list", "string"].includes(log.heap.shapeOf(id)));
}

/** What it is called once the call has returned. */
function nameOfArray(cursor: Cursor, ref: number): string | undefined {
  const { log, step, presentCall: call } = cursor;
  const isIt = (value: Value) => isReference(value) && value.ref === ref && !value.at;
  const held = [...variablesOf(cursor, log.owner(call), call)].find(([, value]) => isIt(value));
  const param = calleeOf(cursor, call)?.params[argsOf(log, call).findIndex(isIt)];
  return held?.[0] ?? globalHolding(log, { ref }, step) ?? log.heap.detailOf(ref).name ?? param;
}

function askOf(cursor: Cursor, ref: number, closing: number): Finding | null {
  const { log, step, presentCall: call } = cursor;
  const changes = log.heap.changesOf(ref);
  const [before, after] = [countBelow(changes, step), countBelow(changes, closing)];
  const textAt = (when: number) => spelledInFull(cursor, { ref }, when);
  const [name, answer] = [nameOfArray(cursor, ref), textChoice(textAt(closing))];
  if (before === after || !name || !answer || textAt(step) === textAt(closing)) return null;
  const recursive = recursiveCallsOf(cursor, call);
  const afterCall = (each = NONE) =>
    each !== NONE && log.returnOf(each) >= step - 1 && textChoice(textAt(log.returnOf(each) + 1));
  const isPassed = argsOf(log, call).some((arg) => isReference(arg) && arg.ref === ref);
  const line = lineOf(cursor, log.line(changes[after - 1] ?? closing));
  const facts = { call: nameOf(cursor, call), name, line, value: textAt(closing) ?? "" };
  return {
    prompt: isC(cursor)
      ? translatable("Just after {call} returns, what is in the array {name}?", facts)
      : translatable("Just after {call} returns, what is in the list {name}?", facts),
    answer,
    mistakes: [
      [isPassed ? beliefs.GETS_A_COPY : beliefs.RETURN_UNDOES, textChoice(textAt(call + 1))],
      [beliefs.FIRST_CALL_ENDS, recursive.length > 1 && afterCall(recursive[0])],
      [beliefs.LAST_CALL_ENDS, afterCall(recursive.at(-1))],
      [beliefs.UNWINDS, recursive.length > 0 && afterCall(descentOf(cursor, call).at(-1))],
    ],
    hint: translatable(
      "Find each line that changes `{name}`. Which of them run before this call returns?",
      facts,
    ),
    explanation: translatable(
      "A change to `{name}` stays when its call returns. The last one is at line {line}, and leaves `{value}`.",
      facts,
    ),
    shownAt: closing + 1,
    isFarReaching: true,
  };
}

function ask(cursor: Cursor): Finding | null {
  const { log, presentCall: call } = cursor;
  const closing = plainReturnOf(cursor, call);
  if (closing === NONE || log.kind(call) !== "visit" || isBuiltIn(cursor)) return null;
  for (const ref of sharedArrays(cursor)) {
    const finding = askOf(cursor, ref, closing);
    if (finding) return finding;
  }
  return null;
}

/** Also after an inner call's first callee, where a change may be about to be undone. */
function isTelling(cursor: Cursor): boolean {
  const { log, step, presentCall: call } = cursor;
  if (log.heap.sizeAt(step) === 0) return false;
  if (!afterRecursiveCall(cursor)) return atSmallRecursion(cursor);
  const isFirst = returnedCall(cursor) === firstRecursiveCallOf(cursor, call);
  return isFirst && isRecursive(log, call) && isSmall(log, call);
}

export const ARRAY: Kind = {
  name: "array",
  title: translatable("What is in the array?"),
  ask,
  isTelling,
};
