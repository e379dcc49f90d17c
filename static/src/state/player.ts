/** Moves the cursor, as the controls and the clock ask. It knows no puzzle and no socket. */

import { Cursor } from "../trace/cursor";
import type { Header } from "../trace/events";
import { Log } from "../trace/log";
import type { OpenSource, Source } from "../trace/source";
import { nextStop, previousStop, type Stride } from "../trace/stops";

/** Stops a second. */
export const SPEEDS = [1, 2, 4, 8, 20, 60, 300, 3000, Number.POSITIVE_INFINITY] as const;
const DEFAULT_SPEED = 1;

const EVENTS_A_STOP = 6;
const LEAST_AHEAD = 100;
const RACE_STEPS = 10_000;
/** A tab that was hidden must not leap ahead when it is shown again. */
const LONGEST_TICK_MS = 250;

type Move = "step" | "back" | { to: number };

export interface PlayerListener {
  changed(): void;
  failed(message: string): void;
}

export class Player {
  cursor: Cursor;
  speed: number = DEFAULT_SPEED;
  readonly stride: Stride = { lineByLine: false, skipInstant: false };

  private playing = false;
  private source: Source | null = null;
  /** Controls that were pressed and have not yet had their effect, for want of events. */
  private moves: Move[] = [];
  private stopsDue = 0;
  private lastTick: number | null = null;

  constructor(
    private header: Header,
    private open: OpenSource,
    private readonly listener: PlayerListener,
  ) {
    this.cursor = new Cursor(header, new Log());
  }

  /** Whether Pause has something to stop. */
  get moving(): boolean {
    return this.playing || this.moves.some((move) => typeof move === "object");
  }

  /** Whether it is waiting on a flood of events, which drawing every frame would only slow. */
  get racing(): boolean {
    const [move] = this.moves;
    if (typeof move === "object") return move.to - this.cursor.step > RACE_STEPS;
    return this.playing && !Number.isFinite(this.rate);
  }

  get rate(): number {
    return SPEEDS[this.speed] ?? 1;
  }

  /** Drops the old run. The new one starts at the first control. */
  load(header: Header, open: OpenSource): void {
    this.halt();
    this.header = header;
    this.open = open;
    this.cursor = new Cursor(header, new Log());
    this.listener.changed();
  }

  play(): void {
    if (this.cursor.atEnd) this.cursor.seek(0);
    this.playing = true;
    this.stopsDue = 1;
    this.lastTick = null;
    this.start();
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

  setSpeed(speed: number): void {
    this.speed = Math.max(0, Math.min(speed, SPEEDS.length - 1));
    this.stopsDue = 0;
    this.advance();
  }

  /** Called once an animation frame. Returns whether another is needed. */
  tick(now: number): boolean {
    if (!this.playing) return false;
    const elapsed = Math.min(now - (this.lastTick ?? now), LONGEST_TICK_MS);
    this.lastTick = now;
    if (this.moves.length === 0) {
      if (Number.isFinite(this.rate)) this.playStops((elapsed / 1000) * this.rate);
      else this.cursor.seek(this.cursor.log.length);
    }
    if (this.cursor.atEnd) this.playing = false;
    this.askAhead();
    return this.playing;
  }

  private playStops(earned: number): void {
    const { cursor } = this;
    this.stopsDue += earned;
    while (this.stopsDue >= 1) {
      if (!this.stepForward()) {
        // Time spent waiting for events is not made up in a burst.
        this.stopsDue = 1;
        return;
      }
      this.stopsDue -= 1;
      const linger = lingerSeconds(this.rate);
      if (linger && cursor.log.kind(cursor.event) === "solution") {
        this.stopsDue = -linger * this.rate;
      }
    }
  }

  private queue(move: Move): void {
    this.playing = false;
    this.moves.push(move);
    this.start();
  }

  private start(): void {
    this.source ??= this.open({
      begin: (header) => this.begin(header),
      append: (events) => {
        this.cursor.log.append(events);
        this.advance();
      },
      fail: (message) => {
        this.load(this.header, this.open);
        this.listener.failed(message);
      },
    });
    this.advance();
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
    while (this.moves[0] && this.tryMove(this.moves[0])) this.moves.shift();
    this.askAhead();
    this.listener.changed();
  }

  /** Returns whether the move is over. */
  private tryMove(move: Move): boolean {
    const { cursor } = this;
    if (move === "step") return this.stepForward() || cursor.atEnd;
    if (move === "back") {
      cursor.seek(previousStop(cursor.log, cursor.step, this.stride));
      return true;
    }
    cursor.seek(move.to);
    return cursor.step === move.to || cursor.atEnd;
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
    const from = typeof move === "object" ? move.to : starved ? log.length : step;
    this.source?.want(from + LEAST_AHEAD + halfASecond);
  }

  private halt(): void {
    this.source?.close();
    this.source = null;
    this.playing = false;
    this.moves = [];
  }
}

function lingerSeconds(rate: number): number {
  if (rate <= 8) return 1.5;
  return rate <= 60 ? 0.5 : 0;
}
