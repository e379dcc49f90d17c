/** One board on the page: its canvas, which the cells fill exactly, and the surround behind it. */

import { find, remInPixels, setHidden, setText } from "../dom";
import { Viewport } from "../state/viewport";
import type { Cell } from "../trace/events";
import { drawCells, resizeCanvas } from "./cells";
import type { Painting, Runner } from "./painting";
import { INK, OPEN } from "./palette";
import { drawSurround, type Gutter, gutterFor } from "./surround";

const LARGEST_CELL_REM = 6;

export interface Highlights {
  now: Cell | null;
  runner: Runner | null;
  focus: Cell | null;
}

export class Pane {
  readonly view = new Viewport();
  readonly canvas: HTMLCanvasElement;
  private readonly surround: HTMLCanvasElement;
  private readonly caption: HTMLElement;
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
    const [width, height] = [this.room.width * ratio, this.room.height * ratio];
    const rem = this.room.rem * ratio;
    const captionHeight = painting.caption ? 1.5 * rem : 0;
    const roughCell = Math.min(width / (cols + 2), height / (rows + 2));
    const margin = Math.max(0.6 * rem, Math.min(0.5 * roughCell, 1.8 * rem));
    const font = Math.round(rem * (roughCell > 1.8 * rem ? 0.9 : 0.75));
    this.gutter = gutterFor(rows, font, painting.marginFill ? margin : 0);
    const { left, top, margin: edge } = this.gutter;
    const frame = { width: left + 2 * edge + 2 * ratio, height: top + 2 * edge + 2 * ratio };
    const spare = { width: width - frame.width, height: height - frame.height - captionHeight };
    this.view.fit(rows, cols, spare.width, spare.height, LARGEST_CELL_REM * rem);

    const x = Math.round((spare.width - this.view.width) / 2);
    const y = Math.round((spare.height - this.view.height) / 2 + captionHeight);
    const outer = [this.view.width + frame.width, this.view.height + frame.height] as const;
    place(this.surround, x, y, Math.floor(outer[0]), Math.floor(outer[1]));
    place(this.canvas, x + left + edge, y + top + edge, this.view.width, this.view.height);
    setText(this.caption, painting.caption ?? "");
    this.caption.style.top = `${(y - captionHeight) / ratio}px`;
  }

  draw(painting: Painting, { now, runner, focus }: Highlights): void {
    const [cells, surround] = [this.canvas.getContext("2d"), this.surround.getContext("2d")];
    if (!cells || !surround) return;
    const pen = drawCells(cells, this.view, devicePixelRatio, painting, runner);
    if (focus) {
      pen.ring(focus, 1.04, 0.16, INK);
      pen.ring(focus, 0.96, 0.08, OPEN, true);
    }
    drawSurround(surround, this.view, this.gutter, painting, now);
  }
}

function place(
  canvas: HTMLCanvasElement,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  resizeCanvas(canvas, width, height);
  const px = (length: number) => `${length / devicePixelRatio}px`;
  Object.assign(canvas.style, { left: px(x), top: px(y), width: px(width), height: px(height) });
}
