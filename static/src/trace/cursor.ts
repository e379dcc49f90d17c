/** A place in a log, and the state of the run there. It moves by applying and undoing events. */

import type { Cell, Header, Listing } from "./events";
import { type Log, NONE, ownEvents } from "./log";
import { hasRole } from "./roles";
import { Worklist, worklistUseOf } from "./worklist";

/** A number for each cell of a board, and for the ring of cells just outside it. */
export class Tally {
  readonly counts: Int32Array;

  constructor(
    private readonly rows: number,
    private readonly cols: number,
  ) {
    this.counts = new Int32Array((rows + 2) * (cols + 2));
  }

  at(row: number, col: number): number {
    return this.counts[(row + 1) * (this.cols + 2) + col + 1] ?? 0;
  }

  add(row: number, col: number, amount: number): void {
    if (row < -1 || row > this.rows || col < -1 || col > this.cols) return;
    this.counts[(row + 1) * (this.cols + 2) + col + 1] = this.at(row, col) + amount;
  }
}

interface Checkpoint {
  calls: number;
  solutions: number;
  /** The boards, then the returns. The stack is not kept: the log's links give it back. */
  arrays: Int32Array[];
}

/** Checkpoints are spaced to cost at most about four bytes a step. */
const CLOSEST_CHECKPOINTS = 2048;

export class Cursor {
  /** How many events have happened. */
  step = 0;
  calls = 0;
  depth = 0;
  solutions = 0;
  /** The cursor goes no further than this step. Only its player sets it. */
  limit = Number.POSITIVE_INFINITY;
  readonly rows: number;
  readonly cols: number;
  /** The index of each open call, the first call first. */
  readonly stack: number[] = [];
  readonly openCalls: Tally;
  readonly returns: Tally;
  /** The furthest step that it has been to. */
  furthest = 0;
  private code: Listing;
  private cells: Worklist | null = null;
  /** By line. Counting them from a deep stack in every frame would slow the playing. */
  private readonly waiting: number[] = [];
  private readonly widths: number[];
  private readonly boards: Int32Array[];
  private readonly checkpoints: Checkpoint[] = [];
  private readonly spacing: number;

  constructor(
    readonly header: Header,
    readonly log: Log,
  ) {
    this.widths = header.boards.map(({ cells }) => cells[0]?.length ?? 0);
    this.rows = Math.max(0, ...header.boards.map(({ cells }) => cells.length));
    this.cols = Math.max(0, ...this.widths);
    this.code = this.listing = header.listing;
    this.boards = header.boards.map((board) => Int32Array.from(board.cells.flat()));
    this.openCalls = new Tally(this.rows, this.cols);
    this.returns = new Tally(this.rows, this.cols);
    const bytes = this.arrays.reduce((sum, array) => sum + array.byteLength, 0);
    this.spacing = Math.max(CLOSEST_CHECKPOINTS, Math.ceil(bytes / 4));
  }

  get listing(): Listing {
    return this.code;
  }

  set listing(listing: Listing) {
    this.code = listing;
    this.log.wrapsAt = listing.wraps ? [this.rows, this.cols] : null;
    this.log.tryLines = listing.roles?.try ?? [];
    const use = worklistUseOf(listing);
    if (use !== this.cells?.use)
      this.cells = use && new Worklist(use, this.log, this.rows, this.cols);
  }

  /** An iterative solver's stack or queue. Any other run has none. */
  get worklist(): Worklist | null {
    return this.cells?.catchUp() ?? null;
  }

  /** The cell that the present call stands on. */
  get focus(): Cell | null {
    const { log, presentCall, event } = this;
    if (presentCall === NONE) return null;
    return this.triesCells ? this.cellOf(presentCall) : log.focusOf(presentCall, event);
  }

  /** Whether its calls have no cells of their own, and try one after another in a loop. */
  get triesCells(): boolean {
    return this.log.tryLines.length > 0;
  }

  /** A call's own cell, or the one that it is trying while it is open. */
  cellOf(call: number): Cell | null {
    const { log, stack } = this;
    const level = this.triesCells ? stack.indexOf(call) : -1;
    for (const index of level < 0 ? [] : ownEvents(log, call, stack[level + 1] ?? this.event)) {
      if (log.isTry(index)) return log.cell(index);
      if (hasRole(this.code, log.line(index), "loop")) break;
    }
    return log.cell(call);
  }

  /** The event that happened last. */
  get event(): number {
    return this.step - 1;
  }

  get presentCall(): number {
    return this.stack.at(-1) ?? NONE;
  }

  get atEnd(): boolean {
    return this.log.ending !== null && this.step === this.log.length;
  }

  /** Whether there is a run at all. */
  get hasCode(): boolean {
    return this.code.source !== "";
  }

