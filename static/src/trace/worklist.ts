/** The stack or queue of cells that an iterative solver keeps in place of frames. */

import type { Cell, Listing, Value } from "./events";
import { type Log, NONE } from "./log";
import { DepthProfile } from "./profile";
import { countBelow } from "./words";

export type WorklistUse = "stack" | "queue";

/** Null for a recursive solver, and for a student's program. */
export function worklistUseOf({ roles }: Listing): WorklistUse | null {
  if (!roles?.iterative) return null;
  return roles.stack ? "stack" : "queue";
}

/** A cell joins the worklist, or leaves it. */
export interface Move {
  cell: Cell;
  joins: boolean;
}

/** A cell joins at most once and leaves at most once, so two steps tell its state at any step. */
export class Worklist {
  /** Of its size. */
  readonly profile = new DepthProfile();
  /** The index of each event at which a cell joins, and that cell's place on the board. */
  private readonly joins: number[] = [];
  private readonly joiners: number[] = [];
  private readonly leaves: number[] = [];
  private readonly leavers: number[] = [];
  /** By place on the board. */
  private readonly joinedAt: Int32Array;
  private readonly leftAt: Int32Array;
  private readonly adders: Int32Array;
  /** The state after the events that have been read. */
  private read = 0;
  private readonly stack: number[] = [];
  private focus = NONE;

  constructor(
    readonly use: WorklistUse,
    private readonly log: Log,
    private readonly rows: number,
    private readonly cols: number,
  ) {
    const blank = () => new Int32Array(rows * cols).fill(NONE);
    [this.joinedAt, this.leftAt, this.adders] = [blank(), blank(), blank()];
  }

  catchUp(): this {
    const { log } = this;
    for (; this.read < log.length; this.read++) {
      const kind = log.kind(this.read);
      if (kind === "new") this.focus = NONE;
      else if (kind === "focus") this.focus = this.placeOf(log.cell(this.read));
      else if (kind === "splice") this.splice(this.read);
      this.profile.add(this.joins.length - this.leaves.length);
    }
    return this;
  }

  enteredAt(step: number): number {
    return countBelow(this.joins, step);
  }

  sizeAt(step: number): number {
    return this.enteredAt(step) - countBelow(this.leaves, step);
  }

  /** The index of the event at which a cell joins, or NONE. */
  joinOf(row: number, col: number): number {
    return this.joinedAt[this.placeAt(row, col)] ?? NONE;
  }

  leaveOf(row: number, col: number): number {
    return this.leftAt[this.placeAt(row, col)] ?? NONE;
  }

  stateAt(row: number, col: number, step: number): "waiting" | "done" | null {
    const joined = this.joinOf(row, col);
    if (joined === NONE || joined >= step) return null;
    const left = this.leaveOf(row, col);
    return left === NONE || left >= step ? "waiting" : "done";
  }

  /** Of a cell that waits in a queue: 1 for the front. */
  rankAt(row: number, col: number, step: number): number {
    return countBelow(this.joins, this.joinOf(row, col)) - countBelow(this.leaves, step) + 1;
  }

  moveAt(index: number): Move | null {
    const [join, leave] = [countBelow(this.joins, index), countBelow(this.leaves, index)];
    if (this.joins[join] === index) return { cell: this.cellAt(this.joiners[join]), joins: true };
    if (this.leaves[leave] !== index) return null;
    return { cell: this.cellAt(this.leavers[leave]), joins: false };
  }

  /** Whether the last move before an event was a cell's joining. */
  hasJustGrown(index: number): boolean {
    const last = (indexes: number[]) => indexes[countBelow(indexes, index) - 1] ?? NONE;
    return last(this.joins) > last(this.leaves);
  }

  /** The cell that was in hand when this one joined. */
  adderOf(cell: Cell): Cell | null {
    const adder = this.adders[this.placeOf(cell)] ?? NONE;
    return adder === NONE ? null : this.cellAt(adder);
  }

  /** From the first cell to this one, by who added whom. In a stack, those are its entries. */
  pathTo(last: Cell | null): Cell[] {
    const path = [];
    for (let cell = last; cell; cell = this.adderOf(cell)) path.push(cell);
    return path.reverse();
  }

  /** It passes over a move that only an altered file can have, so adders never form a circle. */
  private splice(index: number): void {
    const [, , , , removed, added] = this.log.event(index) as unknown as Value[];
    const isStack = this.use === "stack";
    const leaver = removed && (isStack ? this.stack.pop() : this.joiners[this.leaves.length]);
    if (removed && typeof leaver === "number") {
      this.leftAt[leaver] = index;
      this.leaves.push(index);
      this.leavers.push(leaver);
    }
    const place = this.placeOf((added as Value[])[0]);
    if (this.joinedAt[place] !== NONE) return;
    const adder = isStack ? (this.stack.at(-1) ?? NONE) : this.focus;
    this.adders[place] = this.joinedAt[adder] === NONE ? NONE : adder;
    this.joinedAt[place] = index;
    this.joins.push(index);
    this.joiners.push(place);
    if (isStack) this.stack.push(place);
  }

  private placeOf(entry: Value | undefined): number {
    return Array.isArray(entry) ? this.placeAt(entry[0], entry[1]) : NONE;
  }

  private placeAt(row: number, col: number): number {
    const isOn = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isOn ? row * this.cols + col : NONE;
  }

  private cellAt(place = 0): Cell {
    return [Math.floor(place / this.cols), place % this.cols];
  }
}
