/** How a call's arguments and result are written on paper, where nothing can be clicked to see more. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Reference, Value } from "../../trace/events";
import { calleeOf } from "../../trace/frames";
import { itemsOf } from "../../trace/heap";
import { NONE } from "../../trace/log";
import { spell, spellArgument } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { globalHolding } from "../../trace/variables";
import { argsOf, selfOf } from "../questions/calls";
import type { SheetCall, SheetCalls } from "./calls";

const VALUE_ROOM = 60;
/** An array that is longer is not written out again for every call. */
const MAX_ARRAY_ITEMS = 12;
const MAX_YIELDS = 12;

export class Wording {
  /** The objects that every call of a function is given, with the names that they go by. */
  readonly names = new Map<number, string>();
  /** A short array that the calls change in place, and leave changed. */
  readonly changed: { id: number; name: string } | null;
  /** Whether a method is called on different objects, which then tell its calls apart. */
  readonly hasSelves: boolean;

  constructor(
    private readonly cursor: Cursor,
    private readonly followed: SheetCalls,
  ) {
    const { calls } = followed;
    this.hasSelves =
      new Set(calls.flatMap((call) => selfOf(cursor.log, call.index)?.ref ?? [])).size > 1;
    const changed: { id: number; name: string }[] = [];
    for (const call of calls) {
      const alike = calls.filter((other) => this.nameOf(other) === this.nameOf(call));
      for (const [place, value] of this.argumentsOf(call).entries()) {
        if (!isReference(value) || this.names.has(value.ref)) continue;
        if (this.isReferredItem(call, value, place)) continue;
        const isShared = alike.length > 1 && alike.every((other) => this.isGiven(other, value));
        const isChanged = this.isShort(value) && calls.some((each) => this.changes(each, value));
        const name = this.variableFor(call, value, place);
        // A list that each call changes and puts back, as a path is, is what tells the calls apart.
        if (isShared && (isChanged || !this.isPutBack(value))) this.names.set(value.ref, name);
        const isInAll = isShared || alike.length === 1;
        if (isChanged && isInAll && call === calls[0]) changed.push({ id: value.ref, name });
      }
    }
    // One of several, as of Hanoi's pegs, would tell little.
    this.changed = changed.length === 1 ? (changed[0] ?? null) : null;
  }

  nameOf({ index }: SheetCall): string {
    return calleeOf(this.cursor, index)?.name ?? "";
  }

  args(call: SheetCall): string[] {
    return this.argumentsOf(call).map((value, place) => {
      const text = spellArgument(this.cursor, call.index, place, VALUE_ROOM);
      if (
        !isReference(value) ||
        value.at ||
        this.isReferredItem(call, value, place) ||
        text.startsWith("&")
      )
        return text;
      const name = this.names.get(value.ref);
      return name ?? (this.isPath(value) ? this.contents(value.ref, call.index) : text);
    });
  }

  title(call: SheetCall): string {
    const self = this.hasSelves ? selfOf(this.cursor.log, call.index) : null;
    const owner = self ? `${this.contents(self.ref, self.step)}.` : "";
    return `${owner}${this.nameOf(call)}(${this.args(call).join(", ")})`;
  }

  /** Whether the call is over by where the sheet stops, so that its result can be asked. */
  isOver(call: SheetCall): boolean {
    const { isWhole, horizon } = this.followed;
    const closing = this.closingOf(call);
    return (
      isWhole ||
      (closing !== NONE && closing < horizon && this.cursor.log.exit(closing) !== "yield")
    );
  }

  /** Whether there is more to say of its end than that it returned. */
  hasResult(call: SheetCall): boolean {
    const { log } = this.cursor;
    const closing = this.closingOf(call);
    if (closing === NONE || call.visits.length > 1) return true;
    return log.exit(closing) !== "return" || log.value(closing) !== null;
  }

