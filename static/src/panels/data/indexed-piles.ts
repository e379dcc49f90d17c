/** C arrays that are a stack under a `top`, or a queue between a `front` and a `rear`. */

import type { HeapObject } from "../../trace/heap";
import { isReference } from "../../trace/values";
import { found } from "./findings";
import { lookUp, type Moment } from "./moment";

/** A variable, or a path such as `s->top`, whose value and `offset` add up to a place. */
interface End {
  path: string;
  offset: number;
}

export interface IndexedPile {
  use: "stack" | "queue";
  array: string;
  /** The first entry's place. Null for a stack. */
  start: End | null;
  /** The place after the last entry. */
  end: End;
}

/** Such as `stack[++top]` or `q->items[q->rear++] =`. */
const ACCESS = /([\w.>-]+)\[\s*([+]{2}|--)?([\w.]+(?:->\w+)?)([+]{2}|--)?\s*\](\s*=(?!=))?/g;

const lastName = (path: string): string => /\w*$/.exec(path)?.[0] ?? "";

/** Only the source can say whether an index is on the last entry or after it. Null if it does not. */
export function indexedPileOf(moment: Moment, { name, use }: HeapObject): IndexedPile | null {
  const { log, listing } = moment;
  if (listing.language !== "c" || !name || use) return null;
  return found(log, `indexed pile ${name}`, () => {
    const moves = [...listing.source.matchAll(ACCESS)]
      .filter(
        ([, array = "", before, , after]) =>
          lastName(array) === lastName(name) && (before || after),
      )
      .map(([, array = "", before, path = "", after, isSet]) => ({
        array,
        path,
        offset: before ? 1 : 0,
        form: `${before ?? ""}i${after ?? ""}${isSet ? "=" : ""}`,
      }));
    const puts = moves.filter(({ form }) => form.endsWith("="));
    const takes = moves.filter(({ form }) => !form.endsWith("="));
    const [[put], [take]] = [puts, takes];
    if (!put || !take || new Set(moves.map(({ form, path }) => form + lastName(path))).size !== 2)
      return null;
    const [forms, names] = [
      `${put.form} ${take.form}`,
      `${lastName(put.path)} ${lastName(take.path)}`,
    ];
    const { array } = put;
    if (/^(top top|sp sp)$/.test(names) && ["++i= i--", "i++= --i"].includes(forms))
      return { use: "stack", array, start: null, end: put };
    const isQueue = /^(rear|tail|back) (front|head)$/.test(names) && !forms.includes("--");
    // In a ring, equal ends may mean full as well as empty.
    const wraps = new RegExp(
      `\\b${lastName(put.path)}\\s*(%|[=>]=\\s*[A-Z1-9][^;]*\\b${lastName(put.path)}\\s*=[^=])`,
    );
    return isQueue && !wraps.test(listing.source)
      ? { use: "queue", array, start: take, end: put }
      : null;
  });
}

/** The places of its entries, as the nearest call that has the array sees them. Null if none does. */
export function extentOf(moment: Moment, object: HeapObject): [start: number, end: number] | null {
  const pile = indexedPileOf(moment, object);
  if (!pile) return null;
  for (const scope of [...moment.scopes].reverse()) {
    const array = lookUp(moment, scope, pile.array);
    if (!isReference(array) || array.ref !== object.id || array.at) continue;
    const placeOf = ({ path, offset }: End) => {
      const value = lookUp(moment, scope, path);
      return typeof value === "number" ? value + offset : Number.NaN;
    };
    const [start, end] = [
      pile.start ? placeOf(pile.start) : floorOf(moment, object),
      placeOf(pile.end),
    ];
    if (start >= 0 && start <= end && end <= object.length) return [start, end];
  }
  return null;
}

/** NaN if the first push is not at 0, since it is then unknown whether the places under it are entries. */
function floorOf({ log }: Moment, { id }: HeapObject): number {
  const [first] = log.heap.changesOf(id);
  const event = first === undefined ? null : log.event(first);
  return event?.[0] === "set" && event[3][0] !== 0 ? Number.NaN : 0;
}
