/** Draws on a board in cells: a size of 1 is a whole cell, and positions may lie between cells. */

import type { Cell } from "../trace/events";
import { css, INK } from "./palette";
import { drawSprite, type Sprite } from "./sprites";
import type { Viewport } from "./viewport";

export const FONT = 'ui-monospace, Consolas, "DejaVu Sans Mono", monospace';

interface Placement {
  size: number;
  colour?: number;
  /** From the cell's centre, in cells. */
  offset?: Cell;
  angle?: number;
}

export class Pen {
  private writes = true;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly pixelRatio: number,
  ) {
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** A cell's side, in CSS pixels. */
  get cellSize(): number {
    return this.view.cellSize / this.pixelRatio;
  }

  dot(cell: Cell, { size, colour = INK, offset }: Placement): void {
    const { context } = this;
    context.fillStyle = css(colour);
    context.beginPath();
    context.arc(...this.centre(cell, offset), (size * this.view.cellSize) / 2, 0, 2 * Math.PI);
    context.fill();
  }

  /** Leaves out the text of what `draw` draws. */
  withoutText(draw: () => void): void {
    this.writes = false;
    draw();
    this.writes = true;
  }

  text(cell: Cell, text: string, { size, colour = INK, offset }: Placement): void {
    if (!this.writes) return;
    const { context } = this;
    const pixels = size * this.view.cellSize;
    const [x, y] = this.centre(cell, offset);
    context.font = `700 ${Math.round(pixels)}px ${FONT}`;
    context.fillStyle = css(colour);
    context.fillText(text, x, y + pixels * 0.05, this.view.cellSize * 0.92);
  }

  sprite(cell: Cell, sprite: Sprite, { size, colour = INK, offset, angle = 0 }: Placement): void {
    const { context } = this;
    context.save();
    context.translate(...this.centre(cell, offset));
    context.rotate(angle);
    drawSprite(context, sprite, size * this.view.cellSize, css(colour));
    context.restore();
  }

  tint([row, col]: Cell, colour: number, strength: number): void {
    const { context, view } = this;
    context.fillStyle = css(colour);
    context.globalAlpha = strength;
    context.fillRect(view.x(col), view.y(row), view.cellSize, view.cellSize);
    context.globalAlpha = 1;
  }

  /** A square outline around the cell's centre, which stays visible however small cells are. */
  ring(cell: Cell, size: number, width: number, colour: number, dashed = false): void {
    const { context } = this;
    const line = Math.max(width * this.view.cellSize, 2 * this.pixelRatio);
    const side = Math.max(size * this.view.cellSize - line, 9 * this.pixelRatio);
    const [x, y] = this.centre(cell);
    context.save();
    context.lineJoin = "miter";
    context.lineCap = "butt";
    context.strokeStyle = css(colour);
    context.lineWidth = line;
    context.setLineDash(dashed ? [line * 2.5, line * 1.5] : []);
    context.strokeRect(x - side / 2, y - side / 2, side, side);
    context.restore();
  }

  /** Joins cells in order. Stretches that are out of view cost no drawing. */
  thread(cells: Iterable<Cell>, width: number, colour: number, dotted = false): void {
    const { context, view } = this;
    const margin = 2 * view.cellSize;
    context.save();
    context.strokeStyle = css(colour);
    context.lineWidth = width * view.cellSize;
    context.setLineDash(dotted ? [0, context.lineWidth * 1.8] : []);
    context.beginPath();
    let drawing = false;
    for (const cell of cells) {
      const [x, y] = this.centre(cell);
      const near =
        x > -margin && y > -margin && x < view.width + margin && y < view.height + margin;
      if (near && drawing) context.lineTo(x, y);
      else if (near) context.moveTo(x, y);
      drawing = near;
    }
    context.stroke();
    context.restore();
  }

  private centre([row, col]: Cell, [down, right]: Cell = [0, 0]): [number, number] {
    const { cellSize, left, top } = this.view;
    return [(col + right + 0.5) * cellSize - left, (row + down + 0.5) * cellSize - top];
  }
}
