/** Remembers what has been worked out about a whole run, until its log grows. */

import type { Log } from "../../trace/log";
import type { Kind } from "./kinds";

/** The kinds that the user has chosen. They hold in exports, and in the next run of the program. */
export const choices = new Map<string, Kind>();

/** Findings about single objects and calls would otherwise grow with the run. */
const MAX_FINDINGS = 600;

const findings = new WeakMap<Log, { length: number; answers: Map<string, unknown> }>();

/** What a teacher's page has found in a whole run, of which this page has only the start. */
const told = new WeakMap<Log, ReadonlyMap<string, unknown>>();

export const findingsOf = (log: Log): ReadonlyMap<string, unknown> =>
  findings.get(log)?.answers ?? new Map();

export const toldOf = (log: Log): ReadonlyMap<string, unknown> | undefined => told.get(log);

export function tellFindings(log: Log, answers: ReadonlyMap<string, unknown>): void {
  told.set(log, answers);
  findings.delete(log);
}

export function found<Answer>(log: Log, question: string, find: () => Answer): Answer {
  if (told.get(log)?.has(question)) return told.get(log)?.get(question) as Answer;
  let known = findings.get(log);
  if (known?.length !== log.length) {
    known = { length: log.length, answers: new Map() };
    findings.set(log, known);
  }
  const { answers } = known;
  const answer = answers.has(question) ? (answers.get(question) as Answer) : find();
  // A map keeps its order, so the first answer is the one that was last wanted longest ago.
  answers.delete(question);
  answers.set(question, answer);
  if (answers.size > MAX_FINDINGS) answers.delete(answers.keys().next().value ?? "");
  return answer;
}
