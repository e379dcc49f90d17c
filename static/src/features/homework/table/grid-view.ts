/** Students by exercises. It is one stop for Tab, and the arrow keys move within it. */

import { hook, make, remInPixels, setAttribute, setHidden } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { type Mark, type Row, standingOf } from "./sheet";
import { markName, markSign, shortMarkName, triesText } from "./wording";

/** A larger table draws only the marks near the view. Every name is there, to be searched for. */
const MAX_CELLS_DRAWN_WHOLE = 400;
/** A large table doubles its rows each frame, up to this many, so that no one frame is long. */
const MAX_NEW_ROWS = 60;
const SPARE_ROWS = 3;
const SPARE_COLUMNS = 1;
/** As in table.css. A phone's are larger. */
const CELL_REM = { height: 2.75, width: 9.125 };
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
  private state: GridState | null = null;
  private nextFrame = 0;
  private place = { row: 1, column: 0 };
  /** Counted among the marks, from 0. */
  private firstInView = { row: 0, column: 0 };

  /** `open` is given no exercise for a student's name. */
  constructor(private readonly open: (row: Row, exercise: number | null) => void) {
    const { element } = this;
    element.addEventListener("click", ({ target }) => {
      if (this.moveToCell(target as Element)) this.openPlace();
    });
    element.addEventListener("keydown", (event) => this.onKey(event));
    const follow = () => {
      const rowHeight = element.children[1]?.clientHeight;
      const columnWidth = element.children[0]?.children[1]?.getBoundingClientRect().width;
      this.firstInView = {
        row: rowHeight ? Math.floor(element.scrollTop / rowHeight) : 0,
        column: columnWidth ? Math.floor(element.scrollLeft / columnWidth) : 0,
      };
      this.draw(this.state);
    };
    element.addEventListener("scroll", follow);
    addEventListener("resize", follow);
  }

  /** Without a state, no name stays in the page. */
  draw(state: GridState | null): void {
    const { element, place } = this;
    this.state = state;
    const [first, rem] = [this.firstInView, remInPixels()];
    const endRow = first.row + innerHeight / (CELL_REM.height * rem);
    const endColumn = first.column + innerWidth / (CELL_REM.width * rem);
    setHidden(element, !state);
    if (!state) {
      element.replaceChildren();
      this.firstInView = { row: 0, column: 0 };
      return;
    }
    const { titles, totals, rows, isChosen } = state;
    const hadFocus = element.contains(document.activeElement);
    place.row = Math.max(0, Math.min(place.row, rows.length));
    place.column = Math.max(0, Math.min(place.column, titles.length));
    const isWhole = rows.length * titles.length <= MAX_CELLS_DRAWN_WHOLE;
    const hasMarks = (index: number) =>
      isWhole || index + 1 === place.row || (index >= first.row - SPARE_ROWS && index < endRow);
    const isDrawn = (index: number, at: number) =>
      isWhole ||
      (index + 1 === place.row && at + 1 === place.column) ||
      (at >= first.column - SPARE_COLUMNS && at < endColumn);
    element.style.setProperty("--exercises", String(titles.length));
    while (element.children.length > rows.length + 1) element.lastElementChild?.remove();
    this.put(0, [titles, totals], () => headings(titles, totals));
    const count = element.children.length;
    const present = isWhole ? rows : rows.slice(0, count + Math.min(count, MAX_NEW_ROWS));
    cancelAnimationFrame(this.nextFrame);
    if (present.length < rows.length)
      this.nextFrame = requestAnimationFrame(() => this.draw(this.state));
    for (const [index, row] of present.entries()) {
      const [marks, about] = [hasMarks(index) ? row.marks : [], aboutStudent(row)];
      const chosen = marks.map((mark) => mark !== null && isChosen(mark));
      const drawn = marks.map((_, at) => isDrawn(index, at));
      this.put(index + 1, [row.name, about, marks, chosen, drawn], () => [
        nameCell(row.name, about),
        ...marks.map((mark, at) =>
          withRole("gridcell", drawn[at] ? markCell(mark, chosen[at] ?? false) : undrawnCell(mark)),
        ),
      ]);
    }
    const [old, cell] = [element.querySelector("[tabindex]"), this.cell];
    if (old !== cell) old?.removeAttribute("tabindex");
    if (cell) setAttribute(cell, "tabindex", "0");
    if (hadFocus) cell?.focus({ preventScroll: true });
  }

  /** A row is made again only if its content has changed. */
  private put(index: number, content: unknown[], cells: () => HTMLElement[]): void {
    const [old, look] = [this.element.children[index], JSON.stringify(content)];
    if (old && this.drawn.get(old) === look) return;
    const row = withRole("row", make("div", "", ...cells()));
    this.drawn.set(row, look);
    if (old) old.replaceWith(row);
    else this.element.append(row);
  }

  private get cell(): HTMLElement | undefined {
    const { row, column } = this.place;
    return this.element.children[row]?.children[column] as HTMLElement | undefined;
  }

  private moveTo(row: number, column: number): void {
    this.place = { row, column };
    this.draw(this.state);
    this.cell?.focus({ preventScroll: true });
  }

  private moveToCell(target: Element): boolean {
    const cell = target.closest("[role=row] > *");
    const row = cell?.parentElement;
    if (!cell || !row) return false;
    this.moveTo([...this.element.children].indexOf(row), [...row.children].indexOf(cell));
    return true;
  }

  private openPlace(): void {
    const { row, column } = this.place;
    const student = this.state?.rows[row - 1];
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
      this.moveTo(...move);
      this.cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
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

function aboutStudent(row: Row): string {
  const { passed, hasBegun } = standingOf(row);
  const standing = hasBegun ? `${passed}/${row.marks.length}` : t("Not begun");
  return [row.number, standing].filter(Boolean).join(" · ");
}

function nameCell(name: string, about: string): HTMLElement {
  const cell = make("div", "", make("b", "", name), make("small", "", about));
  return withRole("rowheader", Object.assign(cell, { title: name }));
}

function markCell(mark: Mark | null, isChosen: boolean): HTMLElement {
  if (!mark) return make("div", "untried", make("small", "", t("Not tried")));
  const tries = triesText(mark.tries);
  const cell = make(
    "div",
    `${mark.state}${isChosen ? " chosen" : ""}`,
    make("b", "", `${markSign(mark)} ${shortMarkName(mark)}`),
    make("small", "", mark.state === "refuted" ? `${t("False pass")} · ${tries}` : tries),
  );
  cell.title = description(mark);
  return cell;
}

/** It has no text to lay out, but a screen reader still finds its mark. */
function undrawnCell(mark: Mark | null): HTMLElement {
  const cell = make("div", "");
  cell.setAttribute("aria-label", mark ? description(mark) : t("Not tried"));
  return cell;
}

const description = (mark: Mark): string => `${markName(mark)} · ${triesText(mark.tries)}`;
