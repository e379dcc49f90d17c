/** A trace as it arrives. docs/protocol.md explains each field. */

/** An object of the heap. With `at`, a C pointer to one of its items or fields. */
export interface Reference {
  ref: number;
  at?: number | string;
}

export type Value = null | boolean | number | string | Reference | readonly Value[];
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

export const SHAPES = ["list", "tuple", "string", "dict", "set", "record", "variable"] as const;
export type Shape = (typeof SHAPES)[number];

export const USES = ["stack", "queue", "memo"] as const;

export interface ObjectDetail {
  /** Its class or struct, or a type such as `deque` that its shape does not give. */
  type?: string;
  /** What it was declared as, in C, or the function whose cache it is. */
  name?: string;
  /** What the tracer knows it to be for. */
  use?: (typeof USES)[number];
  /** For a slice: the object that it was copied from, and where in that it starts. */
  from?: readonly [id: number, start: number];
}

/** What happens to a program's objects. A dict's or a record's items alternate keys and values. */
export type DataEvent =
  | [kind: "new", line: number, id: number, shape: Shape, items: Value[], detail: ObjectDetail]
  | [kind: "set", line: number, id: number, placesAndValues: Value[]]
  | [kind: "splice", line: number, id: number, start: number, removed: number, added: Value[]]
  | [kind: "hit", line: number, id: number, place: number]
  | [kind: "free", line: number, id: number]
  | [kind: "unfollow", line: number, id: number, text: string];

/** How a frame is left. */
export const EXITS = ["return", "raise", "yield", "cache"] as const;
export type Exit = (typeof EXITS)[number];

export type TraceEvent =
  | [kind: "visit" | "call", line: number, callee: number, args: Value[], cell?: Cell | null]
  | SideEvent
  | DataEvent
  | [kind: "backtrack" | "return", line: number, value: Value, exit?: Exit, generator?: number]
  | [kind: "wait", line: number, site: number, known: Value[]]
  | [kind: "resume", line: number, generator: number]
  | [kind: "look", line: number, callee: number, args: Value[], value: Value]
  | [kind: "line", line: number, outcome: boolean | null]
  | [kind: "local" | "global", line: number, name: string, value: Value]
  | [kind: "unset", line: number, name: string, scope?: "global"]
  | [
      kind: "write" | "reveal",
      line: number,
      board: number,
      row: number,
      col: number,
      old: number,
      fresh: number,
    ]
  | [kind: "focus", line: number, cell: Cell | null]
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
  /** For each variable that holds an array, the variables that are places in it. */
  indexes?: Record<string, string[]>;
  /** For a C pointer to an array, the variable that says how many items it has. */
  lengths?: Record<string, string>;
  /** In C++, the parameters and locals that are references. */
  references?: string[];
  /** In C++, the parameters that take a container or a class's object by value. */
  copies?: string[];
}

/** A call in the source, and the statement that waits for it. */
export interface CallSite {
  /** Lines count from 1, and columns from 0, in code points. */
  span: [line: number, column: number, endLine: number, endColumn: number];
  /** Text, null for the call's hole, and numbers that are places in a `wait`'s known values. */
  parts: (string | number | null)[];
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
  /** On an exercise's page: the first of the lines that Check has added to call the answer. They are not on show. */
  checkLine?: number;
  sites?: CallSite[];
  /** The lines of a student's program that use random numbers, the clock or a set's order. */
  chance?: number[];
}

export interface Board {
  name: string;
  cells: number[][];
  /** What the program holds, if that is no array but a set of cells or a dict from them. */
  kind?: "set" | "dict";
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
