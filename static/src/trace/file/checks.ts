/** Checks that a trace's contents make sense, so that no panel has to. */

import * as v from "valibot";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { DRAFT, MAX_FILES } from "../draft";
import {
  type Board,
  EXITS,
  type Header,
  LAST_STEP,
  MAX_BOOKMARKS,
  MAX_NOTE_LENGTH,
  type TraceEvent,
} from "../events";
import { HeapChecker, isBelow, isValue, MAX_ITEMS, MAX_TEXT_LENGTH } from "./data-checks";
import type { TraceHead } from "./format";

const MAX_LINES = 10_000;
const MAX_SOURCE = 400_000;
const MAX_STACK_DEPTH = 200_000;
const MAX_SITES = 20_000;
const MAX_SITE_PARTS = 64;
const MAX_ROLES = 100;
const MAX_COORDINATES = 200_000;
const MAX_CELL_VALUE = 2 ** 29 - 1;

const integer = (lowest: number, highest: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const list = <Item extends v.GenericSchema>(item: Item, longest: number) =>
  v.pipe(v.array(item), v.maxLength(longest));

const name = text(MAX_TEXT_LENGTH);
const line = integer(1, MAX_LINES);
const column = integer(0, MAX_SOURCE);
const cellValue = integer(-MAX_CELL_VALUE, MAX_CELL_VALUE);

const MAX_REFERENCES = 256;

const LISTING_FIELDS = v.object({
  source: v.pipe(
    // Python counts characters, and one may be two UTF-16 units.
    text(2 * MAX_SOURCE),
    v.check((source) => source.length <= MAX_SOURCE || [...source].length <= MAX_SOURCE),
    v.check((source) => source.split("\n").length <= MAX_LINES),
  ),
  language: v.optional(v.literal("c")),
  wraps: v.optional(v.boolean()),
  roles: v.optional(v.pipe(v.record(name, list(line, MAX_LINES)), v.maxEntries(MAX_ROLES))),
  files: v.optional(list(v.object({ name, line }), MAX_FILES)),
  chance: v.optional(list(line, MAX_LINES)),
  sites: v.optional(
    list(
      v.object({
        span: v.strictTuple([line, column, line, column]),
        parts: list(v.union([name, integer(0, MAX_ITEMS - 1), v.null()]), MAX_SITE_PARTS),
      }),
      MAX_SITES,
    ),
  ),
  functions: list(
    v.object({
      name,
      params: list(name, MAX_ITEMS),
      line,
      last_line: line,
      stepped_over: v.boolean(),
      branches: list(v.object({ line, shift: list(cellValue, MAX_ITEMS) }), MAX_ITEMS),
      indexes: v.optional(v.pipe(v.record(name, list(name, MAX_ITEMS)), v.maxEntries(MAX_ITEMS))),
      lengths: v.optional(v.pipe(v.record(name, name), v.maxEntries(MAX_ITEMS))),
      references: v.optional(list(name, MAX_REFERENCES)),
      copies: v.optional(list(name, MAX_ITEMS)),
    }),
    MAX_LINES,
  ),
});

export const LISTING = v.pipe(
  LISTING_FIELDS,
  v.forward(
    v.check(({ source, roles = {} }) => {
      const last = source.split("\n").length;
      return Object.values(roles).every((lines) => lines.every((each) => each <= last));
    }),
    ["roles"],
  ),
  v.forward(
    v.check(({ source, files = [] }) => {
      const last = source.split("\n").length;
      const follows = (line: number, before?: number) => (before ? line > before : line === 1);
      return files.every(({ line }, at) => line <= last && follows(line, files[at - 1]?.line));
    }),
    ["files"],
  ),
);

const isRectangle = (cells: number[][]) => cells.every((row) => row.length === cells[0]?.length);

export const BOARDS = list(
  v.object({
    name,
    cells: v.pipe(list(list(cellValue, 256), 256), v.check(isRectangle)),
    kind: v.optional(v.picklist(["set", "dict"])),
  }),
  MAX_ITEMS,
);

const HEAD = v.object({
  puzzle: name,
  solver: name,
  grid: text(100_000),
  settings: v.record(name, v.string()),
  listing: LISTING,
  boards: BOARDS,
  program: v.optional(DRAFT),
  bookmarks: list(
    v.object({ step: integer(0, LAST_STEP), note: text(MAX_NOTE_LENGTH) }),
    MAX_BOOKMARKS,
  ),
});

const ENDING = v.tuple([
  v.literal("end"),
  v.number(),
  v.picklist(["done", "step-limit", "depth-limit", "error", "stopped"]),
  v.strictObject({
    limit: v.optional(v.number()),
    error: v.optional(text(10 * MAX_TEXT_LENGTH)),
    exit_code: v.optional(v.number()),
    can_go_on: v.optional(v.boolean()),
    cycle: v.optional(v.strictTuple([integer(1, LAST_STEP), integer(1, LAST_STEP)])),
  }),
]);

const FILE_WRITE = v.strictTuple([v.string(), v.number(), name, integer(0, 2 ** 31), v.string()]);
const finite = v.pipe(v.number(), v.finite());
const DRAWING = v.pipe(
  v.tupleWithRest([name], v.union([name, finite, v.null(), list(finite, MAX_COORDINATES)])),
  v.maxLength(MAX_ITEMS),
);

export const badPart = (part: string) =>
  new RefusalError(t("This trace has been altered: its {part} is not valid.", { part }));

export function checkHead(value: unknown): TraceHead {
  const result = v.safeParse(HEAD, value, { abortEarly: true });
  if (!result.success) throw badPart(v.getDotPath(result.issues[0])?.slice(0, 60) ?? "header");
  return result.output;
}

/** Follows a trace's events, to see that each could come after the ones before. */
export class EventChecker {
  ended = false;
  private readonly stack: string[] = [];
  private readonly boards: number[][][] = [];
  private readonly lines: number;
  private readonly functions: number;
  private readonly sites: number;
  private readonly heap = new HeapChecker();
  /** The generators that have yielded, and have not been resumed since. */
  private readonly suspended = new Set<unknown>();

  /** `isPlayground` allows what only a student's own program does. */
  constructor(
    { boards, listing }: Header,
    private readonly isPlayground = false,
  ) {
    this.addBoards(boards);
    this.lines = listing.source.split("\n").length;
    this.functions = listing.functions.length;
    this.sites = listing.sites?.length ?? 0;
  }

  addBoards(boards: Board[]): void {
    this.boards.push(...boards.map(({ cells }) => cells.map((row) => [...row])));
  }

  accepts(event: unknown): event is TraceEvent {
    if (this.ended || !Array.isArray(event) || !isBelow(event[1], this.lines + 1)) return false;
    const { stack } = this;
    const inCall = stack.length > 0;
    switch (event[0]) {
      case "visit":
      case "call":
        return (
          this.isPlaced(event) && this.isCall(event) && stack.push(event[0]) <= MAX_STACK_DEPTH
        );
      case "backtrack":
      case "return":
        return stack.pop() === (event[0] === "return" ? "call" : "visit") && this.exit(event);
      case "wait":
        return (
          inCall && isBelow(event[2], this.sites) && Array.isArray(event[3]) && isValue(event[3])
        );
      case "resume":
        return this.suspended.delete(event[2]);
      case "global":
        return typeof event[2] === "string" && isValue(event[2]) && isValue(event[3]);
      case "unset":
        return (
          (event[3] === undefined ? inCall : event[3] === "global") &&
          typeof event[2] === "string" &&
          isValue(event[2])
        );
      case "new":
      case "set":
      case "splice":
      case "hit":
      case "free":
      case "unfollow":
        return this.heap.accepts(event);
      case "look":
        return inCall && this.isCall(event) && isValue(event[4]);
      case "line":
        return inCall && (event[2] === null || typeof event[2] === "boolean");
      case "local":
        return inCall && typeof event[2] === "string" && isValue(event[2]) && isValue(event[3]);
      case "write":
      case "reveal":
        return this.write(event);
      case "output":
      case "stderr":
      case "input":
      case "warning":
        return this.isPlayground && typeof event[2] === "string";
      case "file":
        return this.isPlayground && v.is(FILE_WRITE, event);
      case "draw":
        return this.isPlayground && v.is(DRAWING, event[2]);
      case "focus":
        return inCall && (event[2] === null || this.isOnBoard(event[2]));
      case "solution":
        return inCall;
      default:
        this.ended = v.is(ENDING, event) && (this.isPlayground || event[2] !== "done" || !inCall);
        return this.ended;
    }
  }

  private exit([, , value, exit, generator]: unknown[]): boolean {
    if (!isValue(value) || !EXITS.some((each) => each === (exit ?? "return"))) return false;
    if (exit !== "yield") return generator === undefined;
    this.suspended.add(generator);
    return isBelow(generator, LAST_STEP);
  }

  private isPlaced([, , , , cell, ...rest]: unknown[]): boolean {
    const isCell = Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
    return (
      cell === undefined || (this.isPlayground && rest.length === 0 && (cell === null || isCell))
    );
  }

  private isOnBoard(cell: unknown): boolean {
    const [row, col, ...rest] = Array.isArray(cell) ? cell : [];
    const cells = isBelow(row, 256) && this.boards[0]?.[row];
    return Boolean(cells && isBelow(col, cells.length)) && rest.length === 0;
  }

  private isCall(event: unknown[]): boolean {
    return isBelow(event[2], this.functions) && Array.isArray(event[3]) && isValue(event[3]);
  }

  private write([, , board, row, col, old, fresh]: unknown[]): boolean {
    const cells = isBelow(board, MAX_ITEMS) && isBelow(row, 256) && this.boards[board]?.[row];
    if (!cells || !isBelow(col, cells.length) || cells[col] !== old) return false;
    if (typeof fresh !== "number" || !isBelow(Math.abs(fresh), MAX_CELL_VALUE)) return false;
    cells[col] = fresh;
    return true;
  }
}
