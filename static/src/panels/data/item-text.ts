/** One item of an object, as it is written in a cell. */

import type { Value } from "../../trace/events";
import type { HeapObject } from "../../trace/heap";
import { cut } from "./figure";
import { type Moment, spelled } from "./moment";

export function itemText(moment: Moment, object: HeapObject, place: number): string {
  const item = object.at(place);
  if (object.shape !== "string" || item === null) return valueText(moment, item);
  if (typeof item !== "string") return `\\${item}`;
  return item === " " ? "␣" : item < " " ? JSON.stringify(item).slice(1, -1) : item;
}

/** A tuple goes without its spaces, so that more cells fit. */
export function valueText(moment: Moment, value: Value): string {
  const isNumbers = Array.isArray(value) && value.every((part) => typeof part === "number");
  return cut(isNumbers ? `(${value}${value.length === 1 ? "," : ""})` : spelled(moment, value), 16);
}
