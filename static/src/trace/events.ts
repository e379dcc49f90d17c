/** A trace as it arrives. docs/protocol.md explains each field. */

export type Value = null | boolean | number | string | readonly Value[];
export type Cell = readonly [row: number, col: number];

export type EndStatus = "done" | "step-limit" | "depth-limit" | "error" | "stopped";

export interface Ending {
  status: EndStatus;
  limit?: number;
  error?: string;
  /** What a student's program ended with. */
  exit_code?: number;
  /** With an error: it is undefined behaviour, which Continue anyway would go past. */
  can_go_on?: boolean;
  /** At the depth limit: the steps of a call and of its first repeat, with nothing changed between. */
  cycle?: [first: number, again: number];
}

/** What a turtle does. docs/trace-format.md has each form. */
export type Drawing = readonly [shape: string, ...(string | number | null | readonly number[])[]];

/** What a student's program does besides its calls. Each is kept whole, beside the log. */
export type SideEvent =
  | [kind: "output" | "stderr" | "input" | "warning", line: number, text: string]
  | [kind: "file", line: number, name: string, offset: number, text: string]
  | [kind: "draw", line: number, drawing: Drawing];

export type TraceEvent =
  | [kind: "visit" | "call", line: number, callee: number, args: Value[], cell?: Cell | null]
  | SideEvent
  | [kind: "backtrack" | "return", line: number, value: Value]
  | [kind: "look", line: number, callee: number, args: Value[], value: Value]
  | [kind: "line", line: number, outcome: boolean | null]
  | [kind: "local", line: number, name: string, value: Value]
  | [
      kind: "write" | "reveal",
      line: number,
      board: number,
      row: number,
      col: number,
      old: number,
      fresh: number,
    ]
  | [kind: "solution", line: number]
  | [kind: "end", line: number, status: EndStatus, detail: Omit<Ending, "status">];

export type Kind = TraceEvent[0];

export interface Branch {
  line: number;
  shift: number[];
}

export interface ListedFunction {
  name: string;
  params: string[];
  line: number;
  last_line: number;
  stepped_over: boolean;
  branches: Branch[];
}

export interface Listing {
  source: string;
  functions: ListedFunction[];
  /** Whether a negative index can reach a board, where it counts from the far edge. */
  wraps?: boolean;
  /** Python, unless it says otherwise. */
  language?: "c";
  /** The lines that have each role. A student's program has none. */
  roles?: Record<string, number[]>;
  /** If `source` is several files, one after another: each one's name and first line. */
  files?: { name: string; line: number }[];
}

export interface Board {
  name: string;
  cells: number[][];
}

/** What is known of a run before its first event. */
export interface Header {
  listing: Listing;
  boards: Board[];
}

export const MAX_NOTE_LENGTH = 500;
export const MAX_BOOKMARKS = 1000;

export interface Bookmark {
  step: number;
  note: string;
}

/** The same limit as the server's, and the `end` that follows it. */
export const LAST_STEP = 10_000_001;

/** A cell from here up holds a character: this, plus its code point. */
export const CHARACTER = 2 ** 28;
