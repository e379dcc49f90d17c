/** Which records, and which dicts that are used as records, link to others like them. */

import type { Value } from "../../trace/events";
import { entriesOf, type HeapObject, itemsOf } from "../../trace/heap";
import type { Run } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { found } from "./findings";

/** A kind of node. */
export interface Species {
  name: string;
  /** The fields that hold one node, such as `left`, and those that hold several. */
  links: Set<string>;
  collections: Set<string>;
}

const USUAL_LINK = /^(left|right|next|prev|previous|parent|[lr]child)$/i;
const USUAL_COLLECTION = /^(children|kids|neighbou?rs)$/i;
const OBJECTS_READ = 120;
export const MAX_NODE_FIELDS = 16;

export const isNull = ({ listing }: Run, value: Value): boolean =>
  listing.language === "c" ? value === "NULL" : value === null;

export const nullText = ({ listing }: Run): string => (listing.language === "c" ? "NULL" : "None");

/** A dict's keys come with their quotes. */
export const fieldName = (key: Value): string => String(key).replace(/^['"]|['"]$/g, "");

function nameOf(object: HeapObject | null): string | null {
  if (object?.shape === "record") return object.type ?? "";
  const first = object?.shape === "dict" ? object.at(0) : null;
  return typeof first === "string" ? `{${first}` : null;
}

/** Null unless it is a node. */
export function speciesOf(run: Run, object: HeapObject): Species | null {
  const name = nameOf(object);
  if (name === null) return null;
  return found(run.log, `species ${name}`, () => study(run, name, object.shape));
}

/** Reads the first of its kind, as they begin and as they end. */
function study(run: Run, name: string, shape: HeapObject["shape"]): Species | null {
  const { heap, length } = run.log;
  const species = { name, links: new Set<string>(), collections: new Set<string>() };
  const read = (value: Value, step = length) =>
    isReference(value) ? heap.objectAt(value.ref, step) : null;
  const isAlike = (value: Value) => nameOf(read(value)) === name;
  const foreign = new Set<string>();
  for (let id = 0, count = 0; id < heap.sizeAt(length) && count < OBJECTS_READ; id++) {
    if (heap.shapeOf(id) !== shape) continue;
    count++;
    for (const step of [heap.birthOf(id) + 1, length]) {
      const object = heap.objectAt(id, step);
      if (!object || nameOf(object) !== name) continue;
      for (const [key, value] of entriesOf(object, MAX_NODE_FIELDS)) {
        const [field, inner] = [fieldName(key), read(value)];
        const isCollection = inner && inner.shape !== "record" && inner.shape !== "string";
        if (isAlike(value) || (isNull(run, value) && USUAL_LINK.test(field)))
          species.links.add(field);
        else if (isCollection && itemsOf(inner, 64).some(isAlike)) species.collections.add(field);
        else if (isCollection && !inner.length && USUAL_COLLECTION.test(field))
          species.collections.add(field);
        else if (inner) foreign.add(field);
      }
    }
  }
  // A field with a link's name that holds something else, as a queue's `next` may, is no link.
  for (const field of foreign) species.links.delete(field);
  return species.links.size || species.collections.size ? species : null;
}
