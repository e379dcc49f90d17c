/** The lab's Practise menu. What it leads to is loaded on first use. */

import { find, onEach } from "../../base/dom";
import type { Part } from "../../base/frame-loop";
import { pageAt } from "../../base/site";
import { whenLoaded } from "../../panels/lazy-panels";
import { type LabConfig, siteOf } from "../../session/config";
import type { Lab } from "../../session/lab";
import { findBug, showcaseOf, withBug } from "../../setup/bugs";
import { withOptions } from "../../setup/editor";
import { compareLink, suggestedSecond } from "../compare/compare-pair";
import type { Practice } from "./practice";

export function attachPractice(lab: Lab, config: LabConfig): Part {
  const menu = document.querySelector<HTMLDetailsElement>(".practice-menu");
  if (!menu) return {};
  const site = siteOf(config);
  let loading: Promise<Practice> | null = null;
  let practice: Practice | null = null;
  const withPractice = (use: (practice: Practice) => void) => {
    loading ??= import("./practice").then(({ Practice }) => new Practice(lab, site));
    whenLoaded(lab, loading, (loaded) => {
      practice = loaded;
      use(loaded);
      lab.changed();
    });
  };

  menu.addEventListener("toggle", () => {
    const { setup, puzzle, request } = lab;
    const second = suggestedSecond(setup, Object.keys(config.listings), puzzle);
    find<HTMLAnchorElement>(".compares").href = compareLink(
      pageAt(site, "compare"),
      [setup, second],
      0,
      puzzle.symbols,
    );
    find<HTMLAnchorElement>(".prints").href =
      `${pageAt(site, "worksheet")}&${new URLSearchParams(request)}`;
  });
  onEach(".practice-menu :is(a, button)", "click", () => {
    menu.open = false;
  });
  onEach("[data-predicts]", "click", () => withPractice((loaded) => loaded.predict()));
  onEach("#bugs button[data-bug]", "click", ({ dataset }) => {
    const bug = findBug(dataset.bug ?? "", config.bugs);
    const keepsBoard = find<HTMLInputElement>("#own-board").checked;
    lab.edit((setup) => {
      const solver = bug.solvers.includes(setup.solver) ? setup.solver : bug.solvers[0];
      const showcase = withOptions(showcaseOf(bug, lab.puzzle.symbols), {
        language: setup.options.language ?? "",
      });
      return withBug(keepsBoard ? { ...setup, solver } : showcase, bug);
    });
    find<HTMLDialogElement>("#bugs").close();
    lab.ui.leaveChoices("code");
  });
  return {
    update() {
      if (lab.setup.options.bug && !loading) withPractice(() => {});
      practice?.update();
    },
    draw: () => practice?.draw(),
  };
}
