/** The home page's run, which plays over and over. */

import { PUZZLES } from "../../puzzles/catalogue";
import { LOOK, type Scene } from "../../puzzles/display";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Setup } from "../../setup/editor";
import { type Preset, setupOf } from "../../setup/presets";
import type { Header, TraceEvent } from "../../trace/events";
import { Log } from "../../trace/log";
import { Player } from "../../trace/player";

/** webapp/showcase.py records it. */
export interface ShowcaseRecording {
  puzzle: string;
  preset: Preset;
  header: Header;
  events: TraceEvent[];
}

/** One stop a second, so that the narration can be read. */
const SPEED = 0;
const REST_MS = 2500;

export class Showcase {
  readonly puzzle: Puzzle;
  readonly player: Player;
  /** Whether it goes on by itself. It does so too while it rests between two rounds. */
  isPlaying = false;
  private readonly setup: Setup;
  private endedAt: number | null = null;

  /** It opens at the first return, so that even a still picture has a stack to show. */
  constructor(
    { puzzle, preset, header, events }: ShowcaseRecording,
    private readonly changed: () => void,
  ) {
    this.puzzle = PUZZLES.find(({ name }) => name === puzzle) ?? PUZZLES[0];
    this.setup = setupOf(preset, this.puzzle.symbols);
    const log = new Log();
    log.append(events);
    this.player = new Player({ changed, failed: changed });
    this.player.stride.passesOver = this.puzzle.passesOver;
    this.player.setSpeed(SPEED);
    this.player.load(header, null, log);
    const firstReturn = events.findIndex(([kind]) => kind === "backtrack" || kind === "return");
    this.player.seek(firstReturn + 1);
  }

  get scene(): Scene {
    const { setup, player } = this;
    return { setup, cursor: player.cursor, tool: LOOK, recorded: true, switches: {} };
  }

  toggle(): void {
    this.isPlaying = !this.isPlaying;
    this.endedAt = null;
    if (this.isPlaying) this.player.play();
    else this.player.pause();
    this.changed();
  }

  update(time: number): void {
    const { player } = this;
    player.tick(time);
    if (!this.isPlaying || player.moving) return;
    this.endedAt ??= time;
    if (time - this.endedAt >= REST_MS) {
      this.endedAt = null;
      player.play();
    }
    this.changed();
  }
}
