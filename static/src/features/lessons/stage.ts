/** What a lesson needs of the page that it is on, which shows either a puzzle or programs. */

import type { Action, Activity } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { Question } from "../practice/question";
import type { Page } from "./plan";
import type { Progress } from "./progress";

/** What the student is to do on a page, in the run that is now on show. */
export interface Cue {
  step: number;
  until?: number | null;
  question?: Question | null;
  /** Begins a task, a hunt, or whatever must be dealt with before the run is there. */
  start?(): Activity | null;
  /** Whether the board may be edited. */
  isUnlocked?: boolean;
  actions?: Action[];
}

export interface Opening {
  /** From the lesson's first page up to the one to open. */
  pages: Page[];
  progress: Progress;
  /** Opens the same page again, as once its run has come. */
  reopen(): void;
}

export interface Stage {
  readonly viewer: Viewer;
  /** Puts the page's run on show. */
  open(opening: Opening): Cue;
}
