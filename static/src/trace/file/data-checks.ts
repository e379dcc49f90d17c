/** Checks a trace's values, and that each change fits the object that it is made to. */

import { SHAPES, USES } from "../events";

export const MAX_TEXT_LENGTH = 200;
export const MAX_ITEMS = 16;
const MAX_OBJECTS = 1_000_000;
const MAX_OBJECT_ITEMS = 100_000;
const MAX_HEAP_ITEMS = 20_000_000;

export function isBelow(value: unknown, end: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < end;
}

const isText = (value: unknown) => typeof value === "string" && value.length <= MAX_TEXT_LENGTH;

export function isValue(value: unknown, nesting = 2): boolean {
  if (typeof value === "number" || typeof value === "boolean" || value === null) return true;
  if (typeof value !== "object") return isText(value);
  if (!Array.isArray(value)) {
    const { ref, at, ...rest } = value as Record<string, unknown>;
    const isPlace = at === undefined || Number.isInteger(at) || isText(at);
    return isBelow(ref, MAX_OBJECTS) && isPlace && Object.keys(rest).length === 0;
  }
  if (nesting === 0 || value.length > MAX_ITEMS) return false;
  return value.every((item) => isValue(item, nesting - 1));
}

export class HeapChecker {
  private readonly lengths: number[] = [];
  private items = 0;

  accepts([kind, , id, ...fields]: unknown[]): boolean {
    const { lengths } = this;
    if (kind === "new") return id === lengths.length && id < MAX_OBJECTS && this.make(fields);
    if (!isBelow(id, lengths.length)) return false;
    const length = lengths[id] ?? 0;
    switch (kind) {
      case "set": {
        const [pairs] = fields;
        if (!this.takes(pairs) || pairs.length % 2) return false;
        return pairs.every((each, at) => at % 2 || isBelow(each, length));
      }
      case "splice": {
        const [start, removed, added] = fields;
        if (!isBelow(start, length + 1) || !isBelow(removed, length - start + 1)) return false;
        if (!this.takes(added)) return false;
        lengths[id] = length - removed + added.length;
        return length - removed + added.length <= MAX_OBJECT_ITEMS;
      }
      case "hit":
        return isBelow(fields[0], length);
      default:
        return kind === "free" || isText(fields[0]);
    }
  }

  private make([shape, items, detail]: unknown[]): boolean {
    if (!SHAPES.some((each) => each === shape) || !this.takes(items)) return false;
    if (items.length > MAX_OBJECT_ITEMS || typeof detail !== "object" || !detail) return false;
    const { type = "", name = "", use = "memo", from } = detail as Record<string, unknown>;
    const isOrigin =
      from === undefined ||
      (Array.isArray(from) &&
        from.length === 2 &&
        isBelow(from[0], this.lengths.length) &&
        isBelow(from[1], MAX_OBJECT_ITEMS + 1));
    this.lengths.push(items.length);
    return isText(type) && isText(name) && USES.some((each) => each === use) && isOrigin;
  }

  private takes(values: unknown): values is unknown[] {
    if (!Array.isArray(values)) return false;
    this.items += values.length;
    return this.items <= MAX_HEAP_ITEMS && values.every((value) => isValue(value, 1));
  }
}
