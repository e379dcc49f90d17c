/** How a call's value comes from those of the calls that it makes. One that does not give the real value is dropped. */

import type { Cursor } from "../../trace/cursor";
import { NONE } from "../../trace/log";
import { fillHole, siteOf, workWaitingFor } from "../../trace/waiting";
import { callsMadeBy, plainReturnOf } from "./calls";
import { evaluate, type Operand, TOKEN } from "./expression";
import { charactersOf, isC, lastVariablesOf, operandOf, spelledOperand } from "./variables";

export interface Formula {
  /** The inner calls whose values it uses. */
  calls: number[];
  /** Its value, with something else for each inner call's. */
  worked(fill: (call: number) => Operand | undefined): string | null;
  /** As text, with the values of its variables. */
  written(fill: (call: number) => string): string;
}

const MAX_INNER_CALLS = 8;
const RIGHT_SIDE = /(?:\breturn\b|[^=!<>]=(?!=))([^;#]*)/;

function resultOperand(cursor: Cursor, call: number): Operand | undefined {
  const closing = cursor.log.returnOf(call);
  return operandOf(cursor, cursor.log.value(closing), closing + 1);
}

export function formulaOf(cursor: Cursor, call: number): Formula | null {
  const { log } = cursor;
  const [closing, inner] = [plainReturnOf(cursor, call), callsMadeBy(cursor, call)];
  const last = inner.at(-1);
  if (closing === NONE || last === undefined || inner.length > MAX_INNER_CALLS) return null;
  const result = resultOperand(cursor, call);
  if (typeof result !== "number" && typeof result !== "string") return null;
  const work = inner.length === 1 ? workWaitingFor(cursor, last) : null;
  const statements = [
    work?.before.startsWith("return") ? fillHole(work, holeOf(last)) : "",
    ...[log.line(closing), log.line(last)].map((line) => withHoles(cursor, line, inner)),
  ];
  const isTrue = ({ calls, worked }: Formula) =>
    calls.length > 0 && worked((each) => resultOperand(cursor, each)) === spelledOperand(result);
  const texts = statements.map((statement) => RIGHT_SIDE.exec(statement)?.[1]?.trim() ?? "");
  // Of a conditional expression, only one side gives the value.
  const sides = texts.flatMap((text) => text.split(/\bif\b|\belse\b|[?:]/));
  return (
    [...texts, ...sides.map((side) => side.trim())]
      .map((text) => read(cursor, call, inner, text))
      .find(isTrue) ?? null
  );
}

const holeOf = (call: number): string => `$${call}`;

function withHoles(cursor: Cursor, line: number, inner: number[]): string {
  const characters = charactersOf(cursor, line);
  for (const call of inner) {
    const [first, column = 0, last, endColumn] = siteOf(cursor, call)?.span ?? [];
    if (first === line && last === line)
      characters.fill("", column, endColumn)[column] = holeOf(call);
  }
  return characters.join("");
}

function read(cursor: Cursor, call: number, inner: number[], text: string): Formula {
  const variables = lastVariablesOf(cursor, call);
  const holes = new Map(inner.map((each) => [holeOf(each), each]));
  // After `rest = f(n - 1)`, the variable stands for the call.
  for (const each of inner) {
    const work = workWaitingFor(cursor, each);
    const name = work?.after ? undefined : /(\w+) = $/.exec(work?.before ?? "")?.[1];
    if (name && variables.get(name) === cursor.log.value(cursor.log.returnOf(each)))
      holes.set(name, each);
  }
  const own = (name: string) => operandOf(cursor, variables.get(name), cursor.log.returnOf(call));
  const filled = <Filling>(name: string, fill: (call: number) => Filling, otherwise: Filling) =>
    holes.has(name) ? fill(holes.get(name) ?? NONE) : otherwise;
  return {
    calls: [...new Set(text.match(TOKEN)?.flatMap((token) => holes.get(token) ?? []))],
    worked(fill) {
      const value = evaluate(text, (name) => filled(name, fill, own(name)), isC(cursor));
      return value === null ? null : spelledOperand(value);
    },
    written: (fill) =>
      text.replace(TOKEN, (token) => {
        const value = own(token);
        return filled(token, fill, typeof value === "number" ? String(value) : token);
      }),
  };
}
