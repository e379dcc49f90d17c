/** Which part of a board is in view, and how large. Lengths are in device pixels. */

import type { Cell } from "../trace/events";

/** From this size a cell is a whole number of pixels, so that every grid line is equally sharp. */
const WHOLE_PIXELS_FROM = 12;

export class Viewport {
  rows = 1;
  cols = 1;
  left = 0;
  top = 0;
  private zoom = 1;
  private fitted = 1;
  private largest = 1;
  private room = { width: 1, height: 1 };

  get cellSize(): number {
    return this.fitted * this.zoom;
  }

  get width(): number {
    return Math.max(1, Math.round(Math.min(this.room.width, this.cols * this.cellSize)));
  }

  get height(): number {
    return Math.max(1, Math.round(Math.min(this.room.height, this.rows * this.cellSize)));
  }

  get zoomed(): boolean {
    return this.zoom > 1;
  }

  fit(rows: number, cols: number, width: number, height: number, largestCell: number): void {
    if (rows !== this.rows || cols !== this.cols) this.zoom = 1;
    Object.assign(this, { rows, cols, largest: largestCell, room: { width, height } });
    const size = Math.max(0.1, Math.min(width / cols, height / rows, largestCell));
    this.fitted = size >= WHOLE_PIXELS_FROM ? Math.floor(size) : size;
    this.panBy(0, 0);
  }

  /** Keeps the point under (x, y) where it is. */
  zoomBy(factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.cellSize;
    this.zoom = Math.max(1, Math.min(this.zoom * factor, this.largest / this.fitted));
    const grown = this.cellSize / before - 1;
    this.panBy((this.left + x) * grown, (this.top + y) * grown);
  }

  panBy(x: number, y: number): void {
    const within = (value: number, most: number) => Math.max(0, Math.min(value, Math.floor(most)));
    this.left = within(this.left + x, this.cols * this.cellSize - this.width);
    this.top = within(this.top + y, this.rows * this.cellSize - this.height);
  }

  /** Pans just far enough to show the cell and its neighbours. */
  bringIntoView([row, col]: Cell): void {
    const needed = (start: number, extent: number) =>
      Math.min(0, start - this.cellSize) + Math.max(0, start + 2 * this.cellSize - extent);
    this.panBy(needed(this.x(col), this.width), needed(this.y(row), this.height));
  }

  x(col: number): number {
    return Math.round(col * this.cellSize - this.left);
  }

  y(row: number): number {
    return Math.round(row * this.cellSize - this.top);
  }

  cellAt(x: number, y: number): Cell | null {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    const along = (length: number, count: number) =>
      Math.min(Math.floor(length / this.cellSize), count - 1);
    return [along(y + this.top, this.rows), along(x + this.left, this.cols)];
  }

  /** The first and the last cell in view. */
  corners(): [Cell, Cell] {
    return [this.cellAt(0, 0) ?? [0, 0], this.cellAt(this.width - 1, this.height - 1) ?? [0, 0]];
  }
}
