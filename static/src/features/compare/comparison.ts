/** Two runs in step. A third log, of one event for each pair of stops, lets a player drive both. */

import type { Scene } from "../../puzzles/display";
import { LOOK } from "../../puzzles/display";
import type { Puzzle } from "../../puzzles/puzzle";
import { requestOf, type Server } from "../../session/lab";
import type { Setup } from "../../setup/editor";
import { Cursor } from "../../trace/cursor";
import type { Listing, TraceEvent } from "../../trace/events";
import { closes, Log, opens, writes } from "../../trace/log";
import { Player, type PlayerListener } from "../../trace/player";
import type { Sink, Source } from "../../trace/source";
import { isStop } from "../../trace/stops";
import type { ComparePair } from "./compare-pair";

const NO_CODE: Listing = { source: "", functions: [] };
const EVENTS_A_STOP = 4;
const ALIKE: TraceEvent = ["write", 0, 0, 0, 0, 0, 0];
/** A player lingers on these. */
const FIRST_UNLIKE: TraceEvent = ["solution", 0];
const OVER: TraceEvent = ["end", 0, "done", {}];

export class Side {
  readonly cursor: Cursor;
  /** The step after each stop. */
  readonly stops: number[] = [];

  constructor(
    readonly puzzle: Puzzle,
    readonly setup: Setup,
  ) {
    this.cursor = new Cursor({ listing: NO_CODE, boards: puzzle.boards(setup) }, new Log());
  }

  get scene(): Scene {
    const { setup, cursor } = this;
    return { setup, cursor, tool: LOOK, recorded: false, switches: {}, revealing: true };
  }

  append(events: TraceEvent[]): void {
    const { log } = this.cursor;
    const stride = { lineByLine: false, skipInstant: false, passesOver: this.puzzle.passesOver };
    const first = log.length;
    log.append(events);
    for (let index = first; index < log.length; index++) {
      if (isStop(log, index, stride)) this.stops.push(index + 1);
    }
  }

  /** What happens at a stop, leaving out what only the spelling of the code decides. */
  meaningAt(stop: number): string {
    const { log } = this.cursor;
    const index = (this.stops[stop] ?? 0) - 1;
    if (index < 0) return "";
    const kind = log.kind(index);
    if (kind === "end") return `${log.ending?.status}`;
    // Returning nothing and returning False tell the caller the same.
    if (closes(kind)) return `${kind} ${Boolean(log.value(index))}`;
    if (opens(kind)) return `${kind} ${log.subject(index)} ${log.args(index)}`;
    return `${kind} ${log.args(index)} ${writes(kind) ? log.value(index) : ""}`;
  }
}

export class Comparison {
  readonly player: Player;
  sides: readonly Side[] = [];
  /** The player's step at which the two runs first differ, once that is known. */
  difference: number | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly server: Server,
    listener: PlayerListener,
  ) {
    this.player = new Player(listener);
    this.player.setSpeed(puzzle.speed);
  }

  load(pair: ComparePair): void {
    const fresh = () => {
      this.sides = pair.map((setup) => new Side(this.puzzle, setup));
      this.difference = null;
    };
    fresh();
    this.player.load({ listing: NO_CODE, boards: [] }, (sink) => {
      fresh();
      return this.open(sink);
    });
  }

  /** Brings both runs to the player's step. The shorter one waits at its end. */
  update(time: number): void {
    this.player.tick(time);
    const { step } = this.player.cursor;
    for (const { cursor, stops } of this.sides) {
      cursor.seek(stops[Math.min(step, stops.length) - 1] ?? 0);
    }
  }

  goToDifference(missed: () => void): void {
    const aim = () => (index: number) => index + 1 === this.difference;
    if (this.difference === null) this.player.jump({ direction: 1, aim, missed });
    else this.player.seek(this.difference);
  }

  private open(sink: Sink): Source {
    let [wanted, paired] = [0, 0];
    const pull = () => {
      for (const [index, { stops, cursor }] of this.sides.entries()) {
        const missing = Math.max(0, wanted - stops.length);
        sources[index]?.want(cursor.log.length + missing * EVENTS_A_STOP);
      }
    };
    const pair = () => {
      const events = this.pairsFrom(paired);
      paired += events.length;
      if (events.length > 0) sink.append(events);
      pull();
    };
    const sources = this.sides.map((side) =>
      this.server.open(requestOf(this.puzzle, side.setup), {
        begin: ({ listing }) => {
          side.cursor.listing = listing;
        },
        append: (events) => {
          side.append(events);
          pair();
        },
        fail: sink.fail,
      }),
    );
    return {
      want: (steps) => {
        wanted = steps;
        pull();
      },
      close: () => {
        for (const source of sources) source.close();
      },
    };
  }

  private pairsFrom(first: number): TraceEvent[] {
    const { sides } = this;
    const going = sides.filter(({ cursor }) => !cursor.log.ending);
    const counts = (going.length ? going : sides).map(({ stops }) => stops.length);
    const last = going.length ? Math.min(...counts) : Math.max(...counts);
    const events: TraceEvent[] = [];
    for (let stop = first; stop < last; stop++) {
      const differs =
        this.difference === null && sides[0]?.meaningAt(stop) !== sides[1]?.meaningAt(stop);
      if (differs) this.difference = stop + 1;
      events.push(!going.length && stop === last - 1 ? OVER : differs ? FIRST_UNLIKE : ALIKE);
    }
    return events;
  }
}
