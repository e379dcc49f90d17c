/** The tools, switches, and tabs that every viewer has. */

import { find, onEach } from "../../base/dom";
import type { Viewport } from "../../canvas/viewport";
import type { MomentsList, Panel } from "../../session/ui";
import type { Viewer } from "../../session/viewer";
import { presentCell } from "../../trace/frames";

export function attachSettings(viewer: Viewer, views: Viewport[]): void {
  onEach("[data-tool]", "click", ({ dataset }) => viewer.ui.chooseTool(dataset.tool ?? ""));
  onEach("[data-switch]", "click", ({ dataset }) => viewer.ui.toggleSwitch(dataset.switch ?? ""));
  onEach("[data-tab]", "click", ({ dataset }) => viewer.ui.showPanel(dataset.tab as Panel));
  onEach("[data-list]", "click", ({ dataset }) => viewer.ui.showList(dataset.list as MomentsList));
  onEach("[data-opens]", "click", ({ dataset }) =>
    find<HTMLDialogElement>(`#${dataset.opens}`).showModal(),
  );
  onEach("[data-zoom]", "click", ({ dataset }) => {
    const now = presentCell(viewer.player.cursor);
    for (const view of views) {
      if (now) view.zoomBy(Number(dataset.zoom), view.x(now[1] + 0.5), view.y(now[0] + 0.5));
      else view.zoomBy(Number(dataset.zoom));
    }
    viewer.changed();
  });
}
