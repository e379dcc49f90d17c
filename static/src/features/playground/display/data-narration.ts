/** One sentence for each change to a program's objects. */

import { t } from "../../../base/i18n";
import type { Cursor } from "../../../trace/cursor";
import type { DataEvent, Shape, Value } from "../../../trace/events";
import type { HeapObject } from "../../../trace/heap";
import { nameOf, placeIn } from "../../../trace/naming";
import { spell } from "../../../trace/spelling";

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
