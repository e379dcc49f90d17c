/** The calls that were made on the inspected cell. */

import { find, make, setAttribute, setHidden, setText } from "../../base/dom";
import { grouped, t } from "../../base/i18n";
import { VirtualList } from "../../base/virtual-list";
import type { Viewer } from "../../session/viewer";
import { sameCell } from "../../setup/grid";
import { CallsOnCell, resultOf, stateOf } from "../../trace/calls";
import { titleOf } from "../../trace/frames";
import { NONE } from "../../trace/log";

export class CellCallsView {
  private readonly summary = find(".cell-calls .summary");
  private readonly breakButton = find(".cell-calls .break");
  private readonly list: VirtualList<{ element: HTMLElement }>;
  private found: CallsOnCell | null = null;

  constructor(private readonly viewer: Viewer) {
    const create = () => {
      const element = make("button", "call", make("b", ""), make("span", ""));
      element.addEventListener("click", () => viewer.player.seek(Number(element.dataset.call) + 1));
      return { element };
    };
    this.list = new VirtualList(
      find(".cell-calls .list"),
      { height: 2.25, create },
      viewer.changed,
    );
    this.breakButton.addEventListener("click", () => {
      if (viewer.state.inspected) viewer.toggleBreakpoint(viewer.state.inspected);
    });
  }

  draw(): void {
    const { known, marks, player, state } = this.viewer;
    const { inspected } = state;
    const { cursor } = player;
    const { log } = cursor;
    if (this.found?.log !== log || !sameCell(this.found.cell, inspected)) {
      this.found = inspected && new CallsOnCell(log, inspected);
      this.list.toTop();
    }
    const calls = this.found?.readTo(known) ?? [];
    const facts = { cell: `(${inspected?.join(", ")})`, count: grouped(calls.length) };
    setText(
      this.summary,
      inspected
        ? t("Calls made on {cell}: {count}", facts)
        : t("Choose Inspect, and click a cell."),
    );
    setHidden(this.breakButton, !inspected);
    setAttribute(this.breakButton, "aria-pressed", marks.cells.has(String(inspected)));

    this.list.draw(calls.length, ({ element }, place) => {
      const call = calls[place] ?? NONE;
      const caller = log.owner(call);
      const result = resultOf(cursor, call);
      const origin =
        caller === NONE
          ? t("the first call")
          : t("from {caller}", { caller: titleOf(cursor, caller) });
      setAttribute(element, "data-call", String(call));
      setAttribute(element, "data-state", stateOf(cursor, call));
      setText(find("b", element), t("Step {step}", { step: call + 1 }));
      setText(find("span", element), origin + (result && ` → ${result}`));
    });
  }
}
