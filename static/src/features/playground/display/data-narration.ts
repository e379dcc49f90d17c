/** One sentence for each change to a program's objects. */

import { t } from "../../../base/i18n";
import type { Cursor } from "../../../trace/cursor";
import type { DataEvent, Shape, Value } from "../../../trace/events";
import type { HeapObject } from "../../../trace/heap";
import { spell } from "../../../trace/spelling";
import { isReference } from "../../../trace/values";
import { globalsAt, type Variable, variablesAt } from "../../../trace/variables";

const MAX_FRAMES_SEARCHED = 20;
const MAX_ITEMS_SEARCHED = 64;
const ROOM = 32;

/** Null for an event that has nothing of its own to tell. */
export function narrateData(cursor: Cursor, event: DataEvent): string | null {
  const { log, step } = cursor;
  const [before, after] = [
    log.heap.objectAt(event[2], step - 1),
    log.heap.objectAt(event[2], step),
  ];
  if (!before || !after) return null;
  if (isFunctionCache(after)) return narrateCache(cursor, event, before, after);
  const name = nameOf(cursor, after) ?? spell(cursor, { ref: after.id }, step - 1, ROOM);
  const text = (value: Value) => spell(cursor, value, step, ROOM);
  const place = (at: number, object = after) => placeIn(cursor, object, name, at, text);
  const whole = () => t("{name} is now {value}.", { name, value: text({ ref: after.id }) });
  switch (event[0]) {
    case "free":
      return t("The memory of {name} is freed.", { name });
    case "hit":
      return t("{place} is in the cache already: {value}.", {
        place: place(event[3]),
        value: text(after.at(event[3])),
      });
    case "set": {
      const [at = 0, other = 0] = [event[3][0], event[3][2]].map(Number);
      const item = (object: HeapObject, where: number) =>
        object.shape === "string" && typeof object.at(where) === "string"
          ? `'${object.at(where)}'`
          : text(object.at(where));
      const facts = { place: place(at), old: item(before, at), value: item(after, at) };
      if (event[3].length === 2 || (event[3].length === 4 && at === other)) {
        const wasUnset = before.at(at) === null && cursor.listing.language === "c";
        return wasUnset || facts.old === facts.value
          ? t("{place} is set to {value}.", facts)
          : t("{place} was {old}, and is now {value}.", facts);
      }
      const same = (a: Value, b: Value) => JSON.stringify(a) === JSON.stringify(b);
      const isSwap = same(before.at(at), after.at(other)) && same(before.at(other), after.at(at));
      if (event[3].length > 4 || !isSwap) return whole();
      return t("{place} and {other} swap their values, {old} and {value}.", {
        ...facts,
        other: place(other),
      });
    }
    case "splice": {
      const [, , , start, removed, added] = event;
      const size = after.shape === "dict" || after.shape === "record" ? 2 : 1;
      const isOne = removed + added.length === size;
      if (!isOne) return whole();
      if (size === 2)
        return removed
          ? t("{place} is removed.", { place: place(start + 1, before) })
          : t("{place} is set to {value}.", {
              place: place(start + 1),
              value: text(after.at(start + 1)),
            });
      const facts = {
        name,
        item: text((removed ? before : after).at(start)),
        value: text({ ref: after.id }),
      };
      return removed
        ? t("{item} is taken out of {name}, which is now {value}.", facts)
        : t("{item} is added to {name}, which is now {value}.", facts);
    }
    default:
      return null;
  }
}

/** The table of `@cache`, which has its function's name and is no variable of the program's. */
export const isFunctionCache = ({ shape, name }: { shape: Shape; name?: string }): boolean =>
  shape === "dict" && name !== undefined;

function narrateCache(
  cursor: Cursor,
  event: DataEvent,
  before: HeapObject,
  after: HeapObject,
): string | null {
  const entry = (object: HeapObject, at: number) => {
    const text = (place: number) => spell(cursor, object.at(place), cursor.step, ROOM);
    return { name: after.name ?? "", key: text(at), value: text(at + 1) };
  };
  if (event[0] === "hit")
    return t("The cache of {name} has {value} for {key}.", entry(after, event[3] - 1));
  if (event[0] !== "splice") return null;
  if (!event[4]) return t("The cache of {name} stores {value} for {key}.", entry(after, event[3]));
  return after.length
    ? t("The cache of {name} drops its entry for {key}.", entry(before, event[3]))
    : t("The cache of {name} is now empty.", { name: after.name ?? "" });
}

function placeIn(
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
function nameOf(cursor: Cursor, object: HeapObject): string | null {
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
  const isIt = (value: Value) => isReference(value) && value.ref === id && !value.at;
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
