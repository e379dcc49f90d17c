/** A call's variables, and what its lines would come to with another call's. */

import type { Cursor } from "../../trace/cursor";
import type { Value } from "../../trace/events";
import { calleeOf } from "../../trace/frames";
import { itemsOf } from "../../trace/heap";
import { spell } from "../../trace/spelling";
import { isReference } from "../../trace/values";
import { localsAt } from "../../trace/variables";
import { siteOf } from "../../trace/waiting";
import { argsOf, nameOf, receiverOf } from "./calls";
import { argumentsIn, evaluate, type Operand } from "./expression";

export type Variables = ReadonlyMap<string, Value>;

const MAX_ITEMS = 100;

/** As they are after the call's own event `last`. */
export function variablesOf(cursor: Cursor, call: number, last: number): Variables {
  const params = calleeOf(cursor, call)?.params ?? [];
  const args = argsOf(cursor.log, call).map((arg, place) => [params[place] ?? "", arg] as const);
  return new Map([...args, ...localsAt(cursor.log, call, last)]);
}

export const lastVariablesOf = (cursor: Cursor, call: number): Variables =>
  variablesOf(cursor, call, cursor.log.returnOf(call) - 1);

/** A whole number, a plain string, or a list of those. Anything else is undefined. */
export function operandOf(
  cursor: Cursor,
  value: Value | undefined,
  step: number,
): Operand | undefined {
  if (!isReference(value)) return plainOperand(value);
  const object = cursor.log.heap.objectAt(value.ref, step);
  if (!object || object.length > MAX_ITEMS || object.text !== null) return undefined;
  if (object.shape === "string") return itemsOf(object).join("");
  if (object.shape !== "list" && object.shape !== "tuple") return undefined;
  const items = itemsOf(object).slice(Number(value.at ?? 0));
  return items.map((item) => plainOperand(item) ?? []);
}

function plainOperand(value: Value | undefined): Operand | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" ? /^'([^'\\…]*)'$/.exec(value)?.[1] : undefined;
}

export const spelledOperand = (operand: number | string): string =>
  typeof operand === "string" ? `'${operand}'` : String(operand);

export const isC = ({ listing }: Cursor): boolean => listing.language === "c";

/** A line's characters, since a call site's columns count code points. */
export const charactersOf = ({ listing }: Cursor, line: number): string[] => [
  ...(listing.source.split("\n")[line - 1] ?? ""),
];

/** The call that would be made at the same place with other variables, if that can be worked out. */
export function callWith(cursor: Cursor, call: number, others: Variables): string | null {
  if (receiverOf(cursor, call)) return null;
  const [line = 0, column, endLine, endColumn] = siteOf(cursor, call)?.span ?? [];
  const written = argumentsIn(charactersOf(cursor, line).slice(column, endColumn).join(""));
  const [name, args] = [nameOf(cursor, call), argsOf(cursor.log, call)];
  const spelled = argumentsIn(name);
  if (line !== endLine || written.length !== args.length || spelled.length !== args.length)
    return null;
  const own = variablesOf(cursor, cursor.log.owner(call), call);
  const worked = (text: string, variables: Variables) =>
    evaluate(text, (each) => operandOf(cursor, variables.get(each), call), isC(cursor));
  const texts = written.map((text, place) => {
    const [mine, other] = [own.get(text), others.get(text)];
    if (/^\w+$/.test(text) && JSON.stringify(mine) === JSON.stringify(other)) return spelled[place];
    if (mine !== undefined) return other === undefined ? null : spell(cursor, other, call);
    // A reading that does not give the real argument cannot be trusted with other values.
    const value = worked(text, own) === args[place] ? worked(text, others) : null;
    return value === null ? null : spelledOperand(value);
  });
  return texts.every(Boolean) ? `${name.slice(0, name.indexOf("("))}(${texts.join(", ")})` : null;
}

/** What a line would print with other variables, if it prints its own just as they are. */
export function printWith(
  cursor: Cursor,
  print: { text: string; index: number },
  others: Variables,
): string | null {
  const { log } = cursor;
  const own = variablesOf(cursor, log.owner(print.index), print.index);
  const code = charactersOf(cursor, log.line(print.index)).join("");
  const uses = code.replace(/\\.|%\w+/g, " ").matchAll(/([-+*/%[]\s*)?\b(\w+)(\s*[-+*/%[.(])?/g);
  const words = print.text.split(/(-?\w+)/);
  const changed = [...words];
  for (const [, before, name = "", after] of uses) {
    if (!own.has(name)) continue;
    const [mine, other] = [own, others].map((each) => plainOperand(each.get(name)));
    const places = words.flatMap((word, place) => (word === String(mine) ? [place] : []));
    if (before || after || other === undefined || places.length !== 1) return null;
    changed[places[0] ?? 0] = String(other);
  }
  return changed.join("");
}
