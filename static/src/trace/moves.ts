/** The controls that were pressed and have not yet had their effect, for want of events. */

import type { Cursor } from "./cursor";
import { nextStop, previousStop, type Stride } from "./stops";

export type Move = "step" | "back" | { to: number } | Jump;

/** A move to the nearest event that has some meaning. */
export interface Jump {
  direction: 1 | -1;
  /** Says which events count, given where the cursor is when the move begins. */
  aim(cursor: Cursor): (index: number) => boolean;
  /** Called if there is none. Without it, the cursor goes to that end of the run. */
  missed?(): void;
}

interface Search {
  jump: Jump;
  matches(index: number): boolean;
  next: number;
}

export class MoveQueue {
  private moves: Move[] = [];
  private search: Search | null = null;

  get first(): Move | undefined {
    return this.moves[0];
  }

  /** Whether any of them goes further than one stop. */
  get hasLongMove(): boolean {
    return this.moves.some((move) => typeof move === "object");
  }

  add(move: Move): void {
    this.moves.push(move);
  }

  clear(): void {
    this.moves = [];
  }

  dropLongMoves(): void {
    this.moves = this.moves.filter((move) => typeof move === "string");
  }

  /** Makes the moves in order, as far as the log reaches. */
  apply(cursor: Cursor, stride: Stride): void {
    while (this.first && this.tryMove(this.first, cursor, stride)) this.moves.shift();
    if (this.search?.jump !== this.first) this.search = null;
  }

  /** Returns whether the move is over. */
  private tryMove(move: Move, cursor: Cursor, stride: Stride): boolean {
    if (move === "step") {
      const stop = nextStop(cursor.log, cursor.step, stride);
      if (stop !== null) cursor.seek(stop);
      return stop !== null || !cursor.canGoOn;
    }
    if (move === "back") {
      cursor.seek(previousStop(cursor.log, cursor.step, stride));
      return true;
    }
    if ("aim" in move) return this.tryJump(move, cursor);
    cursor.seek(move.to);
    return cursor.step === move.to || !cursor.canGoOn;
  }

  private tryJump(jump: Jump, cursor: Cursor): boolean {
    const { log } = cursor;
    if (this.search?.jump !== jump) {
      this.search = { jump, matches: jump.aim(cursor), next: cursor.event + jump.direction };
    }
    const { search } = this;
    const known = jump.direction > 0 ? Math.min(log.settled, cursor.limit) : log.length;
    for (; search.next >= 0 && search.next < known; search.next += jump.direction) {
      if (!search.matches(search.next)) continue;
      cursor.seek(search.next + 1);
      return true;
    }
    const isBarred = jump.direction > 0 && known === cursor.limit;
    if (jump.direction > 0 && !log.ending && !log.isWaiting && !isBarred) return false;
    if (jump.missed && !isBarred) jump.missed();
    else cursor.seek(jump.direction > 0 ? log.length : 0);
    return true;
  }
}
