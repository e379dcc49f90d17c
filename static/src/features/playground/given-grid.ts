/** The grid of an exercise: the part of its program that Check my solver replaces. */

/** As `GIVEN` in solvers/standalone.py. */
const GRID = /^(#|\/\/) ---- the grid ----\n[\s\S]*?^(#|\/\/) ---- end of the grid ----$/m;

export const gridOf = (source: string): string | null => GRID.exec(source)?.[0] ?? null;

export const withGrid = (source: string, grid: string): string => source.replace(GRID, () => grid);

/** A failed check lends the editor its grid. The student's own is what the draft keeps. */
export class GridLoan {
  private own: string | null = null;
  /** Every grid lent to this program, since Undo can bring an earlier one back. */
  private readonly lent = new Set<string | null>();

  /** Returns the source with the check's grid in it. */
  lend(source: string, grid: string): string {
    if (!this.isIn(source)) this.own = gridOf(source);
    this.lent.add(grid);
    return withGrid(source, grid);
  }

  isIn(source: string): boolean {
    const grid = gridOf(source);
    return grid !== this.own && this.lent.has(grid);
  }

  /** The source with the student's own grid. */
  returned(source: string): string {
    return this.own !== null && this.isIn(source) ? withGrid(source, this.own) : source;
  }

  /** Whether an edit has made a lent grid into a new one, which must not replace the student's. */
  isTakenOver(before: string, after: string): boolean {
    return this.isIn(before) && !this.isIn(after) && gridOf(after) !== this.own;
  }

  forget(): void {
    this.own = null;
    this.lent.clear();
  }
}
