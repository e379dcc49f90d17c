/** Two setups on one grid, and their address. docs/links.md is its contract. */

import type { Puzzle } from "../../puzzles/puzzle";
import { withoutBug } from "../../setup/bugs";
import { type Setup, withOptions } from "../../setup/editor";
import { type LinkDefaults, paramsOf, readLink, writeLink } from "../../setup/link";

export type ComparePair = readonly [Setup, Setup];

/** What the second run has of its own. A link gives each with a 2 after its name. */
const OWN_SETTINGS = ["solver", "order", "bug"];

/** A bug meets its fix, a loop its recursion, and any other solver the next recursive one. */
function usualSecond(setup: Setup, solvers: string[], { pairs = [] }: Puzzle): Setup {
  if (setup.options.bug) return withoutBug(setup);
  const recursionOf = (solver: string) => pairs.find(([, loop]) => loop === solver)?.[0];
  const recursive = solvers.filter((solver) => !recursionOf(solver));
  const next = recursive[(recursive.indexOf(setup.solver) + 1) % recursive.length] ?? "";
  return { ...setup, solver: recursionOf(setup.solver) ?? next };
}

/** What the lab offers to compare its run with: a recursion meets its loop, if it has one. */
export function suggestedSecond(setup: Setup, solvers: string[], puzzle: Puzzle): Setup {
  const loop = puzzle.pairs?.find(([recursion]) => recursion === setup.solver)?.[1];
  if (!loop || setup.options.bug) return usualSecond(setup, solvers, puzzle);
  return { ...setup, solver: loop };
}

export function compareLink(
  page: URL,
  [first, second]: ComparePair,
  step: number,
  symbols: string,
): string {
  const { order = "", bug = "" } = second.options;
  const both = withOptions(first, { solver2: second.solver, order2: order, bug2: bug });
  return writeLink(page, both, step, symbols);
}

export function readComparePair(url: URL, rules: Puzzle, linkDefaults: LinkDefaults) {
  const { setup, step, error } = readLink(url, rules, linkDefaults);
  const params = paramsOf(url);
  if (!OWN_SETTINGS.some((name) => params.get(`${name}2`))) {
    return {
      pair: [setup, usualSecond(setup, linkDefaults.solvers, rules)] as ComparePair,
      step,
      error,
    };
  }
  const own = Object.fromEntries(OWN_SETTINGS.map((name) => [name, params.get(`${name}2`) ?? ""]));
  const { solver = "", ...options } = own;
  const wanted = withOptions({ ...setup, solver: solver || setup.solver }, options);
  const second = readLink(
    new URL(writeLink(url, wanted, 0, rules.symbols), url),
    rules,
    linkDefaults,
  );
  return { pair: [setup, second.setup] as ComparePair, step, error: error ?? second.error };
}
