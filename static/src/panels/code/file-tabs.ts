/** A tab for each of a program's files. A single file has none. */

import { find, make, setAttribute, setHidden } from "../../base/dom";
import type { Viewer } from "../../session/viewer";
import { presentLine } from "../../trace/frames";
import { bareName, positionOf } from "../../trace/positions";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class FileTabs {
  private tabs: HTMLElement[] = [];
  private names = "";
  private shown = "";

  constructor(private readonly strip = find(".file-tabs")) {
    this.strip.addEventListener("keydown", (event) => {
      const by = ARROWS[event.key];
      if (!by) return;
      // The page's own arrows would step the run.
      event.stopPropagation();
      const next = this.tabs[this.tabs.indexOf(event.target as HTMLElement) + by];
      next?.focus();
      next?.click();
    });
  }

  draw({ ui, player: { cursor } }: Viewer, names: string[], shown: string): void {
    setHidden(this.strip, names.length < 2);
    if (JSON.stringify(names) !== this.names) {
      [this.names, this.shown] = [JSON.stringify(names), ""];
      this.tabs = names.map((name) => tabFor(name, names, () => ui.showFile(name)));
      this.strip.replaceChildren(...this.tabs);
    }
    if (names.length < 2) return;
    const running = positionOf(cursor.listing, presentLine(cursor)).file;
    for (const [index, tab] of this.tabs.entries()) {
      const isShown = names[index] === shown;
      setAttribute(tab, "aria-selected", isShown);
      setAttribute(tab, "tabindex", isShown ? "0" : "-1");
      tab.classList.toggle("running", names[index] === running);
      if (isShown && shown !== this.shown) this.scrollTo(tab);
    }
    this.shown = shown;
  }

  /** Scrolls the strip alone, since a phone's whole page must stay where it is. */
  private scrollTo({ offsetLeft, offsetWidth }: HTMLElement): void {
    this.strip.scrollLeft = offsetLeft - (this.strip.clientWidth - offsetWidth) / 2;
  }
}

/** It names its folder only if another file has the same bare name. */
function tabFor(name: string, names: string[], choose: () => void): HTMLElement {
  const isAlone = names.filter((each) => bareName(each) === bareName(name)).length === 1;
  const tab = make("button", "", isAlone ? bareName(name) : name);
  tab.setAttribute("role", "tab");
  tab.title = name;
  tab.addEventListener("click", choose);
  return tab;
}
