/** Puts a student's board on the teacher's page, and keeps the teacher's own behind it. */

import { randomId } from "../../base/random-id";
import { PUZZLES } from "../../puzzles/catalogue";
import { type Puzzle, puzzleOf } from "../../puzzles/puzzle";
import { Lab, requestOf } from "../../session/lab";
import type { Setup } from "../../setup/editor";
import { namesOn } from "../../setup/view";
import type { ClassSocket } from "./class-socket";
import { reloadOnClassRun } from "./reload";
import { type Setting, setupIn } from "./state";
import type { Teacher } from "./teacher";

export async function shareSetup(
  socket: ClassSocket,
  puzzle: Puzzle,
  setup: Setup,
): Promise<string> {
  const run = randomId();
  await socket.ask("show", { run, request: requestOf(puzzle, setup), settings: setup.options });
  return run;
}

export class Projector {
  /** While a student's grid is on show: that grid, and the setup that the teacher had. */
  private shown: { cells: string; own: Setup } | null = null;
  /** The switch that was turned on to show all of a student's board, and is turned off after it. */
  private revealedBy: string | null = null;

  constructor(private readonly teacher: Teacher) {}

  /** The teacher's own setup, even while a student's board is in its place. */
  get ownSetup(): Setup {
    return this.shown?.own ?? this.teacher.viewer.setup;
  }

  async project(setting: Setting, caption: string): Promise<void> {
    const { teacher } = this;
    const { viewer, socket } = teacher;
    const puzzle = PUZZLES.find(({ name }) => name === setting.puzzle);
    if (!puzzle || !(await teacher.mayEndVote())) return;
    const setup = setupIn(setting, puzzle);
    if (viewer instanceof Lab && puzzle === viewer.puzzle) this.show(viewer, setup, caption);
    else if (await teacher.attempt(() => shareSetup(socket, puzzle, setup))) {
      // The board needs its own puzzle's page, which finds the caption here.
      history.replaceState({ caption }, "");
      reloadOnClassRun();
    }
  }

  /** It is an edit, so Undo brings the teacher's board back. */
  show(lab: Lab, setup: Setup, caption: string | null): void {
    this.shown = { cells: setup.grid.cells, own: this.ownSetup };
    lab.edit(() => setup);
    if (caption === null) return;
    history.replaceState({ caption }, "");
    const name = puzzleOf(lab.display)?.revealSwitch;
    if (name && !namesOn(lab.state.switches).includes(name)) {
      lab.ui.setSwitch(name, true);
      this.revealedBy = name;
    }
    lab.ui.showInfo(caption);
  }

  update(): void {
    const { setup, ui } = this.teacher.viewer;
    if (!this.shown || this.shown.cells === setup.grid.cells) return;
    if (this.revealedBy) ui.setSwitch(this.revealedBy, false);
    this.shown = this.revealedBy = null;
    history.replaceState(null, "");
  }
}
