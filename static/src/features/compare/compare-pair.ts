/** Two setups on one grid, and their address. docs/links.md is its contract. */

import { withoutBug } from "../../setup/bugs";
import { type Setup, withOptions } from "../../setup/editor";
import { type LinkDefaults, type LinkRules, paramsOf, readLink, writeLink } from "../../setup/link";

export type ComparePair = readonly [Setup, Setup];

/** What the second run has of its own. A link gives each with a 2 after its name. */
const OWN_SETTINGS = ["solver", "order", "bug"];

/** A bug meets its fix, and a solver the next solver. */
export function usualSecond(setup: Setup, solvers: string[]): Setup {
  if (setup.options.bug) return withoutBug(setup);
  return { ...setup, solver: solvers[(solvers.indexOf(setup.solver) + 1) % solvers.length] ?? "" };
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

export function readComparePair(url: URL, rules: LinkRules, linkDefaults: LinkDefaults) {
  const { setup, step, error } = readLink(url, rules, linkDefaults);
  const params = paramsOf(url);
  if (!OWN_SETTINGS.some((name) => params.get(`${name}2`))) {
    return { pair: [setup, usualSecond(setup, linkDefaults.solvers)] as ComparePair, step, error };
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
