/** Fits any value into 32 bits: small integers and pairs of them directly, the rest by a table. */

import type { Value } from "./events";

const INTEGER = 0;
const PAIR = 1;
const TABLED = 2;
const TAG_MASK = 3;

const fits = (value: Value | undefined, bits: number): value is number =>
  typeof value === "number" && (value << (32 - bits)) >> (32 - bits) === value;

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
    if (Array.isArray(value) && value.length === 2 && fits(value[0], 15) && fits(value[1], 15)) {
      return (value[0] << 17) | ((value[1] & 0x7fff) << 2) | PAIR;
    }
    const key = value === null || typeof value === "boolean" ? value : JSON.stringify(value);
    let place = this.places.get(key);
    if (place === undefined) {
      const pair =
        Array.isArray(value) && fits(value[0], 15) && fits(value[1], 15)
          ? this.pack(value.slice(0, 2))
          : 0;
      place = this.values.push(value) - 1;
      this.places.set(key, place);
      this.pairs.push(pair);
    }
    return (place << 2) | TABLED;
  }

  /** The word of the pair that a value is, or begins with. */
  pairOf(word: number): number {
    return (word & TAG_MASK) === TABLED ? (this.pairs[word >> 2] ?? 0) : word;
  }

  unpack(word: number): Value {
    if ((word & TAG_MASK) === INTEGER) return word >> 2;
    return isPair(word) ? [firstOf(word), secondOf(word)] : (this.values[word >> 2] ?? null);
  }
}

/** As Python prints it. */
export function showValue(value: Value): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "object") return `(${value.map(showValue).join(", ")})`;
  return JSON.stringify(value);
}
