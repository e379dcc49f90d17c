/** One board on the page: its canvas, which the cells fill exactly, and the surround behind it. */

import { find, prefersDark, remInPixels, setHidden, setText } from "../base/dom";
import type { Cell } from "../trace/events";
import { drawNotes } from "./answer-marks";
import { drawCells, resizeCanvas } from "./cells";
import { Fills } from "./fills";
import { type Box, fitBoard } from "./fit";
import type { CellNote } from "./note";
import type { Painting, Runner } from "./painting";
import { BREAKPOINT, INK, LIT, OPEN } from "./palette";
import { drawSurround, type Gutter, gutterFor } from "./surround";
import { Viewport } from "./viewport";

export interface Highlights {
  now: Cell | null;
  runner: Runner | null;
  focus: Cell | null;
  lit: Cell[];
  breakpoints: Cell[];
  notes: readonly CellNote[];
}

export class Pane {
  readonly view = new Viewport();
  readonly canvas: HTMLCanvasElement;
  private readonly surround: HTMLCanvasElement;
  private readonly caption: HTMLElement;
  private readonly fills = new Fills();
  private surroundLayout = "";
  private room = { width: 0, height: 0, rem: 16 };
  private gutter: Gutter = gutterFor(1, 1, 0);

  constructor(
    private readonly element: HTMLElement,
    resized: () => void,
  ) {
    this.canvas = find("canvas.cells", element);
    this.surround = find("canvas.surround", element);
    this.caption = find(".caption", element);
    new ResizeObserver(() => {
      this.measure();
      resized();
    }).observe(element);
  }

  /** Returns whether that changed, which changes the room that each pane has. */
  show(shown: boolean): boolean {
    const changed = this.element.hidden === shown;
    setHidden(this.element, !shown);
    return changed;
  }

  measure(): void {
    const { width, height } = this.element.getBoundingClientRect();
    this.room = { width, height, rem: remInPixels() };
  }

  fit(rows: number, cols: number, painting: Painting): void {
    const ratio = devicePixelRatio;
    const { width, height, rem } = this.room;
    const room = { width: width * ratio, height: height * ratio, rem: rem * ratio };
    const { gutter, surround, cells, captionY } = fitBoard(
      this.view,
      { rows, cols },
      painting,
      room,
    );
    this.gutter = gutter;
    place(this.surround, surround);
    place(this.canvas, cells);
    setText(this.caption, painting.caption ?? "");
    this.caption.style.top = `${captionY / ratio}px`;
  }

  draw(painting: Painting, { now, runner, focus, lit, breakpoints, notes }: Highlights): void {
    const [cells, surround] = [this.canvas.getContext("2d"), this.surround.getContext("2d")];
    if (!cells || !surround) return;
    const touched = this.fills.update(painting, ...this.view.corners());
    const pen = drawCells(cells, this.view, devicePixelRatio, painting, runner, this.fills);
    for (const cell of breakpoints) {
      const size = Math.max(0.3, 7 / pen.cellSize);
      pen.dot(cell, { size: size * 1.25, colour: OPEN, offset: [-0.27, 0.27] });
      pen.dot(cell, { size, colour: BREAKPOINT, offset: [-0.27, 0.27] });
    }
    drawNotes(pen, notes);
    for (const cell of lit) pen.ring(cell, 1, 0.08, LIT);
    if (focus) {
      pen.ring(focus, 1.04, 0.16, INK);
      pen.ring(focus, 0.96, 0.08, OPEN, true);
    }
    if (this.hasSurroundChanged(touched))
      drawSurround(surround, this.view, this.gutter, painting, now, prefersDark());
  }

  /** Around a large board it seldom has, and its thousand margin cells would slow every frame. */
  private hasSurroundChanged(touched: Cell[] | null): boolean {
    const { rows, cols, left, top, cellSize } = this.view;
    const { width, height } = this.surround;
    const layout = String([left, top, cellSize, width, height, prefersDark()]);
    const hasMoved = layout !== this.surroundLayout;
    this.surroundLayout = layout;
    const marksPresentCell = cellSize >= this.gutter.font * 0.9;
    const isOff = ([row, col]: Cell) => row < 0 || row >= rows || col < 0 || col >= cols;
    return hasMoved || marksPresentCell || !touched || touched.some(isOff);
  }
}

function place(canvas: HTMLCanvasElement, { x, y, width, height }: Box): void {
  resizeCanvas(canvas, width, height);
  const px = (length: number) => `${length / devicePixelRatio}px`;
  Object.assign(canvas.style, { left: px(x), top: px(y), width: px(width), height: px(height) });
}
