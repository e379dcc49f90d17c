/** What the cards of a program's stack say. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Exit, Reference, Value } from "../../trace/events";
import { EXIT_MARKS, exitLabel, exitValue } from "../../trace/exits";
import { presentLine, returnedCall, shortTitleOf } from "../../trace/frames";
import { entriesOf, type HeapObject } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { NONE } from "../../trace/log";
import { frameLabel } from "../../trace/positions";
import { spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { globalsAt, type Variable, variablesAt } from "../../trace/variables";
import { type WaitingWork, workWaitingFor } from "../../trace/waiting";

export interface ShownVariable {
  name: string;
  /** "=", or an arrow for a pointer. */
  sign: string;
  text: string;
  /** The identity mark of the object that it holds or points into. */
  mark: string;
  /** Whether another variable on show has the same mark. */
  isShared?: boolean;
}

export interface ProgramFrame {
  call: number;
  look: "now" | "waiting" | "left" | "repeats" | "globals";
  title: string;
  where: string;
  /** What stands for `where` if that does not fit beside the title. */
  shortWhere?: string;
  exit?: Exit;
  /** `filling` is the value that has just come back for the hole. */
  work?: WaitingWork & { filling: string | null };
  variables: ShownVariable[];
  /** How many more variables it has. */
  hidden?: number;
}

/** Enough for eight numbers of two digits, though a narrow card must wrap them. */
const MIN_VALUE_ROOM = 32;

/** `room` is how many characters a value may take. */
export function openFrame(cursor: Cursor, level: number, room: number): ProgramFrame {
  const { log, stack, listing } = cursor;
  const [call = NONE, callee] = [stack[level], stack[level + 1]];
  const isTop = callee === undefined;
  const returned = isTop ? returnedCall(cursor) : NONE;
  const hasValue = returned !== NONE && log.exit(cursor.event) !== "raise";
  const work = workWaitingFor(cursor, callee ?? (hasValue ? returned : NONE));
  const filling = hasValue ? spell(cursor, log.value(cursor.event), cursor.step, room) : null;
  const line = isTop ? presentLine(cursor) : log.line(callee);
  return {
    call,
    look: isTop ? "now" : "waiting",
    title: shortTitleOf(cursor, call),
    where: frameLabel(listing, line, isTop),
    ...((listing.files?.length ?? 0) < 2 && { shortWhere: t("line {line}", { line }) }),
    ...(work && { work: { ...work, filling } }),
    variables: variablesAt(cursor, level).map((each) => shown(cursor, each, room)),
  };
}

export function leavingFrame(cursor: Cursor): ProgramFrame | null {
  const call = returnedCall(cursor);
  if (call === NONE) return null;
  const [exit, label] = [cursor.log.exit(cursor.event), exitLabel(cursor, cursor.event)];
  const value = cursor.log.value(cursor.event);
  const mark = exitValue(cursor, cursor.event) && markOf(cursor, value);
  const where = [exit !== "return" && EXIT_MARKS[exit].symbol, label, mark]
    .filter(Boolean)
    .join(" ");
  return { call, look: "left", title: shortTitleOf(cursor, call), where, exit, variables: [] };
}

export function globalsFrame(cursor: Cursor, room: number): ProgramFrame | null {
  const variables = globalsAt(cursor).map((each) => shown(cursor, each, room));
  if (!variables.length) return null;
  return { call: NONE, look: "globals", title: t("Globals"), where: "", variables };
}

export function markShared(frames: ProgramFrame[]): void {
  const variables = frames.flatMap((frame) => frame.variables).filter(({ mark }) => mark);
  const counts = new Map<string, number>();
  for (const { mark } of variables) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  for (const variable of variables) variable.isShared = (counts.get(variable.mark) ?? 0) > 1;
}

function shown(cursor: Cursor, { name, value, home }: Variable, room: number): ShownVariable {
  const object = isReference(value) && cursor.log.heap.objectAt(value.ref, cursor.step);
  const mark = markOf(cursor, value) || (home === null ? "" : identityMark(cursor, home));
  const left = Math.max(room - name.length - mark.length - 2, MIN_VALUE_ROOM);
  // C's own array or struct has the variable's name. Any other is reached through a pointer.
  const isPointer =
    object && cursor.listing.language === "c" && (value.at !== undefined || object.name !== name);
  // A board is spelled as its name, which would only say the variable's own again.
  if (object && object.text === name) return { name, sign: "=", text: t("a board"), mark };
  return isPointer
    ? { name, sign: "→", text: target(cursor, value, object, left), mark }
    : { name, sign: "=", text: spell(cursor, value, cursor.step, left), mark };
}

function markOf(cursor: Cursor, value: Value): string {
  const object = isReference(value) && cursor.log.heap.objectAt(value.ref, cursor.step);
  return object && object.text === null ? identityMark(cursor, object.id) : "";
}

/** What a C pointer points at. */
function target(cursor: Cursor, pointer: Reference, object: HeapObject, room: number): string {
  const { at, ref } = pointer;
  const { name, shape } = object;
  const spelled = (value: Value) => spell(cursor, value, cursor.step, room);
  if (object.isFreed) return t("freed memory");
  if (at === undefined || object.text !== null) return spelled(pointer);
  if (typeof at === "string") {
    const field = entriesOf(object).find(([key]) => key === at);
    return `${name ?? spelled({ ref })}.${at}: ${spelled(field?.[1] ?? null)}`;
  }
  if (at < 0 || at >= object.length) return `${name ?? ""}[${at}]`;
  if (shape === "variable") return (name ? `${name}: ` : "") + spelled(object.at(0));
  if (shape === "string") return spelled(pointer);
  return at ? `${name ?? ""}[${at}]: ${spelled(object.at(at))}` : spelled({ ref });
}
