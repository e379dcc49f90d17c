/**
 * How the teacher's page draws a program, for the class. The page guesses that from the whole run,
 * which students do not have. So they are told its guesses, about what the run has shown so far.
 */

import { choices, findingsOf, tellFindings } from "../../panels/data/findings";
import type { Kind } from "../../panels/data/kinds";
import type { PrintedTowers } from "../../panels/data/printed-towers";
import type { Scene } from "../../puzzles/display";
import type { Cursor } from "../../trace/cursor";
import type { Log } from "../../trace/log";
import { boardsOf, lookKey, sizeKey } from "../playground/display/legend";
import { lookAt } from "../playground/display/painting";

type Legend = Record<string, string>;

/** Each change goes to the whole room, so a program that makes objects without end sends few. */
const MAX_OBJECTS_TOLD = 48;

export function legendFor(scene: Scene): Legend {
  const { cursor, setup } = scene;
  const legend: Legend = {};
  for (const [board, { rows, cols, firstSteps }] of boardsOf(cursor).entries()) {
    legend[sizeKey(board)] = `${rows} ${cols}`;
    if (setup.options[`hide.${board}`]) legend[`hide.${board}`] = "1";
    for (const [value, step] of firstSteps)
      if (step <= cursor.step) legend[lookKey(board, value)] = lookAt(scene, board, value);
  }
  for (const [key, kind] of choices) legend[`view.${key}`] = kind;
  for (const [question, answer] of telling(cursor))
    legend[`found.${question}`] = JSON.stringify(answer);
  return legend;
}

/** For a student who goes past the teacher's step, and whose page must guess the rest. */
export const withoutSizes = (legend: Legend): Legend =>
  Object.fromEntries(Object.entries(legend).filter(([name]) => !name.startsWith("size.")));

export function adoptLegend(log: Log, legend: Legend): void {
  const named = (prefix: string) =>
    Object.entries(legend)
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, value]) => [name.slice(prefix.length), value] as const);
  choices.clear();
  for (const [key, kind] of named("view.")) choices.set(key, kind as Kind);
  tellFindings(log, new Map(named("found.").map(([name, text]) => [name, JSON.parse(text)])));
}

/** The findings that decide a view's kind, of objects that exist by now. A plain array needs none. */
function* telling({ log, step }: Cursor): Generator<[string, unknown]> {
  const size = Math.min(log.heap.sizeAt(step), MAX_OBJECTS_TOLD);
  const sorted = [...findingsOf(log)].sort(([a], [b]) => a.localeCompare(b));
  for (const [question, answer] of sorted) {
    const [, subject, ids = ""] = /^(kinds|pegs) ([\d,]+)/.exec(question) ?? [];
    const isBorn = ids.split(",").every((id) => Number(id) < size);
    const isUsual = subject === "kinds" ? (answer as Kind[])[0] === "strip" : !answer;
    if (subject && isBorn && !isUsual) yield [question, answer];
    else if (question.startsWith("has data") && answer) yield [question, answer];
    else if (question === "printed towers" && answer)
      yield ["towers", towersStart(answer as PrintedTowers)];
  }
}

const towersStart = ({ call, source }: PrintedTowers) => ({ call, source });
