/** Moves the cursor, as the controls and the clock ask. It knows no puzzle and no socket. */

import { Cursor } from "./cursor";
import type { Header } from "./events";
import { Fetches } from "./fetches";
import { Log } from "./log";
import { type Jump, type Move, MoveQueue } from "./moves";
import { EVENTS_A_STOP, Pace } from "./pace";
import type { OpenSource, Sink, Source } from "./source";
import { nextStop, type Stride } from "./stops";

const MIN_EVENTS_AHEAD = 100;
const RACE_STEPS = 10_000;

export interface PlayerListener {
  changed(): void;
  failed(message: string): void;
  /** Step was pressed at the cursor's limit. */
  barred?(): void;
}

export class Player {
  cursor = new Cursor({ listing: { source: "", functions: [] }, boards: [] }, new Log());
  stride: Stride = { lineByLine: false, skipInstant: false };
  /** Play stops at the events that this accepts. */
  breaksAt: Jump["aim"] | null = null;
  /** Play spends no time at a stop where this holds. */
  hurriesAt: ((cursor: Cursor) => boolean) | null = null;

  private readonly pace = new Pace();
  private readonly moves = new MoveQueue();
  private readonly fetches = new Fetches();
  /** Null for a log that is whole from the start. */
  private open: OpenSource | null = null;
  private source: Source | null = null;
  private isLoading = false;

  constructor(private readonly listener: PlayerListener) {}

  /** Whether Pause has something to stop. */
  get moving(): boolean {
    return this.pace.isPlaying || this.moves.hasLongMove;
  }

  get isSeeking(): boolean {
    return this.moving && !this.pace.isPlaying;
  }

  /** Whether it is waiting on a flood of events, which drawing every frame would only slow. */
  get racing(): boolean {
    const move = this.moves.first;
    if (typeof move === "object") return "to" in move && move.to - this.cursor.step > RACE_STEPS;
    return this.pace.isPlaying && !Number.isFinite(this.rate);
  }

  /** An index into SPEEDS. */
  get speed(): number {
    return this.pace.speed;
  }

  /** Stops a second. */
  get rate(): number {
    return this.pace.rate;
  }

  /** Drops the old run. The new one starts at the first control. */
  load(header: Header, open: OpenSource | null, log = new Log()): void {
    this.close();
    if (!this.isLoading) this.halt();
    this.open = open;
    this.cursor = Object.assign(new Cursor(header, log), { limit: this.cursor.limit });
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
  setLoading(isLoading: boolean): void {
    if (isLoading) this.halt();
    this.isLoading = isLoading;
    this.advance();
  }

  /** The cursor goes no further than this step, in this run and in those loaded later. */
  setLimit(step: number): void {
    this.cursor.limit = step;
  }

  setSpeed(speed: number): void {
    this.pace.setSpeed(speed);
    this.advance();
  }

  /** Resolves once the log has this many events or the run has ended, or when told to give up. */
  fetch(steps: number, giveUp: AbortSignal): Promise<void> {
    const fetched = this.fetches.add(this.cursor.log, steps, giveUp);
    giveUp.addEventListener("abort", () => this.advance());
    this.start();
    return fetched;
  }

  play(): void {
    if (this.cursor.atEnd && !this.isLoading) this.cursor.seek(0);
    this.pace.start();
    this.start();
  }

  /** Plays up to the limit. A long way takes only a few seconds. */
  playToLimit(): void {
    const { limit, step } = this.cursor;
    if (limit <= step || limit - step > RACE_STEPS) {
      this.seek(limit);
      return;
    }
    this.moves.clear();
    this.pace.start(limit - step);
    this.start();
  }

  pause(): void {
    this.pace.stop();
    this.moves.dropLongMoves();
    this.advance();
  }

  /** Stops playing, and forgets the controls that are waiting. */
  halt(): void {
    this.pace.stop();
    this.moves.clear();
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
    this.moves.clear();
    this.queue({ to: step });
  }

  jump(jump: Jump): void {
    this.queue(jump);
  }

  /** Called once an animation frame. While it plays, it asks for the next. */
  tick(now: number): void {
    const { pace, cursor } = this;
    if (!pace.isPlaying || this.isLoading) return;
    const seconds = pace.tick(now);
    if (!this.moves.first) {
      if (Number.isFinite(this.rate)) this.playStops(seconds);
      else this.playTo(cursor.log.length);
    }
    if (!cursor.canGoOn) pace.stop();
    this.askAhead();
    if (pace.isPlaying) this.listener.changed();
  }

  private playStops(seconds: number): void {
    const { pace, cursor } = this;
    pace.earn(seconds);
    while (pace.isStopDue) {
      const stop = nextStop(cursor.log, cursor.step, this.stride);
      if (stop === null) {
        pace.wait();
        return;
      }
      this.playTo(stop);
      const isHurried = cursor.canGoOn && this.hurriesAt?.(cursor);
      if (!isHurried) pace.spend(cursor.log.kind(cursor.event) === "solution");
    }
  }

  private playTo(step: number): void {
    const breaks = this.breaksAt?.(this.cursor);
    let index = breaks ? this.cursor.step : step;
    while (index < step && !breaks?.(index)) index++;
    this.cursor.seek(Math.min(index + 1, step));
    if (index < step) this.pace.stop();
  }

  private queue(move: Move): void {
    this.pace.stop();
    this.moves.add(move);
    this.start();
  }

  private start(): void {
    if (this.open) this.source ??= this.open(this.sink());
    else if (!this.isLoading && !this.cursor.log.ending) this.halt();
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
    if (!this.isLoading) this.moves.apply(this.cursor, this.stride);
    this.fetches.settle(this.cursor.log);
    this.askAhead();
    this.listener.changed();
  }

  private askAhead(): void {
    const { step, log, limit } = this.cursor;
    const move = this.moves.first;
    const halfASecond = this.pace.isPlaying ? (this.rate * EVENTS_A_STOP) / 2 : 0;
    let from = move === "step" || this.pace.isStopDue ? log.length : step;
    // A search asks for as much again as it has been through, so a near find pulls little.
    if (typeof move === "object") from = "to" in move ? move.to : 2 * log.length - step;
    const ahead = Math.min(from, limit) + MIN_EVENTS_AHEAD + halfASecond;
    this.source?.want(Math.max(ahead, this.fetches.steps));
  }
}
