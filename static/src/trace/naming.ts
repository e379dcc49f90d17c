/** What a program's code would call an object, or a place in one. */

import type { Cursor } from "./cursor";
import type { Reference, Value } from "./events";
import type { HeapObject } from "./heap";
import { spell } from "./spelling";
import { isReference } from "./values";
import { globalsAt, type Variable, variablesAt } from "./variables";

const MAX_FRAMES_SEARCHED = 20;
const MAX_ITEMS_SEARCHED = 64;
const ROOM = 32;

export function placeIn(
  { listing }: Cursor,
  object: HeapObject,
  name: string,
  at: number,
  text: (value: Value) => string,
): string {
  if (object.shape === "variable") return name;
  // In C, a struct that has no name of its own is reached through a pointer or an array.
  const isPointed = listing.language === "c" && !object.name && /^\w+$/.test(name);
  if (object.shape === "record") return `${name}${isPointed ? "->" : "."}${object.at(at - 1)}`;
  return `${name}[${object.shape === "dict" ? text(object.at(at - 1)) : at}]`;
}

/** What the nearest code calls an object: a variable, or one step from a variable. */
export function nameOf(cursor: Cursor, object: HeapObject): string | null {
  if (object.name) return object.name;
  const depth = cursor.stack.length;
  const frames = Array.from(
    { length: Math.min(depth, MAX_FRAMES_SEARCHED) },
    (_, down) => depth - 1 - down,
  );
  const [present = [], ...waiting] = frames.map((level) => variablesAt(cursor, level));
  // A name that a nearer variable has would be read as that one.
  const taken = new Set<string>();
  for (const scope of [present, globalsAt(cursor), ...waiting]) {
    const name = nameAmong(
      cursor,
      scope.filter((each) => !taken.has(each.name)),
      object.id,
    );
    if (name) return name;
    for (const each of scope) taken.add(each.name);
  }
  return null;
}

function nameAmong(cursor: Cursor, variables: Variable[], id: number): string | undefined {
  // A C pointer to an array's first item names the array. A reference to a vector's does not.
  const isWhole = ({ at }: Reference) =>
    at === undefined || (at === 0 && cursor.log.heap.typeOf(id) === null);
  const isIt = (value: Value) => isReference(value) && value.ref === id && isWhole(value);
  const holder = variables.find(({ value, home }) => home === id || isIt(value));
  if (holder) return holder.name;
  const text = (value: Value) => spell(cursor, value, cursor.step, ROOM);
  for (const { name, value } of variables) {
    const outer =
      isReference(value) && !value.at && cursor.log.heap.objectAt(value.ref, cursor.step);
    if (!outer || outer.shape === "set") continue;
    for (let at = 0; at < Math.min(outer.length, MAX_ITEMS_SEARCHED); at++) {
      if (isIt(outer.at(at))) return placeIn(cursor, outer, name, at, text);
    }
  }
  return undefined;
}
