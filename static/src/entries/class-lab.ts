/** Wires the teacher's page together, when it shows a lab. */

import { onEach, storage } from "../base/dom";
import { setupIn } from "../features/classroom/state";
import {
  type ClassConfig,
  connectClass,
  openClass,
  shareSetup,
} from "../features/classroom/teacher-page";
import { attachLibrary } from "../features/grids/attach";
import { openLab, readPage } from "../panels/lab-page";
import type { LabConfig } from "../session/config";
import { findBug, showcaseOf, withBug, withoutBug } from "../setup/bugs";
import { keyOf } from "../setup/editor";
import { readLink, writeLink } from "../setup/link";

const page = readPage<LabConfig & ClassConfig>();
const { config, puzzle, frames } = page;
const { run, step } = config.class.state;
const isResumed = run.puzzle === puzzle.name && !run.recorded;
// So that turning to the other puzzle and back loses no board.
const [kept, keptAs] = [
  storage("sessionStorage"),
  `class-board.${config.class.code}.${puzzle.name}`,
];
const earlier = readLink(
  new URL(kept?.getItem(keptAs) ?? "", location.origin),
  puzzle,
  page.linkDefaults,
);
// A student's board that was projected from the other puzzle's page is an edit, so can be undone.
const isProjected = isResumed && typeof history.state?.caption === "string";
const first = isResumed && !isProjected ? setupIn(run, puzzle) : earlier.setup;
const [lab, drawLab] = openLab(page, first, () => {});
if (isProjected) lab.edit(() => setupIn(run, puzzle));
addEventListener("pagehide", () =>
  kept?.setItem(keptAs, writeLink(new URL(location.origin), lab.setup, 0, puzzle.symbols)),
);
const ways = connectClass(config, frames.request);
const [teacher, drawClass] = openClass(lab, config, ways, {
  key: () => keyOf(lab.setup),
  async share(): Promise<string> {
    await teacher.beforeAnotherRun();
    return shareSetup(ways.socket, puzzle, lab.setup);
  },
});
attachLibrary(lab, config);
onEach<HTMLSelectElement>("#bug", "change", ({ value }) => {
  const bug = value ? findBug(value, config.bugs) : null;
  lab.edit((setup) => (bug ? withBug(showcaseOf(bug, puzzle.symbols), bug) : withoutBug(setup)));
});

if (isResumed) {
  teacher.conductor.adopt(run.id);
  lab.player.seek(step);
}
frames.draw = (time) => {
  const again = drawLab(time);
  drawClass();
  return again;
};
frames.draw(performance.now());
