/** Moves the cursor, as the controls and the clock ask. It knows no puzzle and no socket. */

import { Cursor } from "./cursor";
import type { Header } from "./events";
import { Log } from "./log";
import type { OpenSource, Sink, Source } from "./source";
import { nextStop, previousStop, type Stride } from "./stops";

/** Stops a second. */
export const SPEEDS = [1, 2, 4, 8, 20, 60, 300, 3000, Number.POSITIVE_INFINITY] as const;

const EVENTS_A_STOP = 6;
const MIN_EVENTS_AHEAD = 100;
const HURRIED_SECONDS = 2;
const RACE_STEPS = 10_000;
/** A tab that was hidden must not leap ahead when it is shown again. */
const MAX_TICK_MS = 250;

type Move = "step" | "back" | { to: number } | Jump;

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

export interface PlayerListener {
  changed(): void;
  failed(message: string): void;
  /** Step was pressed at the cursor's limit. */
  barred?(): void;
}

export class Player {
  cursor = new Cursor({ listing: { source: "", functions: [] }, boards: [] }, new Log());
  speed = 0;
  readonly stride: Stride = { lineByLine: false, skipInstant: false };

  /** Play stops at the events that this accepts. */
  breaksAt: Jump["aim"] | null = null;

  /** Null for a log that is whole from the start. */
  private open: OpenSource | null = null;
  private search: Search | null = null;
  private readonly errands = new Set<{ steps: number; check(): void }>();
  private held = false;
  private playing = false;
  private source: Source | null = null;
  /** Controls that were pressed and have not yet had their effect, for want of events. */
  private moves: Move[] = [];
  /** A rate for one stretch, in place of the user's. */
  private hurry = 0;
  private stopsDue = 0;
  private lastTick: number | null = null;

  constructor(private readonly listener: PlayerListener) {}

  /** Whether Pause has something to stop. */
  get moving(): boolean {
    return this.playing || this.moves.some((move) => typeof move === "object");
  }

  get isSeeking(): boolean {
    return this.moving && !this.playing;
  }

  /** Whether it is waiting on a flood of events, which drawing every frame would only slow. */
  get racing(): boolean {
    const [move] = this.moves;
    if (typeof move === "object" && "aim" in move) return false;
    if (typeof move === "object") return move.to - this.cursor.step > RACE_STEPS;
    return this.playing && !Number.isFinite(this.rate);
  }

  get rate(): number {
    return Math.max(SPEEDS[this.speed] ?? 1, this.playing ? this.hurry : 0);
  }

  /** Drops the old run. The new one starts at the first control. */
  load(header: Header, open: OpenSource | null, log = new Log()): void {
    this.close();
    if (!this.held) this.halt();
    this.open = open;
    this.cursor = new Cursor(header, log);
    this.advance();
  }

  /** The same run, of which more is known: its code, or a further board. */
  reframe(header: Header): void {
    const { log, step, furthest, limit } = this.cursor;
    this.cursor = new Cursor(header, log);
    this.cursor.seek(step);
    Object.assign(this.cursor, { furthest, limit });
  }

  close(): void {
    this.source?.close();
    this.source = null;
  }

  /** While another run is loading, controls wait, to take effect on it. */
  hold(held: boolean): void {
    if (held) this.halt();
    this.held = held;
    this.advance();
  }

