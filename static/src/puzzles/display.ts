/** What every run has, whether of a puzzle or of a student's program: a look, and words. */

import type { Painting } from "../canvas/painting";
import type { Setup } from "../setup/editor";
import type { Switches } from "../setup/view";
import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import type { Stride } from "../trace/stops";

/** The tools in hand while a question is open, and while the board is only to be looked at. */
export const ANSWER = "answer";
export const LOOK = "look";

/** Everything that decides what the panels show. `Own` names the puzzle's own switches. */
export interface Scene<Own extends string = never> {
  setup: Setup;
  cursor: Cursor;
  tool: string;
  /** Whether the events come from a file, so that nothing can be edited or played on. */
  recorded: boolean;
  switches: Switches<Own>;
  /** Whether the user is building the board for a task. */
  building?: boolean;
  /** Whether to show what the game would hide from its player. */
  revealing?: boolean;
  /** Whether a question waits for a cell, so that nothing may point to its answer. */
  asksForCell?: boolean;
  /** Whether a teacher moves the cursor, so that the page has no Play. */
  following?: boolean;
  /** Whether the picture is small, and of the board alone: nothing of the calls is wanted. */
  thumbnail?: boolean;
}

export interface Display {
  name: string;
  /** What its runs look for, if anything: a path is the stack's cells, and a solution the board. */
  finds?: "paths" | "solutions";
  /** The speed to begin at, as an index into the player's SPEEDS. */
  speed: number;
  /** Its own switches, which a link, a lesson and a class carry. */
  switches?: readonly string[];
  passesOver?: Stride["passesOver"];

  paintings(scene: Scene): Painting[];
  /** One sentence for the present step. A run that was cut off is explained elsewhere. */
  narrate(scene: Scene): string;
  /** What a cell is, for those who cannot see it. */
  describeCell(scene: Scene, cell: Cell): string;
  /** Further numbers to show beside the usual counters, by their element's name. */
  counters?(scene: Scene): Record<string, number>;
}
