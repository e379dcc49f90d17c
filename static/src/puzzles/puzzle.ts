/** What only a puzzle has: a grid to edit. Its own controls are in templates/puzzles/. */

import type { Setup } from "../setup/editor";
import type { LinkRules } from "../setup/link";
import type { Board, Cell } from "../trace/events";
import type { Display, Scene } from "./display";

/** Gives the setup as it is once the pointer has reached a cell. */
export type Stroke = (cell: Cell) => Setup;

export interface Tool {
  /** Whether it follows a drag, or takes one cell. */
  drags: boolean;
  /** Whether using it sets the run playing. */
  plays?: boolean;
  /** Whether the cell holds something to carry, which a finger may drag at any time. */
  grabs?(setup: Setup, cell: Cell): boolean;
  /**
   * What a use does once the run counts as a move: "play" the run if it is that very move, "finish"
   * it if it does the same on its way, or "use" the tool on the board that it leaves. A refusal
   * from here speaks of the board on the screen, not of the board to come.
   */
  duringRun?(scene: Scene, cell: Cell): "play" | "finish" | "use";
  /** What to say when using it changed nothing. */
  hint?(): string;
  begin(setup: Setup, cell: Cell): Stroke;
}

/** Advice that appears by itself, with one button that acts on it. */
export interface Advice {
  text: string;
  button: string;
  setup: Setup;
  /** The puzzle to take the setup to, if it is not this one. */
  puzzle?: Puzzle;
}

/** Runs that follow one another, which are saved as one trace. */
export interface Game {
  /** The options that make the server play them all. */
  options: Record<string, string>;
  hasPresentRun: boolean;
  /** The setup of each first call in that trace. */
  runAt(number: number): Setup;
  /** The setup after so many runs, once the player has then changed these cells by hand. */
  between(runs: number, cells: Cell[]): Setup;
}

export interface Puzzle extends Display, LinkRules {
  /** The one of its switches that shows what the game hides from its player. */
  revealSwitch?: string;
  /** The first is in hand when the page opens. */
  tools: Record<string, Tool>;
  /** The tool for a right click or a long press. */
  secondTool?: string;
  /** Letters that use a tool on the cell under the keyboard's cursor. */
  toolKeys: Record<string, string>;
  /** Each is run by the form of the same name, with that form's fields. */
  actions: Record<string, (setup: Setup, fields: Record<string, string>) => Setup>;

  /** The setup once its run counts as played, for a puzzle where one run follows another. */
  afterRun?(setup: Setup): Setup;
  /** The same setup with none of a game's earlier moves. */
  withoutMoves?(setup: Setup): Setup;
  /** The setups that led to this one, oldest first, so that undo works after a reload. */
  history?(setup: Setup): Setup[];
  /** Null while the present run is all there is. `begun` says that it has been played. */
  game?(setup: Setup, begun: boolean): Game | null;
  /** The options that change the code. */
  listingOptions(setup: Setup): Record<string, string>;
  /** The options to start a run with. */
  runOptions(setup: Setup): Record<string, string>;
  /** The boards before the first step. */
  boards(setup: Setup): Board[];

  /** Solvers that are worth comparing: a recursive one, and one with a stack or a queue. */
  pairs?: readonly (readonly [recursion: string, loop: string])[];
  /** The directions that an entry of a solver's stack counts through. */
  directions?(setup: Setup): Cell[];

  advise?(scene: Scene): Advice | null;
  /** What the Board menu's own fields show, by their names. */
  fields?(setup: Setup): Record<string, number>;
}

/** The puzzle that a run is of. Null for a student's program. */
export const puzzleOf = (display: Display): Puzzle | null =>
  "tools" in display ? (display as Puzzle) : null;
