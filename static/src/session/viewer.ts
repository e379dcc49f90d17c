/** What the panels look at: a run, and how the user is looking at it. */

import { RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import type { CellNote, Note } from "../canvas/note";
import { ANSWER, LOOK, type Puzzle, type Scene } from "../puzzles/puzzle";
import type { Setup } from "../setup/editor";
import { TREE, VIEW_SWITCHES } from "../setup/view";
import type { Cell } from "../trace/events";
import type { Progress, Trace } from "../trace/file/format";
import { Player } from "../trace/player";
import { breakpoint } from "../trace/targets";
import type { Pointed } from "./highlight";
import { type BookmarkStorage, Marks } from "./marks";

export const INSPECT = "inspect";

/** While it is set, a click on a cell, a frame or a line is an answer. */
export type Picker = (place: Pointed) => void;

/** What a question or a hunt puts on the board and in the code. */
export interface Annotations {
  cells: CellNote[];
  lines: ReadonlyMap<number, Note>;
}

export const NO_ANNOTATIONS: Annotations = { cells: [], lines: new Map() };

export interface Recording {
  trace: Trace;
  /** How many of the log's events belong in a file. */
  steps: number;
  /** The step in it that the user is at. */
  present: number;
}

export interface Task {
  title: string;
  share: number;
  cancel(): void;
}

/** Work goes on for this long before the page gets a turn. */
const WORK_SLICE_MS = 40;

export abstract class Viewer {
  readonly player: Player;
  readonly marks: Marks;
  readonly switches = new Set<string>();
  /** Whether the board is only to be looked at. */
  locked = false;
  picker: Picker | null = null;
  annotations = NO_ANNOTATIONS;
  panel = "stack";
  /** Which list the Moments panel shows. */
  list: string;
  /** The bookmark whose note should take the focus. */
  noteToWrite: number | null = null;
  /** Why the last thing that the user asked for did not happen. */
  notice: string | null = null;
  /** Something worth knowing, which lapses when the run moves on. */
  news: { text: string; step: number; undo?: () => void } | null = null;
  task: Task | null = null;
  /** The cell that the keyboard is on, while the board has the focus. */
  focus: Cell | null = null;
  /** Likewise the line, while the code has the focus. */
  lineFocus = 0;
  pointed: Pointed | null = null;
  inspected: Cell | null = null;
  protected heldTool = INSPECT;

  constructor(
    public puzzle: Puzzle,
    bookmarkStorage: BookmarkStorage | null,
    readonly changed: () => void,
  ) {
    this.list = puzzle.findsPaths ? "paths" : "bookmarks";
    this.marks = new Marks(bookmarkStorage);
    this.player = new Player({
      changed,
      failed: (message) => this.say(message),
      barred: () => this.picker && this.inform(t("The run waits here for your answer.")),
    });
    this.pace();
  }

  abstract readonly setup: Setup;
  /** Whether the events come from a file. */
  abstract readonly recorded: boolean;
  /** The run as a file would hold it. Null when there is none. */
  abstract record(progress: Progress): Promise<Recording | null>;
  /** What a link to the present moment must say. */
  abstract linkTarget(): { setup: Setup; step: number };

  get tool(): string {
    if (this.picker) return ANSWER;
    return this.locked ? LOOK : this.heldTool;
  }

  get scene(): Scene {
    const { setup, tool, switches, recorded } = this;
    return { setup, tool, switches, recorded, cursor: this.player.cursor };
  }

  /** How many events the tree and the lists may tell of. A live run keeps its surprises. */
  get known(): number {
    const { log, furthest, limit } = this.player.cursor;
    return Math.min(this.recorded ? log.length : furthest, limit);
  }

  /** The switches and the tab that a link or a saved page keeps. */
  get view(): string[] {
    const on = VIEW_SWITCHES.filter((name) => this.switches.has(name));
    return this.panel === TREE ? [...on, TREE] : on;
  }

  setView(view: readonly string[]): void {
    for (const name of VIEW_SWITCHES) this.setSwitch(name, view.includes(name));
    if (view.includes(TREE)) this.show(TREE);
  }

  say(notice: string | null): void {
    this.notice = notice;
    this.news = null;
    this.changed();
  }

  /** `undo` takes back what the text reports. */
  inform(text: string, undo?: () => void): void {
    this.say(null);
    this.news = { text, step: this.player.cursor.step, undo };
  }

  chooseTool(tool: string): void {
    if (tool !== ANSWER) this.heldTool = tool;
    this.say(null);
  }

  setSwitch(name: string, on = !this.switches.has(name)): void {
    if (on) this.switches.add(name);
    else this.switches.delete(name);
    this.player.stride.lineByLine = this.switches.has("lines");
    this.player.stride.skipInstant = this.switches.has("skip");
    this.changed();
  }

  show(panel: string, list = this.list): void {
    [this.panel, this.list] = [panel, list];
    this.changed();
  }

  point(pointed: Pointed | null): void {
    if (JSON.stringify(pointed) === JSON.stringify(this.pointed)) return;
    this.pointed = pointed;
    this.changed();
  }

  /** A click on a cell. */
  tap(cell: Cell, tool?: string): void {
    if (this.picker || this.locked) {
      if (!tool) this.picker?.({ cell });
    } else if ((tool ?? this.tool) === INSPECT) {
      this.inspected = cell;
      this.show("moments", "cell");
    } else this.useTool(cell, tool ?? this.tool);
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
    this.inform(t("The breakpoints are cleared."), () => {
      this.clearBreakpoints();
      for (const place of places) this.toggleBreakpoint(place);
    });
  }

  removeBookmark(step: number): void {
    const { note = "" } = this.marks.at(step) ?? {};
    this.marks.remove(step);
    this.inform(t("The bookmark at step {step} is removed.", { step }), () =>
      this.marks.set(step, note),
    );
  }

  addBookmark(): void {
    if (!this.player.cursor.hasCode || this.locked || this.switches.has("task")) return;
    this.player.pause();
    const { step } = this.player.cursor;
    if (!this.marks.at(step)) this.unlessRefused(() => this.marks.set(step, ""));
    this.noteToWrite = step;
    this.show("moments", "bookmarks");
  }

  /** Runs long work in slices, with its progress on show. Starting another cancels it. */
  async perform(title: string, work: (progress: Progress) => Promise<void>): Promise<void> {
    this.task?.cancel();
    const stop = new AbortController();
    const task: Task = { title, share: 0, cancel: () => stop.abort() };
    let rested = performance.now();
    this.task = task;
    this.say(null);
    try {
      await work(async (share) => {
        task.share = share;
        if (performance.now() - rested > WORK_SLICE_MS) {
          this.changed();
          await new Promise((resume) => setTimeout(resume));
          rested = performance.now();
        }
        stop.signal.throwIfAborted();
      });
    } catch (error) {
      if (error instanceof RefusalError) this.say(error.message);
      else if (!stop.signal.aborted) throw error;
    } finally {
      if (this.task === task) this.task = null;
      this.changed();
    }
  }

  protected useTool(_cell: Cell, _tool: string): void {}

  protected pace(): void {
    this.player.speed = this.puzzle.speed;
    this.player.stride.passesOver = this.puzzle.passesOver;
  }

  protected armBreakpoints(): void {
    const { player, marks } = this;
    const any = marks.lines.size + marks.cells.size > 0;
    player.breaksAt = any ? (cursor) => breakpoint(cursor, marks) : null;
    this.changed();
  }

  protected unlessRefused(attempt: () => void): boolean {
    try {
      attempt();
      return true;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.say(error.message);
      return false;
    }
  }
}
