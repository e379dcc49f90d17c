import type { Setup } from "../state/editor";
import { readGrid } from "../state/grid";

export interface Preset {
  name: string;
  grid: string;
  solver: string;
}

export function setupOf({ grid, solver }: Preset, symbols: string): Setup {
  return { grid: readGrid(grid, symbols), solver, options: {} };
}
