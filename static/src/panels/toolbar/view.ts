/** Keeps the tools, switches and tabs in step with the viewer, and tells the styles of them. */

import { findAll, setAttribute, setHidden } from "../../base/dom";
import type { Viewer } from "../../session/viewer";
import { namesOn } from "../../setup/view";
import { hasData } from "../data/presence";

export class SettingsView {
  private readonly wide = matchMedia("(min-width: 960px)");
  private readonly tools = findAll("[data-tool]");
  private readonly toolInHand = document.querySelector(".tool-menu .chosen");
  private readonly switches = findAll("[data-switch]");
  private readonly tabs = findAll("[data-tab]");
  private readonly lists = findAll("[data-list]");
  private readonly findingParts = findAll("[data-finds]");
  private readonly promptParts = findAll("[data-needs-prompts]");
  private readonly puzzleParts = findAll("[data-for]");

  draw(viewer: Viewer): void {
    const { tool, setup, display, state } = viewer;
    const { panel, list } = state;
    const switchesOn = namesOn(state.switches);
    for (const button of this.tools)
      setAttribute(button, "aria-pressed", button.dataset.tool === tool);
    this.drawToolInHand(tool);
    // On a wide screen the code and the choices are always on show, and have no tab.
    const front = this.wide.matches && (panel === "code" || panel === "choices") ? "stack" : panel;
    for (const tab of this.tabs) setAttribute(tab, "aria-selected", tab.dataset.tab === front);
    for (const button of this.lists) {
      setAttribute(button, "aria-pressed", button.dataset.list === list);
    }
    for (const part of this.findingParts) setHidden(part, part.dataset.finds !== display.finds);
    const { hasInput, isWaiting } = viewer.player.cursor.log;
    for (const part of this.promptParts) setHidden(part, !hasInput && !isWaiting);
    for (const part of this.puzzleParts) setHidden(part, part.dataset.for !== display.name);
    for (const control of this.switches) {
      const on = switchesOn.includes(control.dataset.switch ?? "");
      if (control instanceof HTMLInputElement) control.checked = on;
      else setAttribute(control, "aria-pressed", on);
    }
    setAttribute(
      document.documentElement,
      "data-on",
      [...switchesOn, ...modesOf(viewer)].join(" "),
    );
    setAttribute(document.body, "data-panel", panel);
    setAttribute(document.body, "data-listing", list);
    setAttribute(document.body, "data-solver", setup.solver);
    setAttribute(document.body, "data-worklist", viewer.player.cursor.worklist?.use ?? "");
    setAttribute(document.body, "data-puzzle", display.name);
    setAttribute(document.body, "data-bug", setup.options.bug ?? "");
    setAttribute(document.body, "data-in-hand", tool);
  }

  /** The tools' menu shows the one in hand. A hold may give one that has no button. */
  private drawToolInHand(tool: string): void {
    const { toolInHand, tools } = this;
    const button = tools.find(({ dataset }) => dataset.tool === tool);
    if (!button || !toolInHand || toolInHand.textContent === button.textContent) return;
    toolInHand.replaceChildren(...button.cloneNode(true).childNodes);
  }
}

/** The names that the styles know the page's modes by. */
function modesOf({ state, terms, player }: Viewer): string[] {
  return [
    state.presenting && "presenting",
    state.boardless && "boardless",
    hasData(player.cursor) && "data",
    player.cursor.log.hasDrawing && player.cursor.rows === 0 && "drawing",
    player.cursor.triesCells && "tries",
    terms.building && "task",
    terms.following && "following",
    terms.asking && `asking-${terms.asking}`,
    terms.lookAt && `look-at-${terms.lookAt}`,
    ...terms.hiddenPanels.map((panel) => `hide-${panel}`),
  ].filter((mode) => typeof mode === "string");
}
