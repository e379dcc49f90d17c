/** What the user has set up, with undo and redo. */

import type { Grid } from "./grid";

export interface Setup {
  readonly grid: Grid;
  readonly solver: string;
  /** The puzzle's own settings, as a link spells them. */
  readonly options: Readonly<Record<string, string>>;
}

export const NO_SETUP: Setup = { grid: { rows: 0, cols: 0, cells: "" }, solver: "", options: {} };

export const MAX_UNDOS = 500;

/** Text that only equal setups share. */
export function keyOf({ grid, solver, options }: Setup): string {
  return `${solver} ${Object.entries(options).sort().join(" ")} ${grid.cols} ${grid.cells}`;
}

export const sameSetup = (a: Setup, b: Setup): boolean => keyOf(a) === keyOf(b);

/** Sets options; an empty value removes one. */
export function withOptions(setup: Setup, changes: Record<string, string>): Setup {
  const kept = Object.entries({ ...setup.options, ...changes }).filter(([, value]) => value);
  return { ...setup, options: Object.fromEntries(kept) };
}

export class Editor {
  private future: Setup[] = [];

  constructor(
    public setup: Setup,
    private readonly past: Setup[] = [],
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** `left` is what undo comes back to. */
  edit(next: Setup, left: Setup): void {
    this.past.push(left);
    if (this.past.length > MAX_UNDOS) this.past.shift();
    this.future = [];
    this.setup = next;
  }

  /** Starts afresh, with nothing to undo. */
  reset(setup: Setup): void {
    this.past.length = this.future.length = 0;
    this.setup = setup;
  }

  /** Changes the last edit, so that a whole drag is undone at once. */
  amend(next: Setup): void {
    this.setup = next;
  }

  undo(left: Setup): boolean {
    return this.travel(this.past, this.future, left);
  }

  redo(left: Setup): boolean {
    return this.travel(this.future, this.past, left);
  }

  private travel(from: Setup[], to: Setup[], left: Setup): boolean {
    const reached = from.pop();
    if (!reached) return false;
    to.push(left);
    this.setup = reached;
    return true;
  }
}
