/** A built-in solver's frames, which are all of one height. */

import type { Cursor } from "../../trace/cursor";
import { exitLabel } from "../../trace/exits";
import { frameAt, repeatingCalls, returnedCall, titleOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { foldedAmong, type Pile, type Room } from "./pile";
import { SolverCard } from "./solver-card";

export class SolverPile {
  private readonly leaving = new SolverCard();
  /** From the floor up. They are refilled, since building them anew each frame is slow. */
  private readonly cards: SolverCard[] = [];

  pile(cursor: Cursor, room: Room, unfolded: number): Pile {
    const depth = cursor.stack.length;
    const folded = foldedAmong(depth, room, unfolded);
    const repeating = new Set(repeatingCalls(cursor).map((call) => titleOf(cursor, call)));
    const open = Array.from({ length: depth - folded }, (_, place) => {
      const level = place === 0 ? 0 : place + folded;
      this.cards[place] ??= new SolverCard();
      const frame = frameAt(cursor, level);
      const isTop = level === depth - 1;
      return this.cards[place].showOpen(frame, isTop, repeating.has(frame.title), cursor.listing);
    });
    const returned = returnedCall(cursor);
    if (returned === NONE) return { open, folded, leaving: null };
    const [title, label] = [titleOf(cursor, returned), exitLabel(cursor, cursor.event)];
    return { open, folded, leaving: this.leaving.show(returned, "left", title, label) };
  }
}
