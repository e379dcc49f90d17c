/** The answers of solvers/questions/answers.py, and the places on the page that they name. */

import type { Pointed } from "../../session/highlight";
import { sameCell } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import type { Answer, Picks } from "../questions/question";

export type { Answer, Picks };

/** The fields of an answer from the server may come in any order. */
const spelled = (answer: Answer | null): string =>
  JSON.stringify(answer, Object.keys(answer ?? {}).sort());

export const sameAnswer = (a: Answer | null, b: Answer | null): boolean =>
  spelled(a) === spelled(b);

export const isAmong = (answers: Answer[], answer: Answer | null): boolean =>
  answers.some((each) => sameAnswer(each, answer));

/** Of a list that says something about each of several answers. */
export const entryFor = <Entry extends { value: Answer }>(
  entries: Entry[],
  answer: Answer | null,
): Entry | undefined => entries.find(({ value }) => sameAnswer(value, answer));

export function cellsOf(answer: Answer | null, { log }: Cursor): Cell[] {
  if (answer?.type === "call") return [log.cell(answer.index)].filter((cell) => cell !== null);
  if (answer?.type === "cell") return [answer.cell];
  return answer?.type === "cells" ? answer.cells : [];
}

/** Something for each of the answers that is a line, by that line. */
export function byLine<Item>(pairs: [Answer, Item][]): Record<number, Item> {
  return Object.fromEntries(
    pairs.flatMap(([answer, item]) => (answer.type === "line" ? [[answer.line, item]] : [])),
  );
}

export function toggled(answer: Answer | null, cell: Cell): Answer {
  const before = answer?.type === "cells" ? answer.cells : [];
  const others = before.filter((each) => !sameCell(each, cell));
  const cells = others.length < before.length ? others : [...others, cell];
  return { type: "cells", cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

/** The answer that pointing there gives, if it gives one. A cell and its frame are the same. */
export function answerAt(place: Pointed, picks: Picks, { log, stack }: Cursor): Answer | null {
  if ("line" in place) return picks === "line" ? { type: "line", line: place.line } : null;
  if (picks === "cell") {
    const cell = "cell" in place ? place.cell : log.cell(place.call);
    return cell && { type: "cell", cell };
  }
  const onCell = "cell" in place && stack.filter((call) => sameCell(log.cell(call), place.cell));
  const index = onCell ? onCell.at(-1) : "call" in place ? place.call : undefined;
  return picks === "call" && index !== undefined ? { type: "call", index } : null;
}
