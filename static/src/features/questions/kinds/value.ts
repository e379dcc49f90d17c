/** What does this call return? */

import type { Cursor } from "../../../trace/cursor";
import { NONE, ownEvents, writes } from "../../../trace/log";
import { isReference } from "../../../trace/values";
import { HOLE } from "../../../trace/waiting";
import { countBelow } from "../../../trace/words";
import {
  argsOf,
  callsMadeBy,
  descentOf,
  isSmall,
  lineOf,
  nameOf,
  plainReturnOf,
  recurses,
  recursiveCallsOf,
  spelledInFull,
  wasMadeBefore,
} from "../calls";
import { LEFT_OUT } from "../expression";
import { type Formula, formulaOf } from "../formula";
import { type Choice, type Finding, type Kind, type Mistake, NOTHING, textChoice } from "../kind";
import { type Message, translatable } from "../message";
import * as beliefs from "../misconceptions";
import { atSmallRecursion, beforeUnreadReturn, hasJustBegun, isBuiltIn } from "../moments";
import { isC } from "../variables";

const MAX_WORKING = 44;
const MAX_UNROLLED = 8;

const isBareCall = ({ written }: Formula): boolean => written(() => "") === "";

function resultOf(cursor: Cursor, call = NONE): Choice | null {
  const closing = plainReturnOf(cursor, call);
  if (closing === NONE) return null;
  const value = cursor.log.value(closing);
  // A set may be spelled in any order.
  if (isReference(value) && cursor.log.heap.shapeOf(value.ref) === "set") return null;
  return value === null ? NOTHING : textChoice(spelledInFull(cursor, value, closing + 1));
}

function ask(cursor: Cursor): Finding | null {
  const { log, presentCall: call } = cursor;
  const answer = resultOf(cursor, call);
  const reasons = answer && (isBuiltIn(cursor) ? ofSolver : ofProgram)(cursor, answer);
  if (!answer || !reasons) return null;
  const prompt = translatable("What does {call} return?", { call: nameOf(cursor, call) });
  return { prompt, answer, shownAt: log.returnOf(call) + 1, ...reasons };
}

type Reasons = Pick<Finding, "mistakes" | "hint" | "explanation" | "isFarReaching">;

/** To C and C++, `false` is 0 and `true` is 1: neither is a wrong answer for the other. */
function isSameTruth(...choices: Choice[]): boolean {
  const texts = choices.map(({ value }) => (value.type === "value" ? value.text : ""));
  return ["0 false", "1 true"].includes(texts.sort().join(" "));
}

function ofProgram(cursor: Cursor, answer: Choice): Reasons | null {
  const { log, step, presentCall: call } = cursor;
  const [inner, recursive] = [callsMadeBy(cursor, call), recursiveCallsOf(cursor, call)];
  const last = inner.at(-1);
  const isNothing = answer === NOTHING;
  if (last === undefined || log.kind(call) !== "visit" || (isNothing && isC(cursor))) return null;
  // The tree has the value of each call that has returned.
  const isShown = (each: number) =>
    log.returnOf(each) < step && JSON.stringify(resultOf(cursor, each)) === JSON.stringify(answer);
  if (inner.some(isShown) || wasMadeBefore(cursor, call, step)) return null;
  const base = recursive.length > 0 && resultOf(cursor, descentOf(cursor, call).at(-1));
  const formula = formulaOf(cursor, call);
  const value = log.value(log.returnOf(call));
  const argumentOf = (each: number) => {
    const [only, ...more] = argsOf(log, each);
    return typeof only === "number" && more.length === 0 ? only : undefined;
  };
  const mistakes: Mistake[] = isNothing
    ? [[beliefs.TRAVELS, base || (recurses(log, last) ? resultOf(cursor, last) : null)]]
    : [
        [beliefs.UNWINDS, base],
        [beliefs.ARGUMENT_IS_VALUE, textChoice(formula?.worked(argumentOf) ?? null)],
        [beliefs.FIRST_CALL_ENDS, recursive.length > 1 && resultOf(cursor, recursive[0])],
        [beliefs.NO_WAITING, textChoice(formula?.worked(() => LEFT_OUT) ?? null)],
        [beliefs.PASSES_ON, resultOf(cursor, last)],
        [
          beliefs.SETTLED_EARLY,
          typeof value === "boolean" && textChoice(spelledInFull(cursor, !value, 0)),
        ],
        [beliefs.ONLY_BASE_RETURNS, base && base !== NOTHING && NOTHING],
      ];
  return {
    mistakes: mistakes.filter(([, choice]) => !choice || !isSameTruth(choice, answer)),
    hint: recursive.length
      ? translatable(
          "Go down to the base case. Then come back, and finish each waiting call in turn.",
        )
      : translatable("Work out the inner call first. What is then done with its value?"),
    explanation: formula ? working(cursor, formula, answer) : outcome(cursor, answer),
    isFarReaching: true,
  };
}

