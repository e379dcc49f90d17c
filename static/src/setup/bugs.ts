/** The bugs that can be put into a puzzle's solvers. The server edits the code. */

import { quoted, RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import { type Setup, withOptions } from "./editor";
import { readGrid } from "./grid";

export interface Bug {
  name: string;
  /** Those that it can be put into. It opens on the first. */
  solvers: [string, ...string[]];
  /** A grid that shows it, with its options. */
  grid: string;
  options: Record<string, string>;
}

export function findBug(text: string, bugs: readonly Bug[]): Bug {
  const bug = bugs.find(({ name }) => name === text.trim().toLowerCase());
  if (bug) return bug;
  const facts = { value: quoted(text), names: bugs.map(({ name }) => name).join(", ") || "-" };
  throw new RefusalError(t("There is no bug named {value} here. Choose from: {names}.", facts));
}

export function showcaseOf({ grid, solvers, options }: Bug, symbols: string): Setup {
  return { grid: readGrid(grid, symbols), solver: solvers[0], options };
}

export function withBug(setup: Setup, bug: Bug): Setup {
  if (bug.solvers.includes(setup.solver)) return withOptions(setup, { bug: bug.name, moves: "" });
  const facts = { bug: bug.name, names: bug.solvers.join(", "), solver: setup.solver };
  throw new RefusalError(t("The bug {bug} belongs to {names}, not to {solver}.", facts));
}

export const withoutBug = (setup: Setup): Setup => withOptions(setup, { bug: "" });

/** Another solver keeps the bug only if the bug can be put into it. */
export function withSolver(setup: Setup, solver: string, bugs: readonly Bug[]): Setup {
  const fits = bugs.some((bug) => bug.name === setup.options.bug && bug.solvers.includes(solver));
  return { ...(fits ? setup : withoutBug(setup)), solver };
}