  get canGoOn(): boolean {
    return !this.atEnd && !this.atPrompt && this.step < this.limit;
  }

  /** Whether it is where the program waits for input. */
  get atPrompt(): boolean {
    return this.log.isWaiting && this.step === this.log.length;
  }

  /** Whether the run has neither a board nor a drawing, so that the tree takes their place. */
  get isBoardless(): boolean {
    return this.rows === 0 && !this.log.hasDrawing;
  }

  contains(row: number, col: number): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  valueAt(board: number, row: number, col: number): number {
    return this.boards[board]?.[row * (this.widths[board] ?? 0) + col] ?? 0;
  }

  cellsHolding(board: number, value: number): number {
    const cells = this.boards[board] ?? new Int32Array();
    let count = 0;
    for (let at = cells.indexOf(value); at >= 0; at = cells.indexOf(value, at + 1)) count++;
    return count;
  }

  seek(step: number): void {
    const target = Math.max(0, Math.min(step, this.log.length, this.limit));
    const nearest = Math.min(Math.round(target / this.spacing), this.checkpoints.length - 1);
    const saved = Math.abs(target - this.step) - Math.abs(target - nearest * this.spacing);
    if (saved > this.spacing / 2) this.restore(nearest);
    while (this.step < target) {
      if (this.step === this.checkpoints.length * this.spacing) this.keepCheckpoint();
      this.apply(this.step++, 1);
    }
    while (this.step > target) this.apply(--this.step, -1);
    this.furthest = Math.max(this.furthest, target);
  }

  /** Whether a cell waits, in an open call or in a worklist, or has been left. */
  stateOf(row: number, col: number): "waiting" | "done" | null {
    const { worklist } = this;
    if (worklist) return worklist.stateAt(row, col, this.step);
    if (this.openCalls.at(row, col)) return "waiting";
    return this.returns.at(row, col) && !this.triesCells ? "done" : null;
  }

  /** How many times a cell has been entered: by a call, by a try or by joining a worklist. */
  visits(row: number, col: number): number {
    if (this.cells) return this.stateOf(row, col) ? 1 : 0;
    return this.openCalls.at(row, col) + this.returns.at(row, col);
  }

  /** How many calls are waiting at a line for one that they made there. */
  waitingAt(line: number): number {
    return this.waiting[line] ?? 0;
  }

  private get arrays(): Int32Array[] {
    return [...this.boards, this.returns.counts];
  }

  private keepCheckpoint(): void {
    const { calls, solutions } = this;
    this.checkpoints.push({ calls, solutions, arrays: this.arrays.map((array) => array.slice()) });
  }

  private restore(number: number): void {
    const checkpoint = this.checkpoints[number];
    if (!checkpoint) return;
    const { log } = this;
    this.step = number * this.spacing;
    this.calls = checkpoint.calls;
    this.solutions = checkpoint.solutions;
    for (const [index, array] of this.arrays.entries()) array.set(checkpoint.arrays[index] ?? []);
    this.openCalls.counts.fill(0);
    this.stack.length = this.waiting.length = this.depth = 0;
    for (let call = log.topAfter(this.event); call !== NONE; call = log.owner(call)) {
      this.changeStack(call, 1);
    }
    this.stack.reverse();
  }

  private apply(index: number, direction: 1 | -1): void {
    const { log } = this;
    switch (log.kind(index)) {
      case "visit":
        if (log.resumedFrom(index) === NONE) this.calls += direction;
        this.changeStack(index, direction);
        break;
      case "call":
        this.changeStack(index, direction);
        break;
      case "backtrack":
      case "return":
        this.changeStack(log.owner(index), -direction);
        this.count(this.returns, log.owner(index), direction);
        break;
      case "look":
        if (log.isTry(index)) this.count(this.returns, index, direction);
        break;
      case "write":
      case "reveal": {
        const board = this.boards[log.subject(index)];
        const value = direction > 0 ? Number(log.value(index)) : log.oldValue(index);
        const width = this.widths[log.subject(index)] ?? 0;
        if (board) board[log.row(index) * width + log.col(index)] = value;
        break;
      }
      case "solution":
        this.solutions += direction;
    }
  }

  private changeStack(call: number, change: number): void {
    if (change > 0) this.stack.push(call);
    else this.stack.pop();
    if (this.log.kind(call) === "visit") this.depth += change;
    const line = this.log.line(call);
    this.waiting[line] = this.waitingAt(line) + change;
    this.count(this.openCalls, call, change);
  }

  private count(tally: Tally, call: number, amount: number): void {
    if (this.log.hasCell(call)) tally.add(this.log.row(call), this.log.col(call), amount);
  }
}
