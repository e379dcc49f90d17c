/** The call to plot: the program's own, with `n` for its number or for the length of its data. */

import { calleesOf } from "../../../trace/calls";
import type { Cursor } from "../../../trace/cursor";
import type { Value } from "../../../trace/events";
import { calleeOf } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { spellArgument } from "../../../trace/spelling";
import { isReference } from "../../../trace/values";
import type { Both } from "./config";
import { MAX_CALL_LENGTH, MAX_N, type Plan } from "./link";
import { mainCallsOf } from "./main-calls";

const USUAL_LAST_N = 15;
const SOUGHT = /^(target|key|x|value|goal|wanted|item)$/;

interface Proposal {
  call: string;
  /** What n was in the run. */
  n: number;
}

export function proposedPlan([first, second]: Both<Cursor>): Plan {
  const [a, b] = [proposedCall(first), proposedCall(second)];
  const to = Math.min(Math.max(USUAL_LAST_N, a.n, b.n), MAX_N);
  return { calls: [a.call, b.call], from: 1, to };
}

/** A call that has neither a whole number nor a list comes back as it was, with no `n`. */
export function proposedCall(run: Cursor): Proposal {
  const call = mainCallsOf(run)?.largest;
  if (call === undefined) return { call: "", n: 0 };
  const { log } = run;
  const { name = "", params = [] } = calleeOf(run, call) ?? {};
  const args = log.args(call) as Value[];
  const written = writtenCall(run, call);
  const sized = sizedArguments(run, call, args, params);
  // What is written may name a variable that a loop sets, so a plain value is spelled out.
  const texts = (written?.args ?? args).map((_, place) => {
    const text = written?.args[place];
    const isPlain = place < args.length && !isReference(args[place]);
    return sized.texts.get(place) ?? (text && !isPlain ? text : spellArgument(run, call, place));
  });
  const made = `${written?.callee ?? name}(${texts.join(", ")})`;
  const closing = log.returnOf(call);
  const yields = closing !== NONE && log.exit(closing) === "yield";
  return { call: (yields ? `list(${made})` : made).slice(0, MAX_CALL_LENGTH), n: sized.n };
}

/** The arguments that depend on n, by their places. */
function sizedArguments(run: Cursor, call: number, args: Value[], params: string[]) {
  const texts = new Map<number, string>();
  const isSought = (at: number) => args.length > 1 && SOUGHT.test(params[at] ?? "");
  const data = args.map((value) => dataOf(run, value, call));
  const [place, count] = [data.findIndex(Boolean), args[params.indexOf("n")]];
  const found = data[place];
  if (found && (typeof count !== "number" || count === found.length)) {
    for (const [at, value] of args.entries()) {
      if (isSought(at)) continue;
      if (value === found.length) texts.set(at, "n");
      else if (value === found.length - 1) texts.set(at, "n - 1");
    }
    return { texts: texts.set(place, `${found.maker}(n)`), n: found.length };
  }
  const { log } = run;
  const again = [...calleesOf(log, call, log.length)].find(
    (callee) => log.subject(callee) === log.subject(call),
  );
  const next = again === undefined ? [] : (log.args(again) as Value[]);
  const rank = (at: number) => (params[at] === "n" ? 0 : next[at] !== args[at] ? 1 : 2);
  // An index that starts at 0 or counts up is no size.
  const isSize = (at: number) =>
    Number(args[at]) > 0 && !(Number(next[at]) > Number(args[at])) && !isSought(at);
  const [chosen] = [...args.keys()]
    .filter((at) => Number.isInteger(args[at]) && (params[at] === "n" || isSize(at)))
    .sort((a, b) => rank(a) - rank(b));
  if (chosen !== undefined) texts.set(chosen, "n");
  return { texts, n: chosen === undefined ? 0 : Number(args[chosen]) };
}

/** A list or a string of more than one item, and what makes one like it. */
function dataOf({ log }: Cursor, value: Value, step: number) {
  if (typeof value === "string")
    return /^["']../.test(value.slice(0, -1))
      ? { maker: "letters", length: value.length - 2 }
      : null;
  const object = isReference(value) && log.heap.objectAt(value.ref, step);
  if (!object || object.use === "memo") return null;
  const items = Array.from({ length: object.length }, (_, place) => object.at(place));
  if (object.shape === "string") {
    const end = items.findIndex((item) => typeof item !== "string");
    const length = end < 0 ? items.length : end;
    return length > 1 ? { maker: "letters", length } : null;
  }
  const isFlat = items.every((item) => item !== null && typeof item !== "object");
  if (object.shape !== "list" || !isFlat || new Set(items).size < 2) return null;
  const rises = items.every((item, at) => at === 0 || Number(items[at - 1]) <= Number(item));
  return { maker: rises ? "ascending" : "shuffled", length: items.length };
}

/** The call as the source has it. Null if that is unknown, or is no plain list of arguments. */
function writtenCall({ log, listing }: Cursor, call: number) {
  const wait = log.waitOf(call);
  const span = wait === NONE ? undefined : listing.sites?.[log.site(wait)]?.span;
  if (!span) return null;
  const lines = listing.source.split("\n").slice(span[0] - 1, span[2]);
  const text = lines
    .map((line, at) =>
      [...line].slice(at ? 0 : span[1], at === lines.length - 1 ? span[3] : undefined).join(""),
    )
    .join(" ");
  let [depth, opening, cuts] = [0, 0, [0]];
  for (const { 0: mark, index } of text.matchAll(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[()[\]{},]/g)) {
    if ("([{".includes(mark) && depth++ === 0) [opening, cuts] = [index, [index]];
    else if (")]}".includes(mark) ? --depth === 0 : mark === "," && depth === 1) cuts.push(index);
  }
  const args = cuts.slice(1).map((cut, at) => text.slice((cuts[at] ?? 0) + 1, cut).trim());
  if (!opening || args.some((each) => /^([*]|\w+\s*=[^=])/.test(each))) return null;
  return { callee: text.slice(0, opening), args: args.filter(Boolean) };
}