function working(cursor: Cursor, formula: Formula, answer: Choice): Message {
  const result = (call: number) =>
    spelledInFull(
      cursor,
      cursor.log.value(cursor.log.returnOf(call)),
      cursor.log.returnOf(call) + 1,
    ) ?? "…";
  const [last = NONE] = formula.calls.slice(-1);
  const call = nameOf(cursor, cursor.presentCall);
  // Spelled with its calls, `half * half` would seem to make two.
  if (
    formula.written(() => HOLE).split(HOLE).length - 1 !==
    callsMadeBy(cursor, cursor.presentCall).length
  ) {
    const facts = { call, inner: nameOf(cursor, last), handed: result(last), value: answer.label };
    return translatable(
      "{inner} returns {handed}. {call} then returns `{filled}`, which is {value}.",
      { ...facts, filled: formula.written(result) },
    );
  }
  // A chain of single calls is written out to its base case, if that is short.
  const unrolled = (call: number, depth = 0): string => {
    const inner = depth < MAX_UNROLLED ? formulaOf(cursor, call) : null;
    const isSingle = inner?.written(() => HOLE).split(HOLE).length === 2 && !isBareCall(inner);
    return inner && isSingle
      ? `(${inner.written((each) => unrolled(each, depth + 1))})`
      : result(call);
  };
  const whole = formula.written(formula.calls.length === 1 ? unrolled : result);
  const facts = {
    call,
    waiting: formula.written((call) => nameOf(cursor, call)),
    filled: whole.length <= MAX_WORKING ? whole : formula.written(result),
    value: answer.label,
  };
  return isBareCall(formula)
    ? translatable("{call} returns whatever {waiting} returns, and that is {value}.", facts)
    : translatable(
        "{call} waits for `{waiting}`. That becomes `{filled}`, which is {value}.",
        facts,
      );
}

function outcome(cursor: Cursor, answer: Choice): Message {
  const { log, presentCall: call } = cursor;
  const last = recursiveCallsOf(cursor, call).at(-1) ?? callsMadeBy(cursor, call).at(-1) ?? NONE;
  const handed = resultOf(cursor, last);
  const line = lineOf(cursor, log.line(log.returnOf(call)));
  const facts = { call: nameOf(cursor, call), value: answer.label, line };
  if (!handed || handed === NOTHING) return plainOutcome(answer, facts);
  const more = { ...facts, inner: nameOf(cursor, last), handed: handed.label };
  return answer === NOTHING
    ? translatable(
        "{inner} returns {handed}, but {call} does not return it, or anything else.",
        more,
      )
    : translatable(
        "{inner} returns {handed}. {call} then goes on, and returns {value} at line {line}.",
        more,
      );
}

const plainOutcome = (answer: Choice, facts: Message["params"]): Message =>
  answer === NOTHING
    ? translatable("{call} returns no value, so its caller gets nothing.", facts)
    : translatable("{call} ends at line {line}, which returns {value}.", facts);

/** What a built-in solver's call has to tell: of a solution under it, its own one, or a number that it revealed. */
function newsOf({ log, step, event, presentCall: call }: Cursor) {
  const isSolved = (log.solutions[countBelow(log.solutions, step) - 1] ?? NONE) > call;
  const own = [...ownEvents(log, call, event)];
  const written = own.find((index) => writes(log.kind(index))) ?? NONE;
  const number = log.kind(written) === "reveal" ? Number(log.value(written)) : 0;
  return { isSolved, number, isOwn: own.some((index) => log.kind(index) === "solution") };
}

function ofSolver(cursor: Cursor, answer: Choice): Reasons {
  const { log, presentCall: call } = cursor;
  const { isSolved, isOwn, number } = newsOf(cursor);
  const line = log.line(log.returnOf(call));
  return {
    mistakes: [
      [beliefs.TRAVELS, number > 0 && textChoice(number)],
      [beliefs.TRAVELS, isSolved && textChoice(spelledInFull(cursor, true, 0))],
      [beliefs.TRAVELS, isSolved && !isOwn && NOTHING],
    ],
    hint: translatable("Find the line at which this call ends. What does that line hand back?"),
    explanation: plainOutcome(answer, { call: nameOf(cursor, call), value: answer.label, line }),
  };
}

function isTelling(cursor: Cursor): boolean {
  const { log, presentCall: call } = cursor;
  if (isBuiltIn(cursor)) {
    if (!beforeUnreadReturn(cursor)) return false;
    const { isSolved, isOwn, number } = newsOf(cursor);
    const isNothing = log.value(log.returnOf(call)) === null;
    return isSolved ? isOwn === isNothing : number > 0 && isNothing;
  }
  if (!hasJustBegun(cursor) || recurses(log, call)) return atSmallRecursion(cursor);
  return log.kind(log.owner(call)) === "call" && isSmall(log, call);
}

export const VALUE: Kind = {
  name: "value",
  title: translatable("What is returned?"),
  ask,
  isTelling,
};
