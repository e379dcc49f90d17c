/** A student's lab. While it follows, its events come from the class and it takes no edits. */

import type { Puzzle } from "../../puzzles/puzzle";
import { Lab, type Surroundings } from "../../session/lab";
import { NO_SETUP, type Setup } from "../../setup/editor";
import { OWN_PUZZLE } from "../../trace/file/format";
import type { ClassSocket } from "./class-socket";
import { Puller } from "./puller";
import { type Place, type Setting, SHARED_SWITCHES, type State, setupIn } from "./state";

export class Follower extends Lab {
  isFollowing = false;
  /** Null while the student has a board of their own. */
  private puller: Puller | null = null;
  private step = 0;
  private sharedSwitches: string | null = null;

  constructor(
    private readonly puzzles: readonly [Puzzle, ...Puzzle[]],
    private readonly socket: ClassSocket,
    surroundings: Surroundings,
  ) {
    super(puzzles[0], NO_SETUP, surroundings);
    this.locked = true;
  }

  get hasOwnBoard(): boolean {
    return this.puller === null && this.setup !== NO_SETUP;
  }

  follow(run: State["run"]): void {
    if (!this.isFollowing) this.sharedSwitches = null;
    this.isFollowing = true;
    this.turnToRun(run);
  }

  /** A program has no grid to try, so a free student gets its trace and their own controls. */
  browse(run: State["run"]): void {
    const isUnderWay = !this.isFollowing && run.id === this.puller?.runId;
    this.isFollowing = false;
    this.turnToRun(run);
    if (isUnderWay) return;
    this.player.cursor.limit = Number.POSITIVE_INFINITY;
    this.player.seek(this.player.cursor.step);
    this.pace();
  }

  goTo({ step, switches, from, events, packed }: Place): void {
    if (!this.isFollowing) return;
    if (switches !== this.sharedSwitches) {
      for (const name of SHARED_SWITCHES) this.setSwitch(name, switches.split(" ").includes(name));
    }
    this.sharedSwitches = switches;
    this.step = this.player.cursor.limit = step;
    this.player.seek(step);
    if (from !== undefined) this.puller?.take({ from, events, packed });
  }

  /** Called once a frame. A key can move the run, which the class then takes back. */
  keepInStep(): void {
    const { cursor, moving } = this.player;
    const isAstray = cursor.step < Math.min(this.step, cursor.log.length);
    if (this.isFollowing && isAstray && !moving) this.player.seek(this.step);
    const isBoardless = this.puller?.hasBoards === true && cursor.rows === 0;
    if (isBoardless !== this.switches.has("boardless")) this.setSwitch("boardless", isBoardless);
  }

  setFree(setting: Setting): void {
    const setup = this.turnToPuzzle(setting);
    Object.assign(this, { puller: null, isFollowing: false, locked: false, recorded: false });
    this.chooseTool(Object.keys(this.puzzle.tools)[0] ?? "");
    this.pace();
    this.begin(setup);
  }

  private turnToRun(run: State["run"]): void {
    const isProgram = run.puzzle === OWN_PUZZLE;
    if (run.id === this.puller?.runId) {
      // The teacher may have changed its legend.
      if (isProgram) this.editor.reset(setupIn(run, this.puzzle));
      return;
    }
    const setup = this.turnToPuzzle(run);
    Object.assign(this, { locked: true, recorded: run.recorded, sharedSwitches: null });
    this.editor.reset(setup);
    // A saved game starts from the covered board, whatever its moves.
    const first = run.recorded ? { ...setup, options: { ...setup.options, moves: "" } } : setup;
    const boards = isProgram ? null : this.puzzle.boards(first);
    this.puller = new Puller(this.socket, this.player, run.id, { listing: run.listing, boards });
    // So that the guess comes out as the teacher's did.
    this.puller.least = this.puzzle.guessedFrom ?? 0;
  }

  private turnToPuzzle(setting: Setting): Setup {
    this.puzzle = this.puzzles.find(({ name }) => name === setting.puzzle) ?? this.puzzles[0];
    Object.assign(this, { inspected: null, pointed: null, focus: null, notice: null });
    return setupIn(setting, this.puzzle);
  }
}
