/** What does this call return? */

import type { Cursor } from "../../../trace/cursor";
import { NONE } from "../../../trace/log";
import {
  atSmallRecursion,
  callsMadeBy,
  descentOf,
  nameOf,
  plainReturnOf,
  spelledInFull,
} from "../calls";
import { type Choice, type Finding, type Kind, NOTHING, textChoice } from "../kind";
import { translatable } from "../message";
import * as beliefs from "../misconceptions";

function resultOf(cursor: Cursor, call = NONE): Choice | null {
  const closing = plainReturnOf(cursor, call);
  if (closing === NONE) return null;
  const value = cursor.log.value(closing);
  return value === null ? NOTHING : textChoice(spelledInFull(cursor, value, closing));
}

function ask(cursor: Cursor): Finding | null {
  const { log, presentCall: call } = cursor;
  const answer = resultOf(cursor, call);
  const inner = callsMadeBy(cursor, call);
  if (!answer || inner.length === 0 || log.kind(call) !== "visit") return null;
  const closing = log.returnOf(call);
  const facts = { call: nameOf(cursor, call), value: answer.label, line: log.line(closing) };
  return {
    prompt: translatable("What does {call} return?", { call: facts.call }),
    answer,
    mistakes: [
      [beliefs.UNWINDS, resultOf(cursor, descentOf(cursor, call).at(-1))],
      [beliefs.LAST_CALL_ENDS, resultOf(cursor, inner.at(-1))],
      [beliefs.ONLY_BASE_RETURNS, NOTHING],
    ],
    hint: translatable("Go down to the base case. Then come back, one call at a time."),
    explanation: translatable("{call} ends at line {line}, which returns {value}.", facts),
    shownAt: closing + 1,
    isFarReaching: true,
  };
}

export const VALUE: Kind = {
  name: "value",
  title: translatable("What is returned?"),
  ask,
  isTelling: atSmallRecursion,
};
