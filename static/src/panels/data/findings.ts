/** Remembers what has been worked out about a whole run, until its log grows. */

import type { Log } from "../../trace/log";

/** Findings about single objects and calls would otherwise grow with the run. */
const MAX_FINDINGS = 600;

const findings = new WeakMap<Log, { length: number; answers: Map<string, unknown> }>();

export function found<Answer>(log: Log, question: string, find: () => Answer): Answer {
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
