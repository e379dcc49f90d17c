/** Which steps the controls stop at. */

import type { Kind } from "./events";
import type { Log } from "./log";

export interface Stride {
  lineByLine: boolean;
  skipInstant: boolean;
  /** Further events that, for this puzzle, are no moment of their own. */
  passesOver?(log: Log, index: number): boolean;
}

/** These only prepare the event that follows them, so even Line by line passes over them. */
export const prepares = (kind: Kind): boolean =>
  kind === "wait" ||
  kind === "resume" ||
  kind === "new" ||
  kind === "unset" ||
  kind === "unfollow" ||
  kind === "focus";

export function isStop(log: Log, index: number, stride: Stride): boolean {
  if (stride.skipInstant && log.isInstant(index)) return false;
  const kind = log.kind(index);
  if (prepares(kind)) return false;
  if (stride.lineByLine) return true;
  switch (kind) {
    case "look":
      return log.isTry(index) && !stride.passesOver?.(log, index);
    case "line":
    case "local":
    case "global":
    case "hit":
      return false;
    default:
      return !stride.passesOver?.(log, index);
  }
}

/** Null when the log does not yet reach the next stop, or the run has ended. */
export function nextStop(log: Log, step: number, stride: Stride): number | null {
  const known = stride.skipInstant ? log.settled : log.length;
  for (let index = step; index < known; index++) {
    if (isStop(log, index, stride)) return index + 1;
  }
  return log.isWaiting && step < log.length ? log.length : null;
}

export function previousStop(log: Log, step: number, stride: Stride): number {
  for (let index = step - 2; index >= 0; index--) {
    if (isStop(log, index, stride)) return index + 1;
  }
  return 0;
}
