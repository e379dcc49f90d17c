/** Joins the editor to the player: every edit drops the old run and readies a new one. */

import type { Puzzle, Scene, Stroke, Tool } from "../puzzles/puzzle";
import { Editor, type Setup, sameSetup } from "../state/editor";
import { gridText } from "../state/grid";
import { Player } from "../state/player";
import type { Cell, Header, Listing } from "../trace/events";
import type { OpenSource, Sink, Source } from "../trace/source";
import { Refusal } from "../words";

type Fields = Record<string, string>;

export interface Server {
  open(request: Fields, sink: Sink): Source;
  listing(request: Fields): Promise<Listing | null>;
}

export interface LabListener {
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

export class Lab {
  readonly editor: Editor;
  readonly player: Player;
  readonly switches = new Set<string>();
  tool: string;
  /** Why the last thing that the user asked for did not happen. */
  notice: string | null = null;
  /** The cell that the keyboard is on, while the board has the focus. */
  focus: Cell | null = null;
  private drag: Drag | null = null;
  private readonly listings = new Map<string, Listing>();

  constructor(
    readonly puzzle: Puzzle,
    setup: Setup,
    private readonly usualListings: Record<string, Listing>,
    private readonly server: Server,
    readonly listener: LabListener,
  ) {
    this.tool = Object.keys(puzzle.tools)[0] ?? "";
    this.editor = new Editor(setup, puzzle.history?.(setup));
    this.player = new Player(...this.run(), {
      changed: () => listener.changed(),
      failed: (message) => this.say(message),
    });
    this.player.speed = puzzle.speed;
  }

  get setup(): Setup {
    return this.editor.setup;
  }

  get scene(): Scene {
    const { setup, tool, switches } = this;
    return { setup, tool, switches, cursor: this.player.cursor };
  }

  say(notice: string | null): void {
    this.notice = notice;
    this.listener.changed();
  }

  chooseTool(tool: string): void {
    this.tool = tool;
    this.say(null);
  }

  setSwitch(name: string, on: boolean): void {
    if (on) this.switches.add(name);
    else this.switches.delete(name);
    this.player.stride.lineByLine = this.switches.has("lines");
    this.player.stride.skipInstant = this.switches.has("skip");
    this.say(null);
  }

  /** Returns whether the change was accepted. */
  edit(change: (setup: Setup) => Setup): boolean {
    return this.unlessRefused(() => {
      const next = change(this.setup);
      if (!sameSetup(next, this.setup)) this.editor.edit(next, this.played);
      this.reload();
      this.listener.edited();
    });
  }

  undo(): void {
    if (this.editor.undo(this.played)) this.edit((setup) => setup);
  }

  redo(): void {
    if (this.editor.redo(this.played)) this.edit((setup) => setup);
  }

  press(cell: Cell, toolName = this.tool): void {
    const tool = this.puzzle.tools[toolName];
    if (!tool) return;
    if (tool.awaitsRun?.(this.scene, cell)) {
      this.player.end();
      return;
    }
    const from = this.played;
    this.drag = { tool, from, stroke: tool.begin(from, cell), hasChanged: false };
    this.dragOver([cell]);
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
    if (drag.hasChanged) this.listener.edited();
    else this.say(drag.tool.hint?.() ?? null);
    if (drag.tool.plays) this.player.play();
  }

  tap(cell: Cell, toolName = this.tool): void {
    this.press(cell, toolName);
    this.release();
  }

  /** The setup that the next move builds on: a run that has begun counts as played. */
  private get played(): Setup {
    const begun = this.player.cursor.step > 0 || this.player.moving;
    return (begun && this.puzzle.afterRun?.(this.setup)) || this.setup;
  }

  private unlessRefused(attempt: () => void): boolean {
    try {
      attempt();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(error.message);
      return false;
    }
  }

  private reload(): void {
    this.notice = null;
    this.player.load(...this.run());
  }

  private run(): [Header, OpenSource] {
    const { setup, puzzle } = this;
    const open: OpenSource = (sink) =>
      this.server.open(
        { solver: setup.solver, grid: gridText(setup.grid), ...puzzle.runOptions(setup) },
        sink,
      );
    return [{ listing: this.listingFor(setup), boards: puzzle.boards(setup) }, open];
  }

  /** The code of this setup. While the server is being asked for it, the solver's usual code. */
  private listingFor(setup: Setup): Listing {
    const request = this.listingRequest(setup);
    const key = JSON.stringify(request);
    const known = this.listings.get(key);
    if (!known && Object.keys(request).length > 1) {
      void this.server.listing(request).then((listing) => {
        if (!listing) return;
        this.listings.set(key, listing);
        if (key !== JSON.stringify(this.listingRequest(this.setup))) return;
        this.player.cursor.listing = listing;
        this.listener.changed();
      });
    }
    return known ?? this.usualListings[setup.solver] ?? { source: "", functions: [] };
  }

  private listingRequest(setup: Setup): Fields {
    return { solver: setup.solver, ...this.puzzle.listingOptions(setup) };
  }
}