  /** `isBrief` leaves out that a value came from the cache, which a tree shows by its shape. */
  result(call: SheetCall, isBrief = false): string {
    const { cursor } = this;
    const { log } = cursor;
    const spelled = (closing: number) => spell(cursor, log.value(closing), closing, VALUE_ROOM);
    const closing = this.closingOf(call);
    const yields = call.visits
      .map((visit) => log.returnOf(visit))
      .filter((each) => each !== NONE && log.exit(each) === "yield");
    const values = yields.slice(0, MAX_YIELDS).map(spelled);
    if (yields.length > MAX_YIELDS) values.push("…");
    const parts = yields.length ? [t("yields {values}", { values: values.join(", ") })] : [];
    const exit = closing === NONE ? null : log.exit(closing);
    if (call.visits.at(-1) === this.followed.failedCall) parts.push(t("stops with an error"));
    else if (!exit) parts.push(t("never returns"));
    else if (exit === "raise")
      parts.push(t("raises {name}", { name: spelled(closing).replace(/[(].*/s, "") }));
    else if (exit === "cache" && !isBrief)
      parts.push(t("{value} from the cache", { value: spelled(closing) }));
    else if (exit !== "yield" && log.value(closing) !== null) parts.push(spelled(closing));
    return parts.join("; ") || (cursor.listing.language === "c" ? t("nothing") : "None");
  }

  /** The changed array, as a call leaves it. */
  after(call: SheetCall): string {
    const closing = this.closingOf(call);
    const step = closing === NONE ? this.cursor.log.length : closing;
    return this.changed ? this.contents(this.changed.id, step) : "";
  }

  /** How one of the program's own objects is written. Only the first call's is no answer. */
  objectExample(): string | null {
    const { log } = this.cursor;
    const isObject = (value: Value): value is Reference =>
      isReference(value) &&
      value.at === undefined &&
      log.heap.shapeOf(value.ref) === "record" &&
      !this.names.has(value.ref);
    for (const [at, call] of this.followed.calls.entries()) {
      const given = this.argumentsOf(call).find(isObject);
      if (given && at === 0) return this.contents(given.ref, call.index);
      const object =
        given ?? (this.closingOf(call) === NONE ? null : log.value(this.closingOf(call)));
      if (isObject(object)) return `${log.heap.typeOf(object.ref) ?? ""}(…)`;
    }
    return null;
  }

  private contents(ref: number, step: number): string {
    return spell(this.cursor, { ref }, step, VALUE_ROOM);
  }

  private argumentsOf({ index }: SheetCall): Value[] {
    return argsOf(this.cursor.log, index);
  }

  private closingOf({ visits }: SheetCall): number {
    return this.cursor.log.returnOf(visits.at(-1) ?? 0);
  }

  /** Whether it is a C++ reference to one value, which is written as that value. */
  private isReferredItem({ index }: SheetCall, { ref, at }: Reference, place: number): boolean {
    const { params = [], references = [] } = calleeOf(this.cursor, index) ?? {};
    const isOneValue = at !== undefined || this.cursor.log.heap.shapeOf(ref) === "variable";
    return isOneValue && references.includes(params[place] ?? "");
  }

  private isGiven(call: SheetCall, { ref, at }: Reference): boolean {
    return this.argumentsOf(call).some(
      (arg) => isReference(arg) && arg.ref === ref && !arg.at && !at,
    );
  }

  private variableFor({ index }: SheetCall, value: Reference, place: number): string {
    const { log } = this.cursor;
    const { name } = log.heap.detailOf(value.ref);
    const shape = log.heap.shapeOf(value.ref);
    const { params = [], references = [], copies = [] } = calleeOf(this.cursor, index) ?? {};
    const param = params[place] ?? "…";
    const isPointer = !references.includes(param) && !copies.includes(param);
    const isAddress = isPointer && shape === (value.at !== undefined ? "variable" : "record");
    if (name && this.cursor.listing.language === "c") return isAddress ? `&${name}` : name;
    return globalHolding(log, { ref: value.ref }, index) ?? param;
  }

  /** Whether it is a flat array that is no memo, and fits in a cell of the table at every call. */
  private isShort({ ref }: Reference): boolean {
    const { heap } = this.cursor.log;
    const steps = [...this.followed.calls.map(({ index }) => index), this.followed.horizon];
    return steps.every((step) => {
      const object = heap.objectAt(ref, step);
      if (!object) return true;
      const isArray = (object.shape === "list" || object.shape === "string") && !object.use;
      if (!isArray || object.text !== null || object.length > MAX_ARRAY_ITEMS) return false;
      return !itemsOf(object).some(isReference);
    });
  }

  private changes(call: SheetCall, { ref }: Reference): boolean {
    const closing = this.closingOf(call);
    if (closing === NONE || this.cursor.log.heap.birthOf(ref) > call.index) return false;
    return this.contents(ref, call.index) !== this.contents(ref, closing);
  }

  private isPutBack(value: Reference): boolean {
    const { calls } = this.followed;
    const stateAt = ({ index }: SheetCall) => this.contents(value.ref, index);
    return this.isShort(value) && new Set(calls.map(stateAt)).size > 1;
  }

  /** C would spell such an array by its name. */
  private isPath(value: Reference): boolean {
    return (
      value.at === 0 &&
      this.followed.calls.filter((call) => this.isGiven(call, value)).length > 1 &&
      this.isPutBack(value)
    );
  }
}
