/** What is printed next? */

import type { Cursor } from "../../../trace/cursor";
import { NONE } from "../../../trace/log";
import {
  descentOf,
  isRecursive,
  lastCallBefore,
  lineOf,
  nameOf,
  plainReturnOf,
  raisesBefore,
  recurses,
  recursiveCallsOf,
  rootOf,
  seesTheEnd,
} from "../calls";
import {
  type Choice,
  type Finding,
  type Kind,
  type Mistake,
  noneChoice,
  textChoice,
} from "../kind";
import { type Message, translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atTurn } from "../moments";
import { type Print, printsAround } from "../prints";
import { lastVariablesOf, printWith, type Variables, variablesOf } from "../variables";

const NOTHING_MORE = noneChoice(translatable("Nothing more is printed"));
const MAX_LENGTH = 60;

function printChoice(text: string | null = null): Choice | null {
  const isReadable = text !== null && text.length <= MAX_LENGTH && !text.includes("\x1b");
  return isReadable ? textChoice(text) : null;
}

function ask(cursor: Cursor): Finding | null {
  const { log, step, presentCall: call } = cursor;
  if (!recurses(log, call)) return null;
  const { prints, isAll } = printsAround(cursor);
  const coming = prints.filter(({ last }) => last >= step);
  const [next] = coming;
  const answer = printChoice(next?.text);
  // What is printed after the recursion is a question about its value.
  if (!next || !answer || next.index < step || next.call === NONE) return null;
  const rootEnd = log.returnOf(rootOf(log, call));
  if ((rootEnd !== NONE && next.index > rootEnd) || raisesBefore(cursor, next.index)) return null;
  const firstBy = (each: number) => coming.find((print) => print.call === each);
  const firstUnder = (each = NONE) =>
    prints.find(({ index }) => index > each && index < log.returnOf(each));
  const later = rootEnd !== NONE && coming.find(({ index }) => index > rootEnd);
  const after = later ? printChoice(later.text) : isAll && seesTheEnd(cursor) && NOTHING_MORE;
  const [first = NONE, second = NONE] = recursiveCallsOf(cursor, call);
  const printedWith = (variables: Variables) =>
    log.owner(next.index) === call && printChoice(printWith(cursor, next, variables));
  const descent = descentOf(cursor, call);
  const hasBase = plainReturnOf(cursor, descent.at(-1) ?? call) !== NONE;
  const caller = isRecursive(log, call) ? log.owner(call) : NONE;
  const mistakes: Mistake[] =
    first !== NONE && first < step
      ? [
          [beliefs.SHARED, printedWith(lastVariablesOf(cursor, lastCallBefore(log, step, call)))],
          [beliefs.NOTHING_AFTER, after],
          [beliefs.LOOP, printChoice(firstUnder(call)?.text)],
        ]
      : [
          [beliefs.AFTER_FIRST, printChoice(firstBy(call)?.text)],
          [
            beliefs.BASE_FIRST,
            hasBase && printChoice(descent.map(firstBy).filter(Boolean).at(-1)?.text),
          ],
          [
            beliefs.CALLERS_VALUES,
            caller !== NONE && printedWith(variablesOf(cursor, caller, call)),
          ],
          [
            beliefs.SIDE_BY_SIDE,
            second !== NONE && next.call !== call && printChoice(firstUnder(second)?.text),
          ],
          [
            beliefs.NOTHING_AFTER,
            hasBase && next.index > log.returnOf(descent.at(-1) ?? call) && after,
          ],
        ];
  return {
    prompt: translatable("What is printed next?"),
    answer,
    mistakes,
    hint: translatable(
      "Follow the lines in order. At a call, go into it, and come back only when it returns.",
    ),
    explanation: reason(cursor, next),
    shownAt: next.last + 1,
  };
}

function reason(cursor: Cursor, { call, index, text }: Print): Message {
  const { log, presentCall } = cursor;
  const names = { call: nameOf(cursor, call), present: nameOf(cursor, presentCall) };
  const facts = {
    ...names,
    line: lineOf(cursor, log.line(index)),
    text: text.replaceAll("`", "'"),
  };
  if (call === presentCall)
    return translatable("{call} goes on, and line {line} prints `{text}`.", facts);
  const closing = log.returnOf(presentCall);
  return closing === NONE || index < closing
    ? translatable(
        "{present} waits for its call. {call} is the first to reach a print: `{text}`, at line {line}.",
        facts,
      )
    : translatable(
        "{present} returns. {call} is the next to reach a print: `{text}`, at line {line}.",
        facts,
      );
}

export const NEXT_OUTPUT: Kind = {
  name: "next-output",
  title: translatable("What is printed next?"),
  ask,
  isTelling: (cursor) => cursor.log.sideEvents.length > 0 && atTurn(cursor),
  isCommon: true,
};
