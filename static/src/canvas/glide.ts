/** Carries the runner from one cell to the next. */

import { sameCell } from "../setup/grid";
import type { Cell } from "../trace/events";
import type { Runner } from "./painting";

export class Glide {
  private from: Cell | null = null;
  private to: Cell | null = null;
  private heading = 0;
  private began = 0;
  private duration = 0;

  /** Only a move to a neighbour glides; anything further is a jump in time. */
  aim(cell: Cell | null, enteredBy: Cell | null, now: number, duration: number): void {
    if (sameCell(cell, this.to)) return;
    [this.from, this.to, this.began, this.duration] = [this.to, cell, now, 0];
    this.heading = Math.atan2(...(enteredBy ?? [0, 1]));
    if (!cell || !this.from) return;
    const [down, right] = [cell[0] - this.from[0], cell[1] - this.from[1]];
    if (Math.max(Math.abs(down), Math.abs(right)) > 1) return;
    this.heading = Math.atan2(down, right);
    this.duration = duration;
  }

  isMoving(now: number): boolean {
    return now < this.began + this.duration;
  }

  runner(now: number): Runner | null {
    const { from, to, heading } = this;
    if (!to) return null;
    if (!from || !this.isMoving(now)) return { at: to, heading };
    const left = (1 - (now - this.began) / this.duration) ** 2;
    return { at: [to[0] + (from[0] - to[0]) * left, to[1] + (from[1] - to[1]) * left], heading };
  }
}
