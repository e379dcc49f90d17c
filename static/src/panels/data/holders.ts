/** Which objects the variables hold at a moment, and under what names. */

import { t } from "../../base/i18n";
import type { Value } from "../../trace/events";
import { entriesOf, type HeapObject } from "../../trace/heap";
import { identityMark } from "../../trace/identity";
import { NONE } from "../../trace/log";
import { isReference } from "../../trace/values";
import { isSame } from "./changes";
import { argsOf, calleeAt, type Moment, objectOf, type Scope, type Standing } from "./moment";
import { speciesOf } from "./species";

export interface Holder {
  /** Empty for a value that waits in an expression, or has just been returned. */
  name: string;
  scope: Scope;
  standing: Standing;
}

export interface Held {
  object: HeapObject;
  /** The globals first, and the present call last. */
  holders: Holder[];
}

const MAX_FIELDS = 16;
const MAX_PATH_LENGTH = 2;
const MAX_DECLARED = 8;
const MAX_NAMES = 3;

/** In the order first held, so that what lasts longest comes first. */
export function heldAt(moment: Moment): Held[] {
  const { log, step, scopes, stack, returned } = moment;
  const all = new Map<number, Held>();
  const hold = (value: Value, name: string, scope: Scope, standing = scope.standing, depth = 0) => {
    const object = objectOf(moment, value, step);
    if (!object || object.text !== null || object.shape === "variable") return;
    const held = all.get(object.id) ?? { object, holders: [] };
    all.set(object.id, held);
    // A pointer into the middle of an array is a marker on it, and no name for it.
    const isPlace = isReference(value) && (value.at || (value.at === 0 && object.type));
    held.holders.push({ name: isPlace ? "" : name, scope, standing });
    if (object.shape !== "record" || depth === MAX_PATH_LENGTH) return;
    if (object.isFreed || speciesOf(moment, object)) return;
    for (const [field, inner] of entriesOf(object, MAX_FIELDS)) {
      hold(inner, name && `${name}.${field}`, scope, standing, depth + 1);
    }
  };
  for (const scope of scopes) {
    for (const [name, value] of scope.variables) hold(value, name, scope);
    if (scope.call === NONE) {
      for (const id of log.heap.declared.slice(0, MAX_DECLARED)) {
        const { name, use } = log.heap.detailOf(id);
        if (name && use === "memo" && !all.has(id)) hold({ ref: id }, name, scope);
      }
      continue;
    }
    const callee =
      scope.standing === "now" ? returned : (stack[stack.indexOf(scope.call) + 1] ?? NONE);
    const wait = callee === NONE ? NONE : log.waitOf(callee);
    for (const value of wait === NONE ? [] : log.known(wait)) {
      if (isReference(value) && !all.has(value.ref)) hold(value, "", scope);
    }
  }
  const [caller] = scopes.slice(-1);
  if (returned === NONE || !caller) return [...all.values()];
  // A slice stays for one more step, so that what a call was given is seen beside what it gave.
  const value = log.value(moment.event);
  for (const [param, arg] of argsOf(moment, returned).entries()) {
    if (
      !isReference(arg) ||
      all.has(arg.ref) ||
      !log.heap.detailOf(arg.ref).from ||
      isSame(arg, value)
    )
      continue;
    hold(arg, calleeAt(moment, returned)?.params[param] ?? "", caller, "returned");
  }
  hold(value, "", caller, "returned");
  return [...all.values()];
}

/** That of its last holder. */
export const standingOf = ({ holders }: Held): Standing => holders.at(-1)?.standing ?? "global";

export function namesOf(holders: Holder[], max = MAX_NAMES): string[] {
  const names = [...new Set(holders.map(({ name }) => name).filter(Boolean))];
  return names.length > max ? [...names.slice(0, max - 1), names.at(-1) ?? ""] : names;
}

/** Its variables, and the mark that it also has in the stack. */
export function titleOf(moment: Moment, held: Held, max = MAX_NAMES): string {
  const names = namesOf(held.holders, max).join(", ");
  const stand = standingOf(held) === "returned" ? t("returned") : (held.object.name ?? "");
  return `${names || stand} ${identityMark(moment, held.object.id)}`.trim();
}

/** The variable that first holds it. A view is known by this, so it outlasts any one object. */
export function keyOf({ holders: [first] }: Held): string {
  return `${first?.scope.callee?.name ?? ""}:${first?.name ?? ""}`;
}
