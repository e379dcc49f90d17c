/** The first difference and the summary, in words. */

import { grouped, joinSentences, t } from "../../../base/i18n";
import type { Cursor } from "../../../trace/cursor";
import { exitValue } from "../../../trace/exits";
import { titleOf } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { type Both, eachOf, SIDE_NAMES } from "./config";
import { mainCallsOf } from "./main-calls";
import type { Difference, Pairing, Unlike } from "./pairing";
import type { Action } from "./stops";
import { likeness } from "./values";

const MAX_RESULT_ITEMS = 20_000;
const MAX_RESULTS_COMPARED = 1000;
const EXCERPT_LENGTH = 36;

export function differenceText({ runs }: Pairing, { unlike, actions }: Difference): string {
  const headlines: Record<Unlike, string> = {
    function: t("another function is called."),
    arguments: t("the arguments."),
    result: t("the result of a call."),
    cache: t("a cache hit."),
    output: t("the output."),
    drawing: t("the drawing."),
    ending: t("how they end."),
    action: t("what they do next."),
  };
  const from = firstUnlikeLetter(eachOf(actions, (action) => action?.text ?? ""));
  const [a, b] = eachOf(runs, (run, side) => clauseFor(run, actions[side], from));
  const what = headlines[unlike];
  return t("**First difference: {what}** In A, {a}. In B, {b}.", { what, a, b });
}

function firstUnlikeLetter([first, second]: Both<string>): number {
  let place = 0;
  while (place < first.length && first[place] === second[place]) place++;
  return place;
}

/** A long line is shown around the place where it differs. */
function excerpt(text: string, place: number): string {
  const start = place < EXCERPT_LENGTH - 6 ? 0 : place - EXCERPT_LENGTH / 2;
  const end = start + EXCERPT_LENGTH;
  const part = text.slice(start, end).replace("\n", "↵");
  return `"${start ? "…" : ""}${part}${end < text.length ? "…" : ""}"`;
}

function clauseFor(run: Cursor, action: Action | null, unlikeLetter: number): string {
  if (!action) return t("the work goes on without a call");
  const { log } = run;
  const { kind, event, text } = action;
  if (kind === "exit") return exitClause(run, event);
  if (kind === "print")
    return t("the program prints {text}", { text: excerpt(text, unlikeLetter) });
  if (kind === "draw") return t("the turtle draws");
  if (kind === "end") return endClause(run);
  const [caller, call] = [log.owner(event), titleOf(run, event)];
  if (log.resumedFrom(event) !== NONE) return t("{call} is resumed", { call });
  return caller === NONE || log.kind(caller) !== "visit"
    ? t("the program calls {call}", { call })
    : t("{caller} calls {call}", { caller: titleOf(run, caller), call });
}

function exitClause(run: Cursor, closing: number): string {
  const facts = { call: titleOf(run, run.log.owner(closing)), value: exitValue(run, closing) };
  switch (run.log.exit(closing)) {
    case "raise":
      return t("{call} raises {value}", facts);
    case "yield":
      return t("{call} yields {value}", facts);
    case "cache":
      return t("{call} finds {value} in the cache", facts);
    default:
      return facts.value ? t("{call} returns {value}", facts) : t("{call} returns nothing", facts);
  }
}

function endClause({ log }: Cursor): string {
  const { status, exit_code: code } = log.ending ?? {};
  if (status === "error") return t("the program stops with an error");
  if (status === "depth-limit") return t("the stack overflows");
  if (status === "step-limit") return t("the run is cut off at the limit on steps");
  if (status === "stopped") return t("the program waits for input");
  return code ? t("the program ends with exit code {code}", { code }) : t("the program ends");
}

/** Two lines: what came of the runs, and what they cost. */
export function summaryOf(pairing: Pairing): Both<string> {
  const { runs, totals, difference } = pairing;
  const isDone = eachOf(runs, ({ log }) => log.ending?.status === "done");
  const isWhole = isDone.every(Boolean);
  const endings = eachOf(runs, (run, side) =>
    isDone[side]
      ? ""
      : t("**{name} did not finish:** {why}.", { name: SIDE_NAMES[side], why: endClause(run) }),
  );
  const outcome = [...endings, resultText(runs), outputText(pairing, isWhole)];
  const count = (name: "calls" | "depth") => {
    const [a, b] = eachOf(totals, (each, side) =>
      isDone[side] ? grouped(each[name]) : t("{count} so far", { count: grouped(each[name]) }),
    );
    return { a, b };
  };
  const cost = [
    t("Calls: **{a}** in A, **{b}** in B.", count("calls")),
    t("Greatest depth: **{a}** in A, **{b}** in B.", count("depth")),
    difference ? "" : t("No difference was found along the way."),
  ];
  return eachOf([outcome, cost], (sentences) => joinSentences(sentences));
}

function outputText({ totals: [a, b] }: Pairing, isWhole: boolean): string {
  if (!a.output && !b.output) return isWhole ? t("Neither prints anything.") : "";
  if (a.output === b.output) return isWhole ? t("**Same output.**") : t("Same output so far.");
  return isWhole ? t("**Different output.**") : t("Different output so far.");
}

/** Where both make as many calls, it tells of the first two whose results differ, or else the last. */
function resultText(runs: Both<Cursor>): string {
  const closings = eachOf(runs, (run) =>
    (mainCallsOf(run)?.all ?? []).map((call) => run.log.returnOf(call)),
  );
  const count = closings[0].length === closings[1].length ? closings[0].length : 1;
  let [text, isSure] = ["", count <= MAX_RESULTS_COMPARED];
  for (let back = Math.min(count, MAX_RESULTS_COMPARED); back > 0; back--) {
    const steps = eachOf(closings, (each) => each.at(-back) ?? NONE);
    const isValue = (run: Cursor, side: 0 | 1) =>
      steps[side] !== NONE && ["return", "cache"].includes(run.log.exit(steps[side]));
    if (!eachOf(runs, isValue).every(Boolean)) return "";
    const at = eachOf(runs, (run, side) => {
      const step = steps[side];
      return { run, step, value: run.log.value(step) };
    });
    const found = likeness(...at, MAX_RESULT_ITEMS);
    const [a, b] = eachOf(runs, (run, side) => exitClause(run, steps[side]));
    if (found === "different") return t("**Different results.** In A, {a}. In B, {b}.", { a, b });
    const value = exitValue(runs[0], steps[0]);
    isSure &&= found === "same";
    if (!isSure) text = t("The results are alike as far as they could be compared.");
    else if (!value) text = t("Neither returns a value.");
    else if (closings.every(({ length }) => length === 1))
      text = t("**Same result:** {value}.", { value });
    else text = t("**Same result** of the last call: {value}.", { value });
  }
  return text;
}
