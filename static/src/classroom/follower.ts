/** A student's lab. While it follows, its events come from the class and it takes no edits. */

import { bytesOf } from "../files/base64";
import { Lab, type Surroundings } from "../lab/lab";
import type { Puzzle } from "../puzzles/puzzle";
import { NO_SETUP, type Setup } from "../state/editor";
import type { TraceEvent } from "../trace/events";
import type { Sink } from "../trace/source";
import type { Fault, Line } from "./line";
import { type Place, type Setting, SHARED_SWITCHES, type State, setupIn } from "./state";

interface Pulled {
  from: number;
  events?: TraceEvent[];
  packed?: string[];
}

const RETRY_MS = 1000;
const CAN_UNPACK = typeof DecompressionStream !== "undefined";

export class Follower extends Lab {
  /** The class's run, unless the student is on their own. */
  private runId: string | null = null;
  private sink: Sink | null = null;
  private step = 0;
  private sharedSwitches: string | null = null;
  private isPulling = false;

  constructor(
    private readonly puzzles: readonly [Puzzle, ...Puzzle[]],
    private readonly line: Line,
    surroundings: Surroundings,
  ) {
    super(puzzles[0], NO_SETUP, surroundings);
    this.locked = true;
  }

  get isFollowing(): boolean {
    return this.runId !== null;
  }

  follow({ run }: State): void {
    if (run.id === this.runId) return;
    const setup = this.turnToPuzzle(run);
    Object.assign(this, {
      runId: run.id,
      locked: true,
      recorded: run.recorded,
      sharedSwitches: null,
    });
    this.editor.reset(setup);
    // A saved game starts from the covered board, whatever its moves.
    const first = run.recorded ? { ...setup, options: { ...setup.options, moves: "" } } : setup;
    this.player.load({ listing: run.listing, boards: this.puzzle.boards(first) }, (sink) => {
      this.sink = sink;
      return { want: () => {}, close: () => {} };
    });
  }

  goTo({ step, switches, from, events }: Place): void {
    if (!this.isFollowing) return;
    if (switches !== this.sharedSwitches) {
      for (const name of SHARED_SWITCHES) this.setSwitch(name, switches.split(" ").includes(name));
    }
    this.sharedSwitches = switches;
    this.step = this.player.cursor.limit = step;
    this.player.seek(step);
    if (events && from !== undefined) this.take(from, events);
    void this.catchUp();
  }

  /** A key can move the run, which the class then takes back. */
  keepInStep(): void {
    const { cursor, moving } = this.player;
    const isAstray = cursor.step < Math.min(this.step, cursor.log.length);
    if (this.isFollowing && isAstray && !moving) this.player.seek(this.step);
  }

  setFree(setting: Setting): void {
    const setup = this.turnToPuzzle(setting);
    Object.assign(this, { runId: null, locked: false, recorded: false });
    this.chooseTool(Object.keys(this.puzzle.tools)[0] ?? "");
    this.pace();
    this.begin(setup);
  }

  private turnToPuzzle(setting: Setting): Setup {
    this.puzzle = this.puzzles.find(({ name }) => name === setting.puzzle) ?? this.puzzles[0];
    Object.assign(this, { inspected: null, pointed: null, focus: null, notice: null });
    return setupIn(setting, this.puzzle);
  }

  private take(from: number, events: TraceEvent[]): void {
    const { length } = this.player.cursor.log;
    if (from <= length) this.sink?.append(events.slice(length - from));
  }

  private async catchUp(): Promise<void> {
    const { log } = this.player.cursor;
    if (this.isPulling || !this.isFollowing || log.ending || log.length >= this.step) return;
    this.isPulling = true;
    const before = log.length;
    try {
      const wish = { run: this.runId, from: before, packed: Number(CAN_UNPACK) };
      const { from, events, packed = [] } = await this.line.ask<Pulled>("pull", wish);
      const all = events ?? (await Promise.all(packed.map(unpack))).flat();
      if (log === this.player.cursor.log) this.take(from, all);
    } catch (fault) {
      if (!(fault as Fault).code) throw fault;
    } finally {
      this.isPulling = false;
    }
    const isStuck = log === this.player.cursor.log && log.length === before;
    setTimeout(() => void this.catchUp(), isStuck ? RETRY_MS : 0);
  }
}

function unpack(base64: string): Promise<TraceEvent[]> {
  const bytes = new Blob([bytesOf(base64)]).stream();
  return new Response(bytes.pipeThrough(new DecompressionStream("deflate"))).json();
}
