/** A class, as webapp/classroom/school.py tells of it. */

import type { Display } from "../../puzzles/display";
import { puzzleOf } from "../../puzzles/puzzle";
import { NO_SETUP, type Setup } from "../../setup/editor";
import { readGrid } from "../../setup/grid";
import { BOARD_SWITCHES } from "../../setup/view";
import type { Listing } from "../../trace/events";
import type { Answer } from "../practice/answer";
import type { Key, Posed } from "../practice/question";
import type { Batch } from "./packing";

export type ByLanguage<Payload> = Record<string, Payload>;

/** It has the events up to its step, unless they are very many. */
export interface Place extends Partial<Batch> {
  revision: number;
  tick: number;
  step: number;
  switches: string;
}

export interface Setting {
  puzzle: string;
  solver: string;
  grid: string;
  settings: Record<string, string>;
}

export interface Votes {
  value: Answer;
  count: number;
}

export interface Tally {
  count: number;
  votes: Votes[];
}

export interface Results extends Tally {
  /** For sets of cells: how many answers have each. */
  heat: Votes[];
  earlier: Tally | null;
  /** Answers that were tapped, are not among the letters, and get a bar of their own. */
  extras: { value: Answer; label: ByLanguage<string> }[];
}

export interface Poll {
  id: number;
  number: number;
  round: number;
  phase: "open" | "shown" | "revealed";
  posed: ByLanguage<Posed>;
  /** A teacher's own question may have no right answer. */
  has_answer: boolean;
  results: Results | null;
  key: ByLanguage<Key> | null;
}

export interface ClassTask extends Setting {
  id: number;
  goal: ByLanguage<string>;
  text: string;
  ended: boolean;
}

export interface State extends Place {
  ended: boolean;
  locked: boolean;
  free: boolean;
  run: Setting & { id: string; listing: Listing; recorded: boolean; board_count?: number };
  poll: Poll | null;
  task: ClassTask | null;
  has_tasks: boolean;
}

/** The teacher's switches that students' pages follow. */
export const sharedSwitches = ({ switches = [] }: Display): string[] =>
  [...BOARD_SWITCHES, ...switches].sort();

export const inLanguage = <Payload>(texts: ByLanguage<Payload>, language: string): Payload =>
  (texts[language] ?? texts.en) as Payload;

export function setupIn({ grid, solver, settings }: Setting, display: Display): Setup {
  const puzzle = puzzleOf(display);
  const cells = puzzle ? readGrid(grid, puzzle.symbols) : NO_SETUP.grid;
  return { grid: cells, solver, options: settings };
}
