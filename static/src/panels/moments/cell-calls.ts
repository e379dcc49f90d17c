/** The calls that were made on the inspected cell, or its moves in a stack or a queue. */

import { find, make, setAttribute, setHidden, setText } from "../../base/dom";
import { grouped, t } from "../../base/i18n";
import { VirtualList } from "../../base/virtual-list";
import { showCell } from "../../puzzles/common";
import { INSPECT } from "../../session/ui";
import type { Viewer } from "../../session/viewer";
import { sameCell } from "../../setup/grid";
import { CallsOnCell, describeCall, resultOf, stateOf } from "../../trace/calls";
import type { Cell } from "../../trace/events";
import { titleOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import type { Worklist } from "../../trace/worklist";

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
    setHidden(this.breakButton, !inspected);
    setAttribute(this.breakButton, "aria-pressed", marks.cells.has(String(inspected)));
    if (inspected && cursor.worklist) {
      this.drawMoves(cursor.worklist, inspected);
      return;
    }
    if (this.found?.log !== log || !sameCell(this.found.cell, inspected)) {
      this.found = inspected && new CallsOnCell(log, inspected);
      this.list.toTop();
    }
    const calls = this.found?.readTo(known) ?? [];
    const facts = { cell: `(${inspected?.join(", ")})`, count: grouped(calls.length) };
    const tally = cursor.triesCells
      ? t("Tries of {cell}: {count}", facts)
      : t("Calls made on {cell}: {count}", facts);
    setText(
      this.summary,
      inspected
        ? tally
        : this.viewer.tool === INSPECT
          ? t("Click a cell to list its calls.")
          : t("Choose the tool Inspect, and click a cell."),
    );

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
      // A try is a call of the helper, whose result must not be taken for its caller's.
      const text = log.isTry(call)
        ? describeCall(cursor, call)
        : origin + (result && ` → ${result}`);
      setText(find("span", element), text);
    });
  }

  private drawMoves(worklist: Worklist, cell: Cell): void {
    const { known, player } = this.viewer;
    const indexes = [worklist.joinOf(...cell), worklist.leaveOf(...cell)];
    const moves = indexes.filter((index) => index !== NONE && index < known);
    const facts = { cell: showCell(cell), count: Math.min(moves.length, 1) };
    setText(this.summary, t("Times that {cell} is entered: {count}", facts));
    const adder = worklist.adderOf(cell);
    const origin = adder
      ? t("joins, added by {cell}", { cell: showCell(adder) })
      : t("joins first");
    this.list.draw(moves.length, ({ element }, place) => {
      const index = moves[place] ?? NONE;
      const state = place ? "returned" : "waiting";
      setAttribute(element, "data-call", String(index));
      setAttribute(element, "data-state", index < player.cursor.step ? state : "to-come");
      setText(find("b", element), t("Step {step}", { step: index + 1 }));
      setText(find("span", element), place ? t("leaves") : origin);
    });
  }
}
