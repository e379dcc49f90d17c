/** Joins the editor to the player: every edit drops the old run and readies a new one. */

import type { Puzzle, Stroke, Tool } from "../puzzles/puzzle";
import { Editor, keyOf, type Setup, sameSetup, withOptions } from "../setup/editor";
import { gridText } from "../setup/grid";
import type { Bookmark, Cell, Listing } from "../trace/events";
import type { Progress } from "../trace/file/format";
import type { Sink, Source } from "../trace/source";
import { nthCall } from "../trace/targets";
import type { BookmarkStorage } from "./marks";
import { recordGame, recordRun } from "./recording";
import { INSPECT } from "./ui";
import { type Recording, Viewer } from "./viewer";

type Fields = Record<string, string>;

const NO_CODE: Listing = { source: "", functions: [] };

export interface Server {
  open(request: Fields, sink: Sink): Source;
  listing(request: Fields): Promise<Listing | null>;
}

export interface Surroundings {
  server: Server;
  /** Each solver's code in its usual form. */
  listings: Record<string, Listing>;
  bookmarkStorage: BookmarkStorage | null;
  changed(): void;
  /** An edit is complete. */
  edited(): void;
}

interface Drag {
  tool: Tool;
  stroke: Stroke;
  from: Setup;
  hasChanged: boolean;
}

export function requestOf(puzzle: Puzzle, setup: Setup): Fields {
  return { solver: setup.solver, grid: gridText(setup.grid), ...puzzle.runOptions(setup) };
}

export class Lab extends Viewer {
  recorded = false;
  readonly editor: Editor;
  readonly server: Server;
  private drag: Drag | null = null;
  private loaded: Setup | null = null;
  private standIn: Listing | null = null;
  private readonly listings = new Map<string, Listing>();

  constructor(
    public puzzle: Puzzle,
    setup: Setup,
    private readonly surroundings: Surroundings,
  ) {
    super(puzzle, surroundings.bookmarkStorage, surroundings.changed);
    this.server = surroundings.server;
    this.chooseFirstTool();
    this.editor = new Editor(setup, puzzle.history?.(setup));
    this.reload();
  }

  get setup(): Setup {
    return this.editor.setup;
  }

  /** What the server needs to make the present run. */
  get request(): Fields {
    return requestOf(this.puzzle, this.setup);
  }

  /** On the projector the tools are out of sight, so a stray click must not paint over the run. */
  override get tool(): string {
    const chosen = super.tool;
    return this.state.presenting && this.puzzle.tools[chosen]?.drags ? INSPECT : chosen;
  }

  chooseFirstTool(): void {
    this.ui.chooseTool(Object.keys(this.puzzle.tools)[0] ?? INSPECT);
  }

  /** Readies the tool that changes the board, which need not be the one that plays. */
  chooseBuildingTool(): void {
    const [building] = Object.entries(this.puzzle.tools).find(([, tool]) => tool.drags) ?? [];
    if (building) this.ui.chooseTool(building);
  }

  /** Puts back the options of a task, which an edit of the grid may drop. */
  keepOptions(options: Setup["options"]): void {
    const kept = { ...this.setup, options };
    if (sameSetup(kept, this.setup)) return;
    this.editor.amend(kept);
    this.reload();
  }

  /** Turns to a setup that is not the user's own edit, so cannot be undone. */
  begin(setup: Setup): void {
    this.editor.reset(setup);
    this.reload();
  }

  /** Returns whether the change was accepted. */
  edit(change: (setup: Setup) => Setup): boolean {
    return this.unlessRefused(() => {
      const next = change(this.setup);
      if (!sameSetup(next, this.setup)) this.editor.edit(next, this.played);
      this.reload();
      this.surroundings.edited();
    });
  }

  /** Shows the same run in another language, from the call that this one has reached. */
  switchLanguage(language: string): void {
    const { player } = this;
    const { calls, atEnd } = player.cursor;
    const hasBegun = player.cursor.step > 0 || player.moving;
    const wasPlaying = player.moving && !player.isSeeking;
    if (!this.edit((setup) => withOptions(setup, { language })) || !hasBegun) return;
    if (atEnd) player.end();
    else player.jump({ direction: 1, aim: (cursor) => nthCall(cursor, calls) });
    if (wasPlaying) player.play();
    this.surroundings.edited();
  }

