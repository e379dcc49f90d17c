/** What the panels look at: a run, how the user is looking at it, and the holds on it. */

import { RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import { ANSWER, type Display, LOOK, type Scene } from "../puzzles/display";
import type { Setup } from "../setup/editor";
import { namesOn, TREE, viewSwitches } from "../setup/view";
import type { Draft } from "../trace/draft";
import type { Cell } from "../trace/events";
import type { Progress, Trace } from "../trace/file/format";
import { Player } from "../trace/player";
import { breakpoint } from "../trace/targets";
import { Holds, type Terms } from "./holds";
import { type BookmarkStorage, Marks } from "./marks";
import { INSPECT, Ui, type UiState } from "./ui";

export interface Recording {
  trace: Trace;
  /** How many of the log's events belong in a file. */
  steps: number;
  /** The step in it that the user is at. */
  present: number;
}

export abstract class Viewer {
  readonly player: Player;
  readonly marks: Marks;
  readonly ui: Ui;
  readonly holds: Holds;
  /** The student's program that is run, if it is known. */
  draft: Draft | null = null;
  private shown: Display;

  constructor(
    display: Display,
    bookmarkStorage: BookmarkStorage | null,
    readonly changed: () => void,
  ) {
    this.shown = display;
    this.marks = new Marks(bookmarkStorage);
    this.player = new Player({
      changed,
      failed: (message) => this.ui.showError(message),
      barred: () => this.terms.picker && this.ui.showInfo(t("The run waits here for your answer.")),
    });
    const instruct = () => this.instructPlayer();
    this.ui = new Ui(() => this.player.cursor, instruct);
    this.holds = new Holds(instruct);
    this.ui.chooseList(display.finds ? "paths" : "bookmarks");
    this.turnTo(display);
  }

  abstract readonly setup: Setup;
  /** Whether the events come from a file. */
  abstract readonly recorded: boolean;
  /** The run as a file would hold it. Null when there is none. */
  abstract record(progress: Progress): Promise<Recording | null>;
  /** What a link to the present moment must say. */
  abstract linkTarget(): { setup: Setup; step: number };

  /** The present moment's address, if the run has a page of its own. */
  get ownAddress(): URL | null {
    return null;
  }

  get display(): Display {
    return this.shown;
  }

  get state(): Readonly<UiState> {
    return this.ui.state;
  }

  get terms(): Readonly<Terms> {
    return this.holds.terms;
  }

  /** The tool in hand. */
  get tool(): string {
    if (this.terms.picker) return ANSWER;
    return this.terms.locked ? LOOK : this.state.tool;
  }

  get scene(): Scene {
    const { setup, tool, recorded, state, player } = this;
    const { building, revealing, asking, following } = this.terms;
    const [{ switches }, { cursor }] = [state, player];
    const asksForCell = asking === "cell";
    return { setup, tool, switches, recorded, building, revealing, asksForCell, following, cursor };
  }

  /** How many events the tree and the lists may tell of. A live run keeps its surprises. */
  get known(): number {
    const { log, step, furthest, limit } = this.player.cursor;
    if (this.terms.hidesAhead) return step;
    return Math.min(this.recorded ? log.length : furthest, limit);
  }

  /** The switches and the tab that a link or a saved page keeps. */
  get view(): string[] {
    const on = namesOn(this.state.switches, viewSwitches(this.display.switches));
    return this.state.panel === TREE ? [...on, TREE] : on;
  }

  setView(view: readonly string[]): void {
    this.ui.setSwitches(viewSwitches(this.display.switches), view);
    if (view.includes(TREE)) this.ui.showPanel(TREE);
  }

  /** Called once a frame, before anything is drawn. */
  update(time: number): void {
    this.player.tick(time);
    this.ui.followCursor();
  }

  /** A click on a cell. */
  tap(cell: Cell, tool?: string): void {
    const { picker, locked } = this.terms;
    if (picker || locked) {
      if (!tool) picker?.({ cell });
    } else if ((tool ?? this.tool) === INSPECT) this.ui.inspect(cell);
    else this.useTool(cell, tool ?? this.tool);
  }

  toggleBreakpoint(place: number | Cell): void {
    const flip = <Item>(set: Set<Item>, item: Item) => set.delete(item) || set.add(item);
    if (typeof place === "number") flip(this.marks.lines, place);
    else flip(this.marks.cells, String(place));
    this.armBreakpoints();
  }

  clearBreakpoints(): void {
    this.marks.lines.clear();
    this.marks.cells.clear();
    this.armBreakpoints();
  }

  /** Clears them at the user's wish, which can be taken back. */
  removeBreakpoints(): void {
    const { lines, cells } = this.marks;
    const places = [...lines, ...[...cells].map((text): Cell => JSON.parse(`[${text}]`))];
    if (places.length === 0) return;
    this.clearBreakpoints();
    this.ui.showInfo(t("The breakpoints are cleared."), () => {
      this.clearBreakpoints();
      for (const place of places) this.toggleBreakpoint(place);
    });
  }

  removeBookmark(step: number): void {
    const { note = "" } = this.marks.at(step) ?? {};
    this.marks.remove(step);
    this.ui.showInfo(t("The bookmark at step {step} is removed.", { step }), () =>
      this.marks.set(step, note),
    );
  }

  addBookmark(): void {
    if (!this.player.cursor.hasCode || this.terms.locked || this.terms.building) return;
    this.player.pause();
    const { step } = this.player.cursor;
    if (!this.marks.at(step)) this.unlessRefused(() => this.marks.set(step, ""));
    this.ui.writeNote();
  }

  protected useTool(_cell: Cell, _tool: string): void {}

  /** Shows runs of this kind from now on, at their own speed. */
  protected turnTo(display: Display): void {
    this.shown = display;
    this.instructPlayer();
    this.player.setSpeed(display.speed);
  }

  protected unlessRefused(attempt: () => void): boolean {
    try {
      attempt();
      return true;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.ui.showError(error.message);
      return false;
    }
  }

  private armBreakpoints(): void {
    const { player, marks } = this;
    const any = marks.lines.size + marks.cells.size > 0;
    player.breaksAt = any ? (cursor) => breakpoint(cursor, marks) : null;
    this.changed();
  }

  /** The player's stride follows the switches, and its limit the holds. */
  private instructPlayer(): void {
    const { lines = false, skip = false } = this.state.switches;
    const { passesOver } = this.display;
    this.player.stride = { lineByLine: lines, skipInstant: skip, passesOver };
    this.player.setLimit(this.terms.limit);
    this.changed();
  }
}
