/** Any value as short text, with its objects as they are at a step. */

import type { ListedFunction, Listing, Reference, Value } from "./events";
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

/** An argument as it was passed. A C pointer that the callee uses as one item reads `&data[1]`. */
export function spellArgument(run: Run, call: number, place: number, room = USUAL_ROOM): string {
  const { log, listing } = run;
  const value = (log.args(call) as Value[])[place] ?? null;
  const callee = listing.functions[log.subject(call)];
  if (callee?.references?.includes(callee.params[place] ?? ""))
    return spell(run, referredBy(run, value, call), call, room);
  if (isReference(value) && typeof value.at === "number" && callee) {
    const { name } = log.heap.detailOf(value.ref);
    const isItem = log.heap.shapeOf(value.ref) !== "variable" && itemParams(listing, callee)[place];
    if (name && isItem) return `&${name}[${value.at}]`;
  }
  return spell(run, value, call, room);
}

/** The item or the field that a C++ reference stands for. Any other value is itself. */
export function referredBy({ log }: Run, value: Value, step: number): Value {
  if (!isReference(value) || value.at === undefined) return value;
  const object = log.heap.objectAt(value.ref, step);
  if (!object || object.text !== null || object.isFreed) return "…";
  if (typeof value.at === "string")
    return entriesOf(object).find(([key]) => key === value.at)?.[1] ?? null;
  const item = object.at(value.at);
  return object.shape === "string" && typeof item === "string" ? `'${item}'` : item;
}

/** A C++ container has a type, and a C array none. */
export const isContainer = ({ listing }: Run, { shape, type }: HeapObject): boolean =>
  listing.language === "c" && shape !== "record" && type !== undefined;

const itemParamsRead = new WeakMap<ListedFunction, boolean[]>();

/** For each parameter, whether it is only ever written `*p`. Either spelling is true of any pointer. */
function itemParams({ source }: Listing, callee: ListedFunction): boolean[] {
  let answers = itemParamsRead.get(callee);
  if (!answers) {
    const code = source
      .split("\n")
      .slice(callee.line - 1, callee.last_line)
      .join("\n");
    const words: string[] = code.match(/(?:[*]\s*)?\w+(?:[+]{2}|--)?/g) ?? [];
    answers = callee.params.map((param) => {
      const uses = words.filter((word) => /\w+/.exec(word)?.[0] === param);
      return uses.length > 1 && uses.every((word) => word.startsWith("*") && word.endsWith(param));
    });
    itemParamsRead.set(callee, answers);
  }
  return answers;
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
    if (shape === "record") return this.record(object, room, nesting);
    if (shape === "variable") return nesting ? this.value(object.at(0), room, nesting - 1) : "…";
    if (shape === "set" && !object.length) return this.isC ? "{}" : "set()";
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
    return type === "deque" && !this.isC ? `deque(${spelled})` : spelled;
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
  private record(object: HeapObject, room: number, nesting: number): string {
    const values = entriesOf(object, 16).map(([, value]) => value);
    if (this.isC && (object.type === "pair" || object.type === "tuple"))
      return nesting ? this.value(values, room, nesting - 1) : "…";
    // A leaf's `()` stands where other nodes have their children.
    const isEmpty = (value: Value) => Array.isArray(value) && value.length === 0;
    const isLink = (value: Value) =>
      isReference(value) || value === null || value === "NULL" || isEmpty(value);
    const plain = values.filter((value) => !isLink(value));
    const isPlain = plain.length === values.length && plain.length <= MAX_PLAIN_FIELDS;
    const parts = (isPlain ? plain : plain.slice(0, 1)).map((value) => this.value(value, room, 0));
    return `${object.type ?? ""}(${(parts.length || isPlain ? parts : ["…"]).join(", ")})`;
  }
}
