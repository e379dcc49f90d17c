/** The compare page's controls. */

import { find, findAll, onEach } from "../../base/dom";
import { type Bug, findBug, withBug, withoutBug, withSolver } from "../../setup/bugs";
import { type Setup, withOptions } from "../../setup/editor";
import { writeLink } from "../../setup/link";
import { setupOf } from "../../setup/presets";
import type { ComparePage } from "./compare-page";
import { attachSharedControls } from "./shared-controls";

export function attachCompareInput(page: ComparePage): void {
  const { comparison } = page;
  const { player } = comparison;
  const { config, puzzle } = page.lab;
  for (const [index, element] of findAll(".compared").entries()) {
    for (const select of findAll<HTMLSelectElement>("select", element)) {
      const edit = (setup: Setup, side: number) =>
        side === index ? chosen(setup, select, config.bugs) : setup;
      select.addEventListener("change", () =>
        page.change([edit(page.pair[0], 0), edit(page.pair[1], 1)]),
      );
    }
  }
  onEach<HTMLSelectElement>("#preset", "change", ({ value }) => {
    const preset = config.presets.find(({ name }) => name === value);
    if (!preset) return;
    const { grid } = setupOf(preset, puzzle.symbols);
    // Only the options that change the code still apply on another grid.
    const moved = (setup: Setup) => ({ ...setup, grid, options: puzzle.listingOptions(setup) });
    page.change([moved(page.pair[0]), moved(page.pair[1])]);
  });
  const pairs = find<HTMLSelectElement>("#pair");
  pairs.append(...(puzzle.pairs ?? []).map((pair) => new Option(pair.join(" · "), String(pair))));
  pairs.hidden = !puzzle.pairs;
  pairs.addEventListener("change", () => {
    const [first, second] = pairs.value.split(",");
    const setup = withoutBug(page.pair[0]);
    if (first && second)
      page.change([
        { ...setup, solver: first },
        { ...setup, solver: second },
      ]);
  });
  onEach("[data-finds-difference]", "click", () => comparison.goToDifference(() => player.end()));
  onEach<HTMLAnchorElement>(".edits", "click", (anchor) => {
    anchor.href = writeLink(new URL(anchor.href), page.pair[0], 0, puzzle.symbols);
  });
  attachSharedControls(player);
}

function chosen(setup: Setup, select: HTMLSelectElement, bugs: Bug[]): Setup {
  const [{ option }, { value }] = [select.dataset, select];
  if (!option) return withSolver(setup, value, bugs);
  if (option !== "bug" || !value) return withOptions(setup, { [option]: value });
  const bug = findBug(value, bugs);
  const solver = bug.solvers.includes(setup.solver) ? setup.solver : bug.solvers[0];
  return withBug({ ...setup, solver }, bug);
}
