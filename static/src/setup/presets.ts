import type { Setup } from "./editor";
import { readGrid } from "./grid";

export interface Preset {
  name: string;
  grid: string;
  solver: string;
}

export function setupOf({ grid, solver }: Preset, symbols: string): Setup {
  return { grid: readGrid(grid, symbols), solver, options: {} };
}
