/** The teacher's page when it shows a lab. It keeps each puzzle's board for as long as the tab. */

import { onEach, storage } from "../../base/dom";
import { type LabPage, openLab } from "../../panels/lab-page";
import type { LabConfig } from "../../session/config";
import type { Lab } from "../../session/lab";
import { findBug, showcaseOf, withBug, withoutBug } from "../../setup/bugs";
import { keyOf } from "../../setup/editor";
import { readLink, writeLink } from "../../setup/link";
import { shareSetup } from "./projector";
import { setupIn } from "./state";
import { announceEarlyChoices, type ClassConfig, connectClass, openClass } from "./teacher-page";

export function openTeacherLab(page: LabPage<LabConfig & ClassConfig>): Lab {
  const { config, puzzle, frames } = page;
  const { state } = config.class;
  const { run, step } = state;
  const [kept, key] = [
    storage("sessionStorage"),
    `class-board.${config.class.code}.${puzzle.name}`,
  ];
  const link = kept?.getItem(key);
  const own = readLink(new URL(link ?? "", location.origin), puzzle, page.linkDefaults).setup;
  const resumed = run.puzzle === puzzle.name && !run.recorded ? setupIn(run, puzzle) : null;
  const caption: string | null = history.state?.caption ?? null;
  const isProjected =
    resumed && (caption !== null || (link && own.grid.cells !== resumed.grid.cells));

  const lab = openLab(page, isProjected ? own : (resumed ?? own), () => {});
  const connection = connectClass(config, frames.request);
  const { teacher, projector } = openClass(lab, config, frames, connection, {
    key: () => keyOf(lab.setup),
    async share(): Promise<string> {
      await teacher.beforeAnotherRun();
      return shareSetup(connection.socket, puzzle, lab.setup);
    },
  });
  if (isProjected) projector.show(lab, resumed, caption);
  if (resumed) {
    teacher.conductor.adopt(run.id);
    lab.player.seek(step);
  }
  addEventListener("pagehide", () =>
    kept?.setItem(key, writeLink(new URL(location.origin), projector.ownSetup, 0, puzzle.symbols)),
  );
  onEach<HTMLSelectElement>("#bug", "change", ({ value }) => {
    const bug = value ? findBug(value, config.bugs) : null;
    lab.edit((setup) => (bug ? withBug(showcaseOf(bug, puzzle.symbols), bug) : withoutBug(setup)));
  });
  onEach("#preset", "change", (select) => select.closest("details")?.removeAttribute("open"));
  // Another run would end the question.
  if (!state.poll) announceEarlyChoices("#preset, #solver, #bug, [data-option]");
  return lab;
}
