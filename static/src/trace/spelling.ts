/** Any value as short text, with its objects as they are at a step. */

import type { Listing, Reference, Value } from "./events";
import { entriesOf, type HeapObject } from "./heap";
import type { Log } from "./log";
import { isReference, showValue } from "./values";

/** A cursor is one. */
export interface Run {
  log: Log;
  listing: Listing;
}

const USUAL_ROOM = 48;
const MAX_NESTING = 3;
const MAX_PLAIN_FIELDS = 4;

/** A list that needs more than `room` characters is cut between two items. */
export function spell(run: Run, value: Value, step: number, room = USUAL_ROOM): string {
  return new Speller(run, step).value(value, room, MAX_NESTING);
}

class Speller {
  private readonly isC: boolean;

  constructor(
    private readonly run: Run,
    private readonly step: number,
  ) {
    this.isC = run.listing.language === "c";
  }

  value(value: Value, room: number, nesting: number): string {
    if (value === null && this.isC) return "?";
    if (Array.isArray(value)) {
      const items = value.map((item) => this.value(item, room, nesting));
      return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
    }
    if (!isReference(value)) return showValue(value, this.run.listing);
    const object = this.run.log.heap.objectAt(value.ref, this.step);
    if (!object) return "…";
    if (value.at !== undefined) return this.pointer(value, object, room, nesting);
    return this.object(object, room, nesting);
  }

  private pointer({ at }: Reference, object: HeapObject, room: number, nesting: number): string {
    const { name, shape } = object;
    if (typeof at === "string") return `&${name ?? this.object(object, room, nesting)}.${at}`;
    if (shape === "variable") return `&${name ?? this.object(object, room, nesting)}`;
    if (name && (shape !== "string" || object.isFreed)) return at ? `${name} + ${at}` : name;
    return this.object(object, room, nesting, at);
  }

  private object(object: HeapObject, room: number, nesting: number, first = 0): string {
    const { shape, type, text } = object;
    if (text !== null) return text;
    if (object.isFreed) return "✗";
    if (shape === "string") return this.string(object, room, first);
    if (shape === "record") return this.record(object, room);
    if (shape === "variable") return nesting ? this.value(object.at(0), room, nesting - 1) : "…";
    if (shape === "set" && !object.length) return "set()";
    const [opening, closing] =
      shape === "tuple" ? "()" : shape === "list" && !this.isC ? "[]" : "{}";
    const stride = shape === "dict" ? 2 : 1;
    const parts: string[] = [];
    let left = room - 2;
    for (let place = first; place < object.length; place += stride) {
      const item = (at: number) => this.value(object.at(at), left, nesting - 1);
      const part = !nesting
        ? "…"
        : stride === 1
          ? item(place)
          : `${item(place)}: ${item(place + 1)}`;
      left -= part.length;
      const isCut = !nesting || (left < 0 && parts.length > 0);
      parts.push(isCut ? "…" : part);
      if (isCut) break;
      left -= 2;
    }
    const comma = shape === "tuple" && object.length === 1 ? "," : "";
    const spelled = `${opening}${parts.join(", ")}${comma}${closing}`;
    return type === "deque" ? `deque(${spelled})` : spelled;
  }

  private string(object: HeapObject, room: number, first: number): string {
    let text = "";
    for (let place = first; typeof object.at(place) === "string"; place++) {
      if (text.length >= room - 2) {
        text += "…";
        break;
      }
      text += JSON.stringify(object.at(place)).slice(1, -1);
    }
    return this.isC ? `"${text}"` : `'${text.replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  }

  /** A node is told from the next by its first plain value, and a point by all of them. */
  private record(object: HeapObject, room: number): string {
    const values = entriesOf(object, 16).map(([, value]) => value);
    const isLink = (value: Value) => isReference(value) || value === null || value === "NULL";
    const plain = values.filter((value) => !isLink(value));
    const isPlain = plain.length === values.length && plain.length <= MAX_PLAIN_FIELDS;
    const parts = (isPlain ? plain : plain.slice(0, 1)).map((value) => this.value(value, room, 0));
    return `${object.type ?? ""}(${(parts.length || isPlain ? parts : ["…"]).join(", ")})`;
  }
}
