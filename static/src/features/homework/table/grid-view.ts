/** Students by exercises. It is one stop for Tab, and the arrow keys move within it. */

import { hook, make, setHidden } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { type Mark, type Row, standingOf } from "./sheet";
import { markName, markSign, shortMarkName, triesText } from "./wording";

/** A large class is drawn over several frames, so that none is long. */
const CELLS_A_FRAME = 500;
const PAGE_ROWS = 10;

export interface GridState {
  titles: string[];
  /** For each exercise, how many of the whole class have passed it, in words. */
  totals: string[];
  rows: Row[];
  /** The marks that the chosen mistake is about, which stand out. */
  isChosen(mark: Mark): boolean;
}

export class GridView {
  private readonly element = hook("table");
  private readonly drawn = new WeakMap<Element, string>();
  private rows: Row[] = [];
  private place = { row: 1, column: 0 };

  /** `open` is given no exercise for a student's name. */
  constructor(
    private readonly open: (row: Row, exercise: number | null) => void,
    private readonly changed: () => void,
  ) {
    this.element.addEventListener("click", ({ target }) => {
      if (this.moveToCell(target as Element)) this.openPlace();
    });
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Without a state, no name stays in the page. */
  draw(state: GridState | null): void {
    const { element } = this;
    setHidden(element, !state);
    this.rows = state?.rows ?? [];
    if (!state) {
      element.replaceChildren();
      return;
    }
    const { titles, totals, rows, isChosen } = state;
    const hadFocus = element.contains(document.activeElement);
    element.style.setProperty("--exercises", String(titles.length));
    while (element.children.length > rows.length + 1) element.lastElementChild?.remove();
    this.put(0, JSON.stringify([titles, totals]), () => headings(titles, totals));
    let cells = 0;
    for (const [index, row] of rows.entries()) {
      const chosen = row.marks.map((mark) => mark !== null && isChosen(mark));
      if (this.put(index + 1, JSON.stringify([row, chosen]), () => cellsOf(row, chosen)))
        cells += titles.length;
      if (cells >= CELLS_A_FRAME) break;
    }
    element.setAttribute("aria-busy", String(cells >= CELLS_A_FRAME));
    if (cells >= CELLS_A_FRAME) this.changed();
    const cell = this.moveTo(this.place.row, this.place.column);
    if (hadFocus && document.activeElement !== cell) cell?.focus({ preventScroll: true });
  }

  /** Returns whether the row had to be made again. */
  private put(index: number, look: string, cells: () => HTMLElement[]): boolean {
    const old = this.element.children[index];
    if (old && this.drawn.get(old) === look) return false;
    const row = withRole("row", make("div", "", ...cells()));
    this.drawn.set(row, look);
    if (old) old.replaceWith(row);
    else this.element.append(row);
    return true;
  }

  private cellAt({ row, column }: { row: number; column: number }): HTMLElement | undefined {
    return this.element.children[row]?.children[column] as HTMLElement | undefined;
  }

  private moveTo(row: number, column: number): HTMLElement | undefined {
    const { children, firstElementChild } = this.element;
    const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
    const old = this.cellAt(this.place);
    this.place = {
      row: within(row, children.length),
      column: within(column, firstElementChild?.children.length ?? 0),
    };
    const cell = this.cellAt(this.place);
    if (old !== cell) old?.removeAttribute("tabindex");
    if (cell && cell.tabIndex !== 0) cell.tabIndex = 0;
    return cell;
  }

  private moveToCell(target: Element): boolean {
    const cell = target.closest("[role=row] > *");
    const row = cell?.parentElement;
    if (!cell || !row) return false;
    this.moveTo([...this.element.children].indexOf(row), [...row.children].indexOf(cell))?.focus();
    return true;
  }

  private openPlace(): void {
    const { row, column } = this.place;
    const student = this.rows[row - 1];
    if (student) this.open(student, column === 0 ? null : column - 1);
  }

  private onKey(event: KeyboardEvent): void {
    const { row, column } = this.place;
    const moves: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - PAGE_ROWS, column],
      PageDown: [row + PAGE_ROWS, column],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? Infinity : row, Infinity],
    };
    const move = event.altKey ? undefined : moves[event.key];
    if (move) {
      const cell = this.moveTo(...move);
      cell?.focus({ preventScroll: true });
      cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Enter" || event.key === " ") this.openPlace();
    else return;
    event.preventDefault();
  }
}

function withRole(role: string, element: HTMLElement): HTMLElement {
  element.setAttribute("role", role);
  return element;
}

function headings(titles: string[], totals: string[]): HTMLElement[] {
  const columns = titles.map((title, index) => {
    const cell = make("div", "", make("b", "", title), make("small", "", totals[index] ?? ""));
    return Object.assign(cell, { title });
  });
  return [make("div", "", make("b", "", t("Student"))), ...columns].map((cell) =>
    withRole("columnheader", cell),
  );
}

function cellsOf(row: Row, chosen: boolean[]): HTMLElement[] {
  const { passed, hasBegun } = standingOf(row);
  const standing = hasBegun ? `${passed}/${row.marks.length}` : t("Not begun");
  const about = [row.number, standing].filter(Boolean).join(" · ");
  const name = make("div", "", make("b", "", row.name), make("small", "", about));
  name.title = row.name;
  const marks = row.marks.map((mark, index) => markCell(mark, chosen[index] ?? false));
  return [withRole("rowheader", name), ...marks.map((cell) => withRole("gridcell", cell))];
}

function markCell(mark: Mark | null, isChosen: boolean): HTMLElement {
  if (!mark) return make("div", "untried", make("span", "unseen", t("Not tried")));
  const tries = triesText(mark.tries);
  const cell = make(
    "div",
    `${mark.state}${isChosen ? " chosen" : ""}`,
    make("b", "", `${markSign(mark)} ${shortMarkName(mark)}`),
    make("small", "", mark.state === "refuted" ? `${t("False pass")} · ${tries}` : tries),
  );
  cell.title = `${markName(mark)} · ${tries}`;
  return cell;
}
