/** What the stack's view asks of a built-in solver's frames, and of a program's. */

/** As stack.css lays them out. */
export const GAP_REM = 0.25;
export const FOLD_REM = 2.25;

/** In rem. `frameHeight` is that of a solver's frame, which is fixed. */
export interface Room {
  width: number;
  height: number;
  frameHeight: number;
}

export interface Pile {
  /** The cards of open calls, from the first call up. */
  open: HTMLElement[];
  /** How many calls are left out above the first. */
  folded: number;
  /** The card of the call that has just been left. */
  leaving: HTMLElement | null;
  /** What lies under the frames. */
  floor?: HTMLElement | null;
}

/** How many of so many cards of one height are left out, for want of room. */
export function foldedAmong(
  depth: number,
  { height, frameHeight }: Room,
  unfolded: number,
): number {
  // One place is kept for the frame that is leaving, so that a return moves no other.
  const fitting = Math.max(3, Math.floor((height - FOLD_REM) / (frameHeight + GAP_REM)) - 1);
  const fitsWhole = (depth + 1) * (frameHeight + GAP_REM) <= height + GAP_REM;
  return fitsWhole ? 0 : Math.max(0, depth - fitting - unfolded);
}
