/** In the lab, a solver's own stack or queue has the place that a recursion's frames would fill. */

import { find, make, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import type { Viewer } from "../../session/viewer";
import { WorklistView } from "./view";

export class WorklistPanel {
  private readonly name = make("h2", "worklist-name if-iterative");
  private readonly view: WorklistView;

  constructor(private readonly viewer: Viewer) {
    const entries = make("div", "stack worklist if-iterative");
    find(".stack-panel").prepend(this.name, entries);
    this.view = new WorklistView(entries, viewer.changed);
  }

  draw(): void {
    const { player, display, setup } = this.viewer;
    const isStack = player.cursor.worklist?.use === "stack";
    setText(this.name, isStack ? t("A list, as a stack") : t("A queue"));
    this.view.draw(player.cursor, puzzleOf(display)?.directions?.(setup) ?? []);
  }
}
