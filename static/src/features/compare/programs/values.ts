/** Whether two runs' values are alike. Objects go by what they hold, and C meets Python halfway. */

import type { Reference, Value } from "../../../trace/events";
import type { HeapObject } from "../../../trace/heap";
import type { Run } from "../../../trace/spelling";
import { isReference } from "../../../trace/values";

/** A trace marks with this what it has left out, and so does a reading that is out of room. */
const ELIDED = "…";
const MAX_NESTING = 200;

/** A value as it is at a step of a run. */
export interface ValueAt {
  run: Run;
  value: Value;
  step: number;
}

/** "unsure" is alike as far as both could be read, up to `maxItems` items each. */
export function likeness(
  first: ValueAt,
  second: ValueAt,
  maxItems: number,
): "same" | "different" | "unsure" {
  const isAcross = first.run.listing.language !== second.run.listing.language;
  const [a = "", b = ""] = [first, second].map((each) =>
    new Reading(each, isAcross, maxItems).value(each.value, 0),
  );
  const cuts = [a, b].map((text) => text.indexOf(ELIDED)).filter((place) => place >= 0);
  if (cuts.length === 0) return a === b ? "same" : "different";
  const known = a === b ? 0 : Math.min(...cuts);
  return a.slice(0, known) === b.slice(0, known) ? "unsure" : "different";
}

class Reading {
  /** The objects that are being read, so that a ring ends. */
  private readonly open: number[] = [];

  constructor(
    private readonly at: ValueAt,
    private readonly isAcross: boolean,
    private room: number,
  ) {}

  value(value: Value, nesting: number): string {
    if (this.room-- < 0 || nesting > MAX_NESTING) return ELIDED;
    if (isReference(value)) return this.reference(value, nesting);
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item, nesting + 1))}]`;
    if (value === null || value === "NULL") return "null";
    if (typeof value === "boolean") return String(this.isAcross ? Number(value) : value);
    const text = String(value);
    if (/^["']/.test(text)) return `"${text.slice(1).replace(/["']$/, "")}"`;
    // C shows a pointer that it does not follow, such as one to a board, by a name alone.
    if (this.at.run.listing.language === "c" && /^&?(?!inf$|nan$)[A-Za-z_]/.test(text))
      return ELIDED;
    // C shows six digits of a fraction, and none of a whole number.
    const isFraction = this.isAcross && /^-?\d+([.]\d+|([.]\d+)?e[-+]\d+)$/.test(text);
    if (!isFraction) return text;
    return String(Number(Number(text).toPrecision(6)));
  }

  private reference({ ref, at }: Reference, nesting: number): string {
    const object = this.at.run.log.heap.objectAt(ref, this.at.step);
    if (!object || object.text !== null || typeof at === "string") return ELIDED;
    if (this.open.includes(ref)) return `^${this.open.length - this.open.indexOf(ref)}`;
    this.open.push(ref);
    const text = this.object(object, at ?? 0, nesting + 1);
    this.open.pop();
    return text;
  }

  private object(object: HeapObject, first: number, nesting: number): string {
    const { shape, length } = object;
    const item = (place: number) => this.value(object.at(place), nesting);
    if (shape === "variable") return item(0);
    const stride = shape === "dict" || shape === "record" ? 2 : 1;
    const parts: string[] = [];
    for (let place = first; place < length && parts.at(-1) !== ELIDED; place += stride) {
      if (shape === "string") {
        const letter = object.at(place);
        if (typeof letter !== "string") break;
        parts.push(this.room-- < 0 ? ELIDED : JSON.stringify(letter).slice(1, -1));
      } else if (shape === "dict" && this.room >= 0)
        parts.push(`${item(place)}:${item(place + 1)}`);
      // A record's fields may have other names in the other program.
      else parts.push(item(place + stride - 1));
    }
    if (shape === "string") return `"${parts.join("")}"`;
    if (shape !== "dict" && shape !== "set") return `[${parts}]`;
    return this.room < 0 ? ELIDED : `{${parts.sort()}}`;
  }
}
