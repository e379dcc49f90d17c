/** Two runs in step. A third log, of one event for each pair of stops, lets a player drive both. */

import type { Scene } from "../../puzzles/display";
import { LOOK } from "../../puzzles/display";
import type { Puzzle } from "../../puzzles/puzzle";
import { requestOf, type Server } from "../../session/lab";
import type { Setup } from "../../setup/editor";
import { Cursor } from "../../trace/cursor";
import type { TraceEvent } from "../../trace/events";
import { Log } from "../../trace/log";
import { Player, type PlayerListener } from "../../trace/player";
import type { Sink, Source } from "../../trace/source";
import { type Alignment, alignmentOf, meaningOf } from "./alignment";
import type { ComparePair } from "./compare-pair";
import { ALIKE, FIRST_UNLIKE, NO_CODE, OVER } from "./pair-events";

const EVENTS_A_STOP: Record<Alignment, number> = { stops: 4, stacks: 12, cells: 24 };

export class Side {
  readonly cursor: Cursor;
  /** The step after each stop. */
  readonly stops: number[] = [];
  private read = 0;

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

  /** Finds the stops among the events that have come since it last looked. */
  catchUp(alignment: Alignment): void {
    const { puzzle, cursor } = this;
    for (; this.read < cursor.log.length; this.read++) {
      if (meaningOf(puzzle, cursor, this.read, alignment) !== null) this.stops.push(this.read + 1);
    }
  }

  meaningAt(stop: number, alignment: Alignment): string | null {
    const step = this.stops[stop];
    return step ? meaningOf(this.puzzle, this.cursor, step - 1, alignment) : null;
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

  get alignment(): Alignment {
    return alignmentOf(this.sides.map(({ cursor }) => cursor));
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
        sources[index]?.want(cursor.log.length + missing * EVENTS_A_STOP[this.alignment]);
      }
    };
    const pair = () => {
      const events = this.pairsFrom(paired);
      paired += events.length;
      if (events.length > 0) sink.append(events);
      if (this.sides.every(({ cursor }) => cursor.hasCode)) pull();
    };
    const sources = this.sides.map((side) =>
      this.server.open(requestOf(this.puzzle, side.setup), {
        begin: ({ listing }) => {
          side.cursor.listing = listing;
        },
        append: (events) => {
          side.cursor.log.append(events);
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
    const { sides, alignment } = this;
    // How the runs are aligned is known only once both listings are.
    if (!sides.every(({ cursor }) => cursor.hasCode)) return [];
    for (const side of sides) side.catchUp(alignment);
    const going = sides.filter(({ cursor }) => !cursor.log.ending);
    const counts = (going.length ? going : sides).map(({ stops }) => stops.length);
    const last = going.length ? Math.min(...counts) : Math.max(...counts);
    const events: TraceEvent[] = [];
    for (let stop = first; stop < last; stop++) {
      const meaning = (side?: Side) => side?.meaningAt(stop, alignment);
      const differs = this.difference === null && meaning(sides[0]) !== meaning(sides[1]);
      if (differs) this.difference = stop + 1;
      events.push(!going.length && stop === last - 1 ? OVER : differs ? FIRST_UNLIKE : ALIKE);
    }
    return events;
  }
}
