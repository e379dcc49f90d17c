/** One item of an object, as it is written in a cell. */

import type { HeapObject } from "../../trace/heap";
import { cut } from "./figure";
import { type Moment, spelled } from "./moment";

export function itemText(moment: Moment, object: HeapObject, place: number): string {
  const item = object.at(place);
  if (object.shape !== "string" || item === null) return cut(spelled(moment, item), 16);
  if (typeof item !== "string") return `\\${item}`;
  return item === " " ? "␣" : item < " " ? JSON.stringify(item).slice(1, -1) : item;
}
