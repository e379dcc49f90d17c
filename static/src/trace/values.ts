/** Fits any value into 32 bits: small integers and pairs of them directly, the rest by a table. */

import type { Cell, Listing, Reference, Value } from "./events";

const INTEGER = 0;
const PAIR = 1;
const TABLED = 2;
const REFERENCE = 3;
const TAG_MASK = 3;

/** Once the table holds more than this, a new value is kept only as an ellipsis. */
export const MAX_TABLED_VALUES = 200_000;
const ELIDED = "…";

const fits = (value: Value | undefined, bits: number): value is number =>
  typeof value === "number" && (value << (32 - bits)) >> (32 - bits) === value;

export const isReference = (value: Value | undefined): value is Reference =>
  typeof value === "object" && value !== null && "ref" in value;

export const isPair = (word: number): boolean => (word & TAG_MASK) === PAIR;
export const firstOf = (word: number): number => word >> 17;
export const secondOf = (word: number): number => (word << 15) >> 17;

export class ValueTable {
  private readonly values: Value[] = [];
  /** For each tabled list that begins with a pair, that pair as a word. */
  private readonly pairs: number[] = [];
  private readonly places = new Map<string | boolean | null, number>();

  get size(): number {
    return this.values.length;
  }

  pack(value: Value): number {
    if (fits(value, 30)) return (value << 2) | INTEGER;
    if (isReference(value) && value.at === undefined) return (value.ref << 2) | REFERENCE;
    if (Array.isArray(value) && value.length === 2 && fits(value[0], 15) && fits(value[1], 15)) {
      return (value[0] << 17) | ((value[1] & 0x7fff) << 2) | PAIR;
    }
    const begins = Array.isArray(value) && fits(value[0], 15) && fits(value[1], 15);
    return this.tabled(value, begins ? this.pack(value.slice(0, 2)) : 0, "");
  }

  /** Arguments whose cell is not their first two. */
  packPlaced(args: Value, cell: Cell | null): number {
    const pair = cell && fits(cell[0], 15) && fits(cell[1], 15) ? this.pack(cell) : 0;
    return this.tabled(args, pair, `@${pair}`);
  }

  /** The word of the pair that a value is, or begins with. */
  pairOf(word: number): number {
    return (word & TAG_MASK) === TABLED ? (this.pairs[word >> 2] ?? 0) : word;
  }

  unpack(word: number): Value {
    if ((word & TAG_MASK) === INTEGER) return word >> 2;
    if ((word & TAG_MASK) === REFERENCE) return { ref: word >> 2 };
    return isPair(word) ? [firstOf(word), secondOf(word)] : (this.values[word >> 2] ?? null);
  }

  private tabled(value: Value, pair: number, suffix: string): number {
    const key =
      value === null || typeof value === "boolean" ? value : JSON.stringify(value) + suffix;
    let place = this.places.get(key);
    if (place === undefined) {
      const elided = Array.isArray(value) ? [ELIDED] : ELIDED;
      const isSpare = typeof key === "string" && String(value) !== ELIDED;
      if (isSpare && this.size > MAX_TABLED_VALUES) return this.tabled(elided, pair, `@${pair}`);
      place = this.values.push(value) - 1;
      this.places.set(key, place);
      this.pairs.push(pair);
    }
    return (place << 2) | TABLED;
  }
}

/** As the listing's language spells it. Text has been spelled already. `spelling.ts` also spells objects. */
export function showValue(value: Value, { language }: Pick<Listing, "language">): string {
  if (value === null) return "None";
  if (typeof value === "boolean" && !language) return value ? "True" : "False";
  if (isReference(value)) return ELIDED;
  if (typeof value === "object")
    return `(${value.map((item) => showValue(item, { language })).join(", ")})`;
  return String(value);
}
