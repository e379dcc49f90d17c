/** Keeps the address bar in step with the page, so that a reload loses nothing. */

import type { Player } from "../trace/player";

/** Browsers refuse an address that is changed many times a second. */
const RESTING_DELAY_MS = 400;
/** Writing a large grid's address takes a part of a frame, so a playing run does it seldom. */
const PLAYING_DELAY_MS = 2000;

export interface Addressed {
  player: Player;
  /** The switches that are on. */
  view(): readonly string[];
  addressAt(step: number): string;
}

export class Address {
  /** The step and the view that the address has. */
  private written: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delay = 0;

  /** `leftAlone`: a faulty link stays as it was typed, to be corrected, until the user edits. */
  constructor(
    private readonly page: Addressed,
    step: number,
    private leftAlone: boolean,
  ) {
    this.written = `${step} ${page.view()}`;
    // Pasting a link that differs only after the `#` does not load the page again.
    addEventListener("hashchange", () => location.reload());
  }

  followEdit(): void {
    this.leftAlone = false;
    this.write();
  }

  /** Called once a frame. */
  update(): void {
    const { moving, isSeeking } = this.page.player;
    if (isSeeking || this.written === `${this.step} ${this.page.view()}`) return;
    const delay = moving ? PLAYING_DELAY_MS : RESTING_DELAY_MS;
    if (this.written.startsWith("0 ") && this.step > 0 && this.timer === undefined) this.write();
    else if (this.timer === undefined || delay < this.delay) this.writeIn(delay);
  }

  write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.leftAlone) return;
    const { page, step } = this;
    try {
      history.replaceState(null, "", page.addressAt(step));
      this.written = `${step} ${page.view()}`;
    } catch {
      this.writeIn(RESTING_DELAY_MS);
    }
  }

  /** A run that has been set going is past step 0, since in a game that makes it a move. */
  private get step(): number {
    const { cursor, moving } = this.page.player;
    return Math.max(cursor.step, moving ? 1 : 0);
  }

  private writeIn(delay: number): void {
    clearTimeout(this.timer);
    this.delay = delay;
    this.timer = setTimeout(() => this.write(), delay);
  }
}
