/** The arrays laid flat, as `row * width + col` finds a cell in them. */

import { find, make, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Scene } from "../../puzzles/display";
import { presentCell } from "../../trace/frames";

const CELLS_IN_VIEW = 12;

export class FlatView {
  private readonly element = document.querySelector<HTMLElement>(".flat");

  draw({ cursor, switches, setup }: Scene): void {
    const { element } = this;
    if (!element || cursor.header.boards.length < 2 || setup.grid.rows === 0) return;
    setHidden(element, !switches.array);
    setHidden(find(".flat-body", element), !switches.flat);
    if (!switches.array || !switches.flat) return;

    const { rows, cols } = cursor;
    const [row, col] = presentCell(cursor) ?? [0, 0];
    const index = row * cols + col;
    const onBoard = cursor.contains(row, col);
    const sum = `row * width + col = ${row} * ${cols} + ${col} = ${index}`;
    setText(find(".formula", element), sum);
    setText(
      find(".warning", element),
      onBoard ? "" : t("Off the board: this index must not be used."),
    );

    const count = Math.min(CELLS_IN_VIEW, rows * cols);
    const first = Math.max(0, Math.min(index - (count >> 1), rows * cols - count));
    const indices = Array.from({ length: count }, (_, offset) => first + offset);
    for (const [line, tableRow] of [...element.querySelectorAll("tr")].entries()) {
      const cells = indices.map((at) => {
        const value = line === 0 ? at : cursor.valueAt(line - 1, Math.floor(at / cols), at % cols);
        return make("td", at !== index ? "" : onBoard ? "now" : "stray", String(value));
      });
      tableRow.replaceChildren(find("th", tableRow), ...cells);
    }
  }
}
