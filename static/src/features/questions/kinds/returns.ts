/** Where a run goes on when the present call returns. As in solvers/questions/returns.py. */

import type { Cursor } from "../../../trace/cursor";
import { calleeOf, presentLine } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { spell } from "../../../trace/spelling";
import { isReference } from "../../../trace/values";
import { isRecursive, lineOf, nameOf, plainReturnOf, rootOf } from "../calls";
import {
  type Choice,
  cellChoice,
  type Finding,
  type Kind,
  type Mistake,
  noneChoice,
  textChoice,
} from "../kind";
import { type Message, translatable, verbatim } from "../message";
import * as beliefs from "../misconceptions";
import { beforeReturn, hasJustBegun, isBuiltIn } from "../moments";
import { lastVariablesOf, variablesOf } from "../variables";

interface Return {
  call: number;
  caller: number;
  /** The call that the recursion began with. */
  first: number;
  facts: Message["params"];
  shownAt: number;
}

const MAX_FRAMES_READ = 200;

function onReturn(ask: (cursor: Cursor, coming: Return) => Omit<Finding, "shownAt"> | null) {
  return (cursor: Cursor): Finding | null => {
    const { log, stack, presentCall: call } = cursor;
    const [closing, caller] = [plainReturnOf(cursor, call), log.owner(call)];
    if (closing === NONE || caller === NONE) return null;
    // A program's top level is no call to a beginner.
    if (calleeOf(cursor, caller)?.name === "<module>") return null;
    const first = isBuiltIn(cursor) ? (stack[0] ?? NONE) : rootOf(log, caller);
    const facts = { call: nameOf(cursor, call), caller: nameOf(cursor, caller) };
    // "When go() returns, go() goes on" would tell a student nothing.
    if (facts.call === facts.caller && !isBuiltIn(cursor)) return null;
    const finding = ask(cursor, { call, caller, first, facts, shownAt: closing + 1 });
    return finding && { ...finding, shownAt: closing + 1 };
  };
}

const loops = (cursor: Cursor, call: number) => isBuiltIn(cursor) || isRecursive(cursor.log, call);

const returnTo = onReturn((cursor, { call, caller, first, facts }) => {
  const choice = (index: number, label = verbatim(nameOf(cursor, index))): Choice => ({
    value: { type: "call", index },
    label,
  });
  const again = choice(call, translatable("{call} again, from its top", facts));
  return {
    prompt: translatable("When {call} returns, which call goes on?", facts),
    picks: "call",
    answer: choice(caller),
    mistakes: [
      [beliefs.UNWINDS, choice(first)],
      [beliefs.LOOP, loops(cursor, call) && again],
      [beliefs.UNWINDS, noneChoice(translatable("None: they are all done"))],
    ],
    hint: translatable("Look at the stack. Which call has been waiting for this one?"),
    explanation: translatable("{caller} made the call, so {caller} goes on.", facts),
  };
});

const resumeLine = onReturn((cursor, { call, caller, facts, shownAt }) => {
  const { log, stack } = cursor;
  const choice = (line: number): Choice => ({
    value: { type: "line", line },
    label: translatable("Line {line}", { line: lineOf(cursor, line) }),
  });
  // "It goes on with the next line" is the same belief, and as right.
  const [line, next] = [log.line(call), shownAt < log.length ? log.line(shownAt) : 0];
  const isOwn = isBuiltIn(cursor);
  // The present line is marked, and so is the place of a call that has just begun.
  if (!isOwn && (presentLine(cursor) === line || hasJustBegun(cursor))) return null;
  let top = caller + 1;
  while (top < call && log.kind(top) !== "line") top++;
  const topLine = isOwn ? (calleeOf(cursor, caller)?.line ?? 0) + 1 : log.line(top);
  const others = stack.slice(Math.max(1, stack.length - MAX_FRAMES_READ), -1).reverse();
  const elsewhere = others.filter(
    (each) => isOwn || log.subject(log.owner(each)) === log.subject(caller),
  );
  const lines = { ...facts, line: lineOf(cursor, line), next: lineOf(cursor, next) };
  return {
    prompt: translatable("When {call} returns, at which line does {caller} resume?", facts),
    picks: "line",
    answer: choice(line),
    alsoRight: next > line ? [choice(next).value] : [],
    mistakes: [
      [beliefs.LOOP, loops(cursor, call) && choice(topLine)],
      [
        beliefs.NOTHING_AFTER,
        loops(cursor, call) && noneChoice(translatable("It does not resume")),
      ],
      ...elsewhere.map((each): Mistake => [beliefs.SHARED, choice(log.line(each))]),
    ],
    hint: translatable("Compare the two calls' arguments. Which line could have made this call?"),
    explanation:
      next > line
        ? translatable(
            "{caller} made the call at line {line}. It goes on there, to line {next}.",
            lines,
          )
        : translatable("{caller} made the call at line {line}, and goes on there.", lines),
  };
});

