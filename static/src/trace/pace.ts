/** How fast a run plays: it turns the clock's time into stops that are due. */

/** Stops a second. */
export const SPEEDS = [1, 2, 4, 8, 20, 60, 300, 3000, Number.POSITIVE_INFINITY] as const;
/** About how many events lie between two stops. */
export const EVENTS_A_STOP = 6;

const HURRIED_SECONDS = 2;
/** A tab that was hidden must not leap ahead when it is shown again. */
const MAX_TICK_MS = 250;

export class Pace {
  /** An index into SPEEDS. */
  speed = 0;
  isPlaying = false;
  /** A rate for one stretch, in place of the user's. */
  private hurry = 0;
  private stopsDue = 0;
  private lastTick: number | null = null;

  get rate(): number {
    return Math.max(SPEEDS[this.speed] ?? 1, this.isPlaying ? this.hurry : 0);
  }

  get isStopDue(): boolean {
    return this.isPlaying && this.stopsDue >= 1;
  }

  /** With `events`, it plays fast enough to get through so many in a few seconds. */
  start(events = 0): void {
    this.isPlaying = true;
    this.hurry = Math.ceil(events / EVENTS_A_STOP / HURRIED_SECONDS);
    this.stopsDue = 1;
    this.lastTick = null;
  }

  stop(): void {
    this.isPlaying = false;
  }

  setSpeed(speed: number): void {
    this.speed = Math.max(0, Math.min(speed, SPEEDS.length - 1));
    this.stopsDue = 0;
  }

  /** The seconds since the last tick. */
  tick(now: number): number {
    const elapsed = Math.min(now - (this.lastTick ?? now), MAX_TICK_MS);
    this.lastTick = now;
    return elapsed / 1000;
  }

  earn(seconds: number): void {
    this.stopsDue += seconds * this.rate;
  }

  /** A stop has been played. At a slow rate the run rests on one that `lingers`. */
  spend(lingers: boolean): void {
    const { rate } = this;
    const rest = rate <= 8 ? 1.5 : rate <= 60 ? 0.5 : 0;
    this.stopsDue = lingers && rest ? -rest * rate : this.stopsDue - 1;
  }

  /** The next stop's events have not come. Time spent waiting is not made up in a burst. */
  wait(): void {
    this.stopsDue = 1;
  }
}
