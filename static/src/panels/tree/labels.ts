/** What a node says, from the whole call down to the little that tells it from its neighbours. */

import { t } from "../../base/i18n";
import type { Value } from "../../trace/events";
import { EXIT_MARKS, exitValue } from "../../trace/exits";
import { calleeOf } from "../../trace/frames";
import { type Log, NONE } from "../../trace/log";
import { spellArgument } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import type { ProgramCalls } from "./program-calls";

/** Each leaves out what the one before does, and one thing more. */
export const WORDINGS = [
  "whole",
  "no-items",
  "no-name",
  "no-shared",
  "no-spaces",
  "no-brackets",
] as const;
export type Wording = (typeof WORDINGS)[number];

export interface Label {
  title: string[];
  /** What the call comes to in the end. The node keeps room for it from the start. */
  result: string[];
}

export const RESUMED = "↻";
const VALUE_ROOM = 56;
const MAX_CHANGES_READ = 32;
/** Where a line may end: after an item, or within one that is very long. */
const PIECES = /.[^, ]{0,25}[, ]*/gu;
const EXCEPTION = /^[\w.]+(?=:|$)/;
const FLAT_LIST = /^[[{]([^[\]{}()'"]+)[\]}]$/;

const leavesOut = (wording: Wording, part: Wording): boolean =>
  WORDINGS.indexOf(wording) >= WORDINGS.indexOf(part);

/** A line of more than `columns` characters is broken, between arguments if that is enough. */
export function labelOf(
  calls: ProgramCalls,
  call: number,
  wording: Wording,
  columns: number,
): Label {
  const { cursor, log } = calls;
  const { name = "", params = [] } = calleeOf(cursor, call) ?? {};
  const isUsual = log.subject(call) === calls.usualFunction;
  const args = (log.args(call) as Value[]).flatMap((value, place) => {
    const text = tightened(spellArgument(cursor, call, place, VALUE_ROOM), wording);
    // An item's address, as in swap(&s[0], &s[1]), says what a helper works on.
    const isAddress = !isUsual && text.startsWith("&");
    if (isAddress || !leavesOut(wording, "no-items") || !isShared(calls, call, value)) return text;
    // The key says what is left out of the usual function's calls, and of no other's.
    return isUsual && leavesOut(wording, "no-shared") ? [] : (params[place] ?? "…");
  });
  const mark = log.resumedFrom(call) === NONE ? "" : `${RESUMED} `;
  const comma = wording === "no-spaces" ? "," : ", ";
  const list = args.map((arg, place) => (place < args.length - 1 ? arg + comma : arg));
  const result = broken([resultOf(calls, call, wording)], columns);
  if (!leavesOut(wording, "no-name"))
    return {
      title: broken([`${mark}${name}(`, ...list.slice(0, -1), `${list.at(-1) ?? ""})`], columns),
      result,
    };
  const title =
    isUsual && args.length > 0
      ? broken([mark, ...list], columns)
      : [mark + name, ...broken(list, columns)];
  return { title, result };
}

function resultOf(
  { cursor, log, failedCall }: ProgramCalls,
  call: number,
  wording: Wording,
): string {
  if (call === failedCall) {
    const name = cursor.listing.language !== "c" && EXCEPTION.exec(log.ending?.error ?? "")?.[0];
    return `${EXIT_MARKS.raise.symbol} ${name || t("error")}`;
  }
  const closing = log.returnOf(call);
  if (closing === NONE) return "";
  const exit = log.exit(closing);
  const value = tightened(exitValue(cursor, closing, VALUE_ROOM), wording);
  if (exit === "return" && (!value || leavesOut(wording, "no-shared"))) return value;
  const isBrief = exit === "raise" && wording !== "whole";
  return `${EXIT_MARKS[exit].symbol} ${isBrief ? value.split("(")[0] : value}`;
}

/** Text with quotes is left alone, since its spaces and commas are the user's. */
function tightened(text: string, wording: Wording): string {
  if (!leavesOut(wording, "no-spaces") || /['"]/.test(text)) return text;
  const items = wording === "no-brackets" && !text.includes(":") && FLAT_LIST.exec(text)?.[1];
  return items ? items.replaceAll(", ", " ") : text.replaceAll(", ", ",");
}

export function broken(parts: string[], columns: number): string[] {
  const pieces = parts.flatMap((part) =>
    part.trimEnd().length > columns + 1 ? (part.match(PIECES) ?? []) : part,
  );
  const lines: string[] = [];
  for (const piece of pieces.filter(Boolean)) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length && longer.trimEnd().length <= columns) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Whether an argument is an object that the recursion hands on as it is. A list that grows and
 * shrinks is not counted, since it is usually the choices made so far, which tell the calls apart. */
function isShared(calls: ProgramCalls, call: number, value: Value): boolean {
  if (!isReference(value)) return false;
  const { log } = calls;
  const holds = (other: number) =>
    (log.args(other) as Value[]).some(
      (arg) => isReference(arg) && arg.ref === value.ref && arg.at === value.at,
    );
  const handsOn = (from: number, to: number) =>
    from !== NONE && log.subject(from) === log.subject(to) && holds(from) && holds(to);
  const isHandedOn = (at: number) =>
    at !== NONE &&
    (handsOn(calls.callerOf(at), at) ||
      calls
        .under(at)
        .slice(0, 8)
        .some((callee) => handsOn(at, callee)));
  if (!isHandedOn(call) && !isHandedOn(calls.callerOf(call))) return false;
  return log.heap.shapeOf(value.ref) !== "list" || !shrinks(log, value.ref);
}

function shrinks(log: Log, list: number): boolean {
  return log.heap
    .changesOf(list)
    .slice(0, MAX_CHANGES_READ)
    .some((index) => {
      const change = log.kind(index) === "splice" ? log.event(index) : null;
      return change?.[0] === "splice" && change[4] > change[5].length;
    });
}

/** What a reader must be told, for labels of this wording. */
export function keyOf(calls: ProgramCalls, sample: number, wording: Wording): string[] {
  const { cursor, log } = calls;
  const notes: string[] = [];
  if (leavesOut(wording, "no-name") && sample !== NONE) {
    const { name = "", params = [] } = calleeOf(cursor, sample) ?? {};
    const args = log.args(sample) as Value[];
    const isLeftOut = (place: number) =>
      leavesOut(wording, "no-shared") && isShared(calls, sample, args[place] ?? null);
    const shown = params.map((param, place) => (isLeftOut(place) ? "…" : param));
    if (args.some((_, place) => !isLeftOut(place)))
      notes.push(t("Unnamed calls are {call}", { call: `${name}(${shown.join(", ")})` }));
  }
  if (wording === "no-brackets") notes.push(t("no [ ] around lists"));
  const exits = new Set(log.unusualExits.slice(0, 1000).map((closing) => log.exit(closing)));
  if (exits.has("raise")) notes.push(`${EXIT_MARKS.raise.symbol} ${t("raised")}`);
  if (exits.has("yield"))
    notes.push(`${EXIT_MARKS.yield.symbol} ${t("yielded")}`, `${RESUMED} ${t("resumed")}`);
  if (exits.has("cache")) notes.push(`${EXIT_MARKS.cache.symbol} ${t("from the cache")}`);
  return notes;
}