type Differing = Pick<Finding, "answer" | "mistakes" | "picks"> & { names: string };

function cellsOf(cursor: Cursor, { call, caller, first }: Return): Differing | null {
  const { log } = cursor;
  const cellOf = (each: number) => log.hasCell(each) && cellChoice(log.indexes(each));
  const answer = cellOf(caller);
  if (!answer || !cellOf(call)) return null;
  const mistakes: Mistake[] = [
    [beliefs.SHARED, cellOf(call)],
    [beliefs.UNWINDS, cellOf(first)],
  ];
  const names = `(${calleeOf(cursor, caller)?.params.slice(0, 2).join(", ")})`;
  return { names, answer, mistakes, picks: "cell" };
}

/** The first plain variable that the call has with another value than its caller. */
function variableOf(cursor: Cursor, { call, caller, first, shownAt }: Return): Differing | null {
  const { log, stack } = cursor;
  if (log.subject(call) !== log.subject(caller)) return null;
  const [waiting, leaving] = [variablesOf(cursor, caller, call), lastVariablesOf(cursor, call)];
  const outermost = variablesOf(cursor, first, stack[stack.indexOf(first) + 1] ?? call);
  // The call's value may be about to go into a variable.
  const assigned = log.kind(shownAt) === "local" ? log.args(shownAt) : null;
  for (const names of waiting.keys()) {
    const [answer, shared, unwound] = [waiting, leaving, outermost].map((variables) => {
      const value = variables.get(names) ?? null;
      return value === null || isReference(value) ? null : textChoice(spell(cursor, value, call));
    });
    if (!answer || !shared || names === assigned || waiting.get(names) === leaving.get(names))
      continue;
    const mistakes: Mistake[] = [
      [beliefs.SHARED, shared],
      [beliefs.UNWINDS, log.subject(first) === log.subject(call) && unwound],
    ];
    return { names, answer, mistakes };
  }
  return null;
}

const variables = onReturn((cursor, coming) => {
  const differing = (isBuiltIn(cursor) ? cellsOf : variableOf)(cursor, coming);
  if (!differing) return null;
  const facts = { ...coming.facts, names: differing.names };
  return {
    ...differing,
    prompt: translatable("Just after {call} returns, what is {names}?", facts),
    hint: translatable("Which frame is on top of the stack after the return?"),
    explanation: isBuiltIn(cursor)
      ? translatable("{caller} goes on, and its own {names} never changed.", facts)
      : translatable("{caller} goes on with its own {names}, which {call} did not change.", facts),
  };
});

export const RETURN_TO: Kind = {
  name: "return-to",
  title: translatable("Which call goes on?"),
  ask: returnTo,
  isTelling: beforeReturn,
};

export const RESUME_LINE: Kind = {
  name: "resume-line",
  title: translatable("Which line resumes?"),
  ask: resumeLine,
  isTelling: beforeReturn,
};

export const VARIABLES: Kind = {
  name: "variables",
  title: translatable("What is a variable then?"),
  ask: variables,
  isTelling: beforeReturn,
  isCommon: true,
};
