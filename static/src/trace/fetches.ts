/** Requests for events that the cursor itself does not need, as for a file or a GIF. */

import type { Log } from "./log";

interface Fetch {
  log: Log;
  steps: number;
  giveUp: AbortSignal;
  resolve(): void;
}

export class Fetches {
  private waiting: Fetch[] = [];

  /** The most events that any of them wants. */
  get steps(): number {
    return Math.max(0, ...this.waiting.map(({ steps }) => steps));
  }

  add(log: Log, steps: number, giveUp: AbortSignal): Promise<void> {
    return new Promise((resolve) => this.waiting.push({ log, steps, giveUp, resolve }));
  }

  /** Resolves those that have their events, and those that never will. */
  settle(present: Log): void {
    this.waiting = this.waiting.filter(({ log, steps, giveUp, resolve }) => {
      const hasAll = log.ending || log.isWaiting || log.length >= steps;
      const isOver = hasAll || log !== present || giveUp.aborted;
      if (isOver) resolve();
      return !isOver;
    });
  }
}
