/** The board for a screen reader: a table of its cells, and word of the one under the keyboard. */

import { make, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { CellNote } from "../../canvas/note";
import type { Display, Scene } from "../../puzzles/display";
import { sameCell } from "../../setup/grid";
import type { Cell } from "../../trace/events";
import { presentCell } from "../../trace/frames";

/** Of a larger board, the table has the part around the keyboard's cell, or the present call. */
const MAX_TABLE_SIDE = 16;
/** Rewriting the table at each of a run of steps would slow them. */
const SETTLE_MS = 150;

interface Spoken {
  display: Display;
  scene: Scene;
  focus: Cell | null;
  notes: readonly CellNote[];
}

export class SpokenBoard {
  private readonly table = make("table", "");
  private readonly focused = make("p", "focused-cell");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement) {
    this.focused.setAttribute("aria-live", "polite");
    parent.append(make("div", "unseen", this.focused, this.table));
  }

  draw(spoken: Spoken): void {
    const { focus } = spoken;
    const facts = focus && { row: focus[0], col: focus[1], what: describe(spoken, focus) };
    setText(this.focused, facts ? t("Row {row}, column {col}: {what}", facts) : "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fill(spoken), SETTLE_MS);
  }

  private fill(spoken: Spoken): void {
    const { cursor } = spoken.scene;
    const [row, col] = spoken.focus ?? presentCell(cursor) ?? [0, 0];
    const [rows, cols] = [around(row, cursor.rows), around(col, cursor.cols)];
    const head = (index: number, scope: string) =>
      Object.assign(make("th", "", String(index)), { scope });
    const rowOf = (i: number) =>
      make("tr", "", head(i, "row"), ...cols.map((j) => make("td", "", describe(spoken, [i, j]))));
    this.table.replaceChildren(
      make("caption", "", t("The board, cell by cell")),
      make("tr", "", make("td", ""), ...cols.map((j) => head(j, "col"))),
      ...rows.map(rowOf),
    );
  }
}

function around(middle: number, size: number): number[] {
  const length = Math.min(size, MAX_TABLE_SIDE);
  const first = Math.max(0, Math.min(middle - MAX_TABLE_SIDE / 2, size - length));
  return Array.from({ length }, (_, offset) => first + offset);
}

function describe({ display, scene, notes }: Spoken, cell: Cell): string {
  const { cursor } = scene;
  const parts = [display.describeCell(scene, cell)];
  const [state, use] = [cursor.stateOf(...cell), cursor.worklist?.use];
  if (sameCell(presentCell(cursor), cell)) parts.push(use ? t("in hand") : t("the present call"));
  else if (state === "waiting") parts.push(use === "queue" ? t("in the queue") : t("on the stack"));
  else if (state) parts.push(use ? t("done") : t("returned from"));
  const note = notes.find((each) => sameCell(each.cell, cell));
  if (note?.tone === "chosen") parts.push(t("chosen"));
  return [...parts, note?.text].filter(Boolean).join(", ");
}
