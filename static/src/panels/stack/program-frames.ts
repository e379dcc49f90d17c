/** What the cards of a program's stack say. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Exit, ListedFunction, Reference, Value } from "../../trace/events";
import { EXIT_MARKS, exitLabel, exitValue } from "../../trace/exits";
import { calleeOf, presentLine, returnedCall, shortTitleOf } from "../../trace/frames";
import { entriesOf, type HeapObject } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { NONE } from "../../trace/log";
import { nameOf } from "../../trace/naming";
import { frameLabel } from "../../trace/positions";
import { isContainer, referredBy, spell } from "../../trace/spelling";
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
  /** In C++, whether it is another name for something, or the call's own copy of an argument. */
  passing?: "reference" | "copy";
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
/** For the word before a mark. */
const PASSING_ROOM = 10;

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
    variables: variablesAt(cursor, level).map((each) =>
      shownIn(cursor, calleeOf(cursor, call), each, room),
    ),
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

function shownIn(
  cursor: Cursor,
  callee: ListedFunction | undefined,
  variable: Variable,
  room: number,
): ShownVariable {
  const { name, value, home } = variable;
  const isCopy = callee?.copies?.includes(name);
  if (!isCopy && !callee?.references?.includes(name)) return shown(cursor, variable, room);
  const id = home ?? (isReference(value) ? value.ref : null);
  const object = id === null ? null : cursor.log.heap.objectAt(id, cursor.step);
  const left = room - PASSING_ROOM;
  const mark = object ? identityMark(cursor, object.id) : "";
  if (isCopy) return { ...shown(cursor, variable, left), sign: "=", mark, passing: "copy" };
  const text = object
    ? referent(cursor, variable, object, left)
    : spell(cursor, value, cursor.step);
  return { name, sign: "→", text, mark, passing: "reference" };
}

/** What a C++ reference refers to, and then its value. */
function referent(cursor: Cursor, variable: Variable, object: HeapObject, room: number): string {
  const { name, value, home } = variable;
  const left = Math.max(room - name.length, MIN_VALUE_ROOM);
  const spelled = (each: Value) => spell(cursor, each, cursor.step, left);
  if (object.isFreed) return t("freed memory");
  if (object.text !== null) return object.text === name ? t("a board") : object.text;
  if (home !== null || !isReference(value) || value.at === undefined)
    return (object.name ? `${object.name}: ` : "") + spelled(value);
  const { at } = value;
  const place =
    typeof at === "string"
      ? `${object.name ?? spelled({ ref: object.id })}.${at}`
      : `${nameOf(cursor, object) ?? ""}[${at}]`;
  return `${place}: ${spelled(referredBy(cursor, value, cursor.step))}`;
}

function shown(cursor: Cursor, { name, value, home }: Variable, room: number): ShownVariable {
  const object = isReference(value) && cursor.log.heap.objectAt(value.ref, cursor.step);
  const mark = markOf(cursor, value) || (home === null ? "" : identityMark(cursor, home));
  const left = Math.max(room - name.length - mark.length - 2, MIN_VALUE_ROOM);
  // C's own array or struct has the variable's name. Any other is reached through a pointer.
  const isPointer =
    object &&
    cursor.listing.language === "c" &&
    (value.at !== undefined || (object.name !== name && !isContainer(cursor, object)));
  // A board is spelled as its name, which would only say the variable's own again.
  if (object && object.text === name) return { name, sign: "=", text: t("a board"), mark };
  return isPointer
    ? { name, sign: "→", text: target(cursor, value, object, left), mark }
    : { name, sign: "=", text: spell(cursor, value, cursor.step, left), mark };
}

function markOf(cursor: Cursor, value: Value): string {
  const object = isReference(value) && cursor.log.heap.objectAt(value.ref, cursor.step);
  // A C++ board may be copied, so it keeps its mark.
  return object && (object.text === null || isContainer(cursor, object))
    ? identityMark(cursor, object.id)
    : "";
}

/** What a C pointer points at. */
function target(cursor: Cursor, pointer: Reference, object: HeapObject, room: number): string {
  const { at, ref } = pointer;
  const { shape } = object;
  const name = isContainer(cursor, object) ? nameOf(cursor, object) : object.name;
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
  return at || isContainer(cursor, object)
    ? `${name ?? ""}[${at}]: ${spelled(object.at(at))}`
    : spelled({ ref });
}