  undo(): void {
    if (!this.terms.locked && this.editor.undo(this.played)) this.edit((setup) => setup);
  }

  redo(): void {
    if (!this.terms.locked && this.editor.redo(this.played)) this.edit((setup) => setup);
  }

  press(cell: Cell, toolName = this.tool): void {
    const tool = this.puzzle.tools[toolName];
    if (!tool) return;
    const from = this.played;
    this.unlessRefused(() => {
      const effect = from === this.setup ? "use" : tool.duringRun?.(this.scene, cell);
      if (effect === "play") this.player.play();
      else if (effect === "finish") this.player.end();
      else {
        this.drag = { tool, from, stroke: tool.begin(from, cell), hasChanged: false };
        this.dragOver([cell]);
      }
    });
  }

  dragOver(cells: Cell[]): void {
    const { drag } = this;
    if (!drag) return;
    const accepted = this.unlessRefused(() => {
      const next = cells.map(drag.stroke).at(-1);
      if (!next || sameSetup(next, drag.hasChanged ? this.setup : drag.from)) return;
      if (drag.hasChanged) this.editor.amend(next);
      else this.editor.edit(next, drag.from);
      drag.hasChanged = true;
      this.reload();
    });
    if (!accepted) this.drag = null;
  }

  release(): void {
    const { drag } = this;
    this.drag = null;
    if (!drag) return;
    if (drag.tool.plays) this.player.play();
    if (drag.hasChanged) this.surroundings.edited();
    else if (drag.tool.hint) this.ui.showError(drag.tool.hint());
    else this.ui.clearMessage();
  }

  protected override useTool(cell: Cell, toolName: string): void {
    this.press(cell, toolName);
    this.release();
  }

  record(progress: Progress): Promise<Recording> {
    const game = this.puzzle.game?.(this.setup, this.player.cursor.furthest > 0);
    return game ? recordGame(this, game, progress) : recordRun(this);
  }

  linkTarget(): { setup: Setup; step: number } {
    return { setup: this.setup, step: this.player.cursor.step };
  }

  bookmarksOf(setup: Setup): readonly Bookmark[] {
    return this.marks.of(this.runKey(setup));
  }

  /** The setup that the next move builds on: a run that has begun counts as played. */
  get played(): Setup {
    const begun = this.player.cursor.step > 0 || this.player.moving;
    return (begun && this.puzzle.afterRun?.(this.setup)) || this.setup;
  }

  private runKey(setup: Setup): string {
    return keyOf(this.puzzle.afterRun?.(setup) ?? setup);
  }

  private reload(): void {
    const { setup, puzzle, loaded } = this;
    const isAnother =
      loaded?.solver !== setup.solver ||
      loaded.options.bug !== setup.options.bug ||
      loaded.options.language !== setup.options.language ||
      loaded.grid.rows !== setup.grid.rows ||
      loaded.grid.cols !== setup.grid.cols;
    if (isAnother) {
      this.ui.forgetPlaces();
      this.clearBreakpoints();
    }
    this.loaded = setup;
    this.ui.point(null);
    this.ui.clearMessage();
    this.marks.turnTo(this.runKey(setup));
    const header = { listing: this.listingFor(setup), boards: puzzle.boards(setup) };
    this.player.load(header, (sink) => this.server.open(requestOf(puzzle, setup), sink));
  }

  /** Whether the code on show only stands in for code that the server has yet to send. */
  get isAwaitingCode(): boolean {
    return this.player.cursor.listing === this.standIn;
  }

  /** The code of this setup. While the server is being asked for it, the solver's usual code. */
  private listingFor(setup: Setup): Listing {
    const request = this.listingRequest(setup);
    const key = JSON.stringify(request);
    const known = this.listings.get(key);
    const usual = this.surroundings.listings[setup.solver];
    if (!known && setup.solver && (!usual || Object.keys(request).length > 1)) {
      void this.server.listing(request).then((listing) => {
        if (!listing) return;
        this.listings.set(key, listing);
        if (key !== JSON.stringify(this.listingRequest(this.setup))) return;
        this.player.cursor.listing = listing;
        this.changed();
      });
      this.standIn = { ...(usual ?? NO_CODE) };
      return this.standIn;
    }
    return known ?? usual ?? NO_CODE;
  }

  private listingRequest(setup: Setup): Fields {
    return { solver: setup.solver, ...this.puzzle.listingOptions(setup) };
  }
}