  /** Resolves once the log has this many events or the run has ended, or when told to give up. */
  fetch(steps: number, giveUp: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const { log } = this.cursor;
      const errand = {
        steps,
        check: () => {
          const over = log.ending || log.length >= steps || log !== this.cursor.log;
          if (!over && !giveUp.aborted) return;
          this.errands.delete(errand);
          resolve();
        },
      };
      this.errands.add(errand);
      giveUp.addEventListener("abort", () => this.advance());
      this.start();
    });
  }

  play(): void {
    if (this.cursor.atEnd && !this.held) this.cursor.seek(0);
    this.playing = true;
    this.hurry = 0;
    this.stopsDue = 1;
    this.lastTick = null;
    this.start();
  }

  /** Plays to a step, and holds the run there. A long way takes only a few seconds. */
  playUntil(step: number): void {
    const { cursor } = this;
    const distance = step - cursor.step;
    cursor.limit = step;
    if (distance <= 0 || distance > RACE_STEPS) {
      this.seek(step);
      return;
    }
    this.moves = [];
    this.play();
    this.hurry = Math.ceil(distance / EVENTS_A_STOP / HURRIED_SECONDS);
  }

  pause(): void {
    this.playing = false;
    this.moves = this.moves.filter((move) => typeof move === "string");
    this.advance();
  }

  toggle(): void {
    if (this.moving) this.pause();
    else this.play();
  }

  step(): void {
    if (this.cursor.step >= this.cursor.limit) this.listener.barred?.();
    this.queue("step");
  }

  back(): void {
    this.queue("back");
  }

  restart(): void {
    this.seek(0);
  }

  end(): void {
    this.seek(Number.POSITIVE_INFINITY);
  }

  seek(step: number): void {
    this.moves = [];
    this.queue({ to: step });
  }

  jump(jump: Jump): void {
    this.queue(jump);
  }

  setSpeed(speed: number): void {
    this.speed = Math.max(0, Math.min(speed, SPEEDS.length - 1));
    this.stopsDue = 0;
    this.advance();
  }

  /** Called once an animation frame. Returns whether another is needed. */
  tick(now: number): boolean {
    if (!this.playing || this.held) return false;
    const elapsed = Math.min(now - (this.lastTick ?? now), MAX_TICK_MS);
    this.lastTick = now;
    if (this.moves.length === 0) {
      if (Number.isFinite(this.rate)) this.playStops((elapsed / 1000) * this.rate);
      else this.playTo(this.cursor.log.length);
    }
    if (!this.cursor.canGoOn) this.playing = false;
    this.askAhead();
    return this.playing;
  }

  private playStops(earned: number): void {
    const { cursor } = this;
    this.stopsDue += earned;
    while (this.playing && this.stopsDue >= 1) {
      const stop = nextStop(cursor.log, cursor.step, this.stride);
      if (stop === null) {
        // Time spent waiting for events is not made up in a burst.
        this.stopsDue = 1;
        return;
      }
      this.playTo(stop);
      this.stopsDue -= 1;
      const linger = lingerSeconds(this.rate);
      if (linger && cursor.log.kind(cursor.event) === "solution") {
        this.stopsDue = -linger * this.rate;
      }
    }
  }

  private playTo(step: number): void {
    const breaks = this.breaksAt?.(this.cursor);
    let index = breaks ? this.cursor.step : step;
    while (index < step && !breaks?.(index)) index++;
    this.cursor.seek(Math.min(index + 1, step));
    if (index < step) this.playing = false;
  }

  private queue(move: Move): void {
    this.playing = false;
    this.moves.push(move);
    this.start();
  }

  private start(): void {
    if (this.open) this.source ??= this.open(this.sink());
    else if (!this.held && !this.cursor.log.ending) this.halt();
    this.advance();
  }

  private sink(): Sink {
    return {
      begin: (header) => this.begin(header),
      append: (events) => {
        this.cursor.log.append(events);
        this.advance();
      },
      fail: (message) => {
        this.load(this.cursor.header, this.open);
        this.listener.failed(message);
      },
    };
  }

  private begin(header: Header): void {
    const { cursor } = this;
    if (cursor.log.length > 0 && header.listing.source !== cursor.listing.source) {
      // The server came back with other code, whose events would not continue these.
      this.load(header, this.open);
      this.seek(cursor.step);
    } else {
      cursor.listing = header.listing;
    }
  }

  private advance(): void {
    while (!this.held && this.moves[0] && this.tryMove(this.moves[0])) this.moves.shift();
    if (this.search?.jump !== this.moves[0]) this.search = null;
    for (const errand of this.errands) errand.check();
    this.askAhead();
    this.listener.changed();
  }

  /** Returns whether the move is over. */
  private tryMove(move: Move): boolean {
    const { cursor } = this;
    if (move === "step") return this.stepForward() || !cursor.canGoOn;
    if (move === "back") {
      cursor.seek(previousStop(cursor.log, cursor.step, this.stride));
      return true;
    }
    if ("aim" in move) return this.tryJump(move);
    cursor.seek(move.to);
    return cursor.step === move.to || !cursor.canGoOn;
  }

  private tryJump(jump: Jump): boolean {
    const { cursor } = this;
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
    if (jump.direction > 0 && !log.ending && !isBarred) return false;
    if (jump.missed && !isBarred) jump.missed();
    else cursor.seek(jump.direction > 0 ? log.length : 0);
    return true;
  }

  private stepForward(): boolean {
    const stop = nextStop(this.cursor.log, this.cursor.step, this.stride);
    if (stop !== null) this.cursor.seek(stop);
    return stop !== null;
  }

  private askAhead(): void {
    const { step, log } = this.cursor;
    const [move] = this.moves;
    const halfASecond = this.playing ? (this.rate * EVENTS_A_STOP) / 2 : 0;
    const starved = move === "step" || (this.playing && this.stopsDue >= 1);
    let from = starved ? log.length : step;
    // A search asks for as much again as it has been through, so a near find pulls little.
    if (typeof move === "object") from = "to" in move ? move.to : 2 * log.length - step;
    from = Math.min(from, this.cursor.limit);
    const errands = [...this.errands].map(({ steps }) => steps);
    this.source?.want(Math.max(from + MIN_EVENTS_AHEAD + halfASecond, ...errands));
  }

  /** Stops playing, and forgets the controls that are waiting. */
  halt(): void {
    this.playing = false;
    this.moves = [];
  }
}

function lingerSeconds(rate: number): number {
  if (rate <= 8) return 1.5;
  return rate <= 60 ? 0.5 : 0;
}
