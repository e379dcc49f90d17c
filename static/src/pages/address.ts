/** Keeps the address bar in step with the lab, so that a reload loses nothing. */

import type { Lab } from "../lab/lab";
import { type Link, writeLink } from "../state/link";

/** Browsers refuse an address that is changed many times a second. */
const STEP_DELAY_MS = 400;

export class Address {
  private step: number;
  /** A faulty link stays as it was typed, to be corrected, until the user edits. */
  private leftAlone: boolean;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly lab: Lab,
    link: Link,
  ) {
    this.step = link.step;
    this.leftAlone = link.fault !== null;
    // Pasting a link that differs only after the `#` does not load the page again.
    addEventListener("hashchange", () => location.reload());
  }

  followEdit(): void {
    this.leftAlone = false;
    this.write();
  }

  followStep(): void {
    const { cursor, moving } = this.lab.player;
    if (moving || cursor.step === this.step) return;
    this.timer ??= setTimeout(() => this.write(), STEP_DELAY_MS);
  }

  write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.leftAlone) return;
    const { setup, player, puzzle } = this.lab;
    this.step = player.cursor.step;
    const address = writeLink(new URL(location.href), setup, this.step, puzzle.symbols);
    try {
      history.replaceState(null, "", address);
    } catch {
      this.timer = setTimeout(() => this.write(), STEP_DELAY_MS);
    }
  }
}
