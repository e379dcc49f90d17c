/** A question as solvers/questions/question.py describes it, and the places that answers name. */

import type { Pointed } from "../../session/highlight";
import type { Panel } from "../../session/ui";
import { sameCell } from "../../setup/grid";
import type { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";

export interface Misconception {
  name: string;
  belief: string;
  truth: string;
  /** The panel that shows otherwise. */
  view: Panel;
}

export interface Key {
  /** The first is the answer itself. */
  accepted: string[];
  shown_at: number;
  explanation: string;
  misconceptions: Record<string, Misconception>;
}

export interface Posed {
  kind: string;
  step: number;
  picks: "cell" | "cells" | "call" | "line" | "choice";
  prompt: string;
  choices: { value: string; label: string }[];
}

export type Question = Posed & { key: Key };

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

export function cellsOf(value: string, { log }: Cursor): Cell[] {
  const [form, rest] = value.split(":");
  if (form === "call") return [log.cell(Number(rest))].filter((cell) => cell !== null);
  if ((form !== "cell" && form !== "cells") || !rest) return [];
  return rest.split(";").map((pair): Cell => JSON.parse(`[${pair}]`));
}

export const lineOf = (value: string): number => Number(/^line:(\d+)$/.exec(value)?.[1] ?? 0);

export function toggled(value: string, cell: Cell, cursor: Cursor): string {
  const before = cellsOf(value, cursor);
  const others = before.filter((each) => !sameCell(each, cell));
  const cells = others.length < before.length ? others : [...others, cell];
  return `cells:${cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]).join(";")}`;
}

/** The answer that pointing there gives, if it gives one. A cell and its frame are the same. */
export function answerAt(place: Pointed, { picks }: Posed, { log, stack }: Cursor): string | null {
  if ("line" in place) return picks === "line" ? `line:${place.line}` : null;
  if (picks === "cell") {
    const cell = "cell" in place ? place.cell : log.cell(place.call);
    return cell && `cell:${cell}`;
  }
  const onCell = "cell" in place && stack.filter((call) => sameCell(log.cell(call), place.cell));
  const call = onCell ? onCell.at(-1) : "call" in place ? place.call : undefined;
  return picks === "call" && call !== undefined ? `call:${call}` : null;
}
