/** A student's lab. While it follows, its events come from the class and it takes no edits. */

import type { Display } from "../../puzzles/display";
import { type Puzzle, puzzleOf } from "../../puzzles/puzzle";
import { Lab, type Surroundings } from "../../session/lab";
import { NO_SETUP, type Setup } from "../../setup/editor";
import { adoptLegend, withoutSizes } from "./class-legend";
import type { ClassSocket } from "./class-socket";
import { Puller } from "./puller";
import { type Place, type Setting, type State, setupIn, sharedSwitches } from "./state";

export class Follower extends Lab {
  /** Null while the student has a board of their own. */
  private puller: Puller | null = null;
  private step = 0;
  /** The teacher's switches as last applied, so that a student's own change lasts till the next. */
  private applied: string | null = null;

  constructor(
    private readonly displays: readonly [Puzzle, ...Display[]],
    private readonly socket: ClassSocket,
    surroundings: Surroundings,
  ) {
    super(displays[0], NO_SETUP, surroundings);
    this.holds.take(this, { locked: true });
  }

  get hasOwnBoard(): boolean {
    return this.puller === null && this.setup !== NO_SETUP;
  }

  /** Whether students can be given its board to edit. A program has none. */
  canEdit({ puzzle }: Setting): boolean {
    return puzzleOf(this.displayNamed(puzzle)) !== null;
  }

  follow(run: State["run"]): void {
    if (!this.terms.following) this.applied = null;
    this.holdAt(this.step);
    this.turnToRun(run);
  }

  /** A program has no grid to try, so a free student gets its trace and their own controls. */
  browse(run: State["run"]): void {
    const isUnderWay = !this.terms.following && run.id === this.puller?.runId;
    this.holds.take(this, { locked: true });
    this.turnToRun(run);
    if (isUnderWay) return;
    this.player.seek(this.player.cursor.step);
    this.player.setSpeed(this.display.speed);
  }

  goTo({ step, switches, from, events, packed }: Place): void {
    if (!this.terms.following) return;
    if (switches !== this.applied)
      this.ui.setSwitches(sharedSwitches(this.display), switches.split(" "));
    this.applied = switches;
    this.holdAt(step);
    this.player.seek(step);
    if (from !== undefined) this.puller?.take({ from, events, packed });
  }

  override update(time: number): void {
    const { cursor, moving } = this.player;
    // A key can move the run, which the class then takes back.
    const isAstray = cursor.step < Math.min(this.step, cursor.log.length);
    if (this.terms.following && isAstray && !moving) this.player.seek(this.step);
    this.ui.setBoardless(this.puller?.hasBoards === true && cursor.isBoardless);
    super.update(time);
  }

  setFree(setting: Setting): void {
    const setup = this.turnToSetting(setting);
    [this.puller, this.recorded] = [null, false];
    this.holds.release(this);
    this.chooseFirstTool();
    this.begin(setup);
  }

  private holdAt(step: number): void {
    this.step = step;
    this.holds.take(this, { locked: true, following: true, limit: step });
  }

  private displayNamed(wanted: string): Display {
    return this.displays.find(({ name }) => name === wanted) ?? this.displays[0];
  }

  private turnToRun(run: State["run"]): void {
    const puzzle = puzzleOf(this.displayNamed(run.puzzle));
    if (run.id === this.puller?.runId) {
      if (!puzzle) this.followProgram(run);
      return;
    }
    const setup = this.turnToSetting(run);
    [this.recorded, this.applied] = [run.recorded, null];
    this.editor.reset(setup);
    // A saved game starts from before its first move.
    const start = (run.recorded && puzzle?.withoutMoves?.(setup)) || setup;
    const boards = puzzle?.boards(start) ?? null;
    this.puller = new Puller(this.socket, this.player, run.id, { listing: run.listing, boards });
    if (puzzle) return;
    this.followProgram(run);
    // Before its first call, a program has nothing to show but its code.
    this.ui.showPanel("code");
  }

  /** The teacher's legend changes as the run goes on, and a prompt may lead to another board. */
  private followProgram(run: State["run"]): void {
    const settings = this.terms.following ? run.settings : withoutSizes(run.settings);
    this.editor.reset(setupIn({ ...run, settings }, this.display));
    adoptLegend(this.player.cursor.log, run.settings);
    this.puller?.expectBoards(run.board_count ?? 0);
  }

  private turnToSetting(setting: Setting): Setup {
    const display = this.displayNamed(setting.puzzle);
    this.puzzle = puzzleOf(display) ?? this.puzzle;
    this.turnTo(display);
    this.ui.forgetPlaces();
    this.ui.focusCell(null);
    this.ui.retract(this.state.errorText);
    return setupIn(setting, display);
  }
}
