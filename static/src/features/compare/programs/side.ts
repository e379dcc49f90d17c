/** One of the two programs, and its run if it has one. The panels look at it as at any viewer. */

import { Viewer } from "../../../session/viewer";
import { NO_SETUP, type Setup } from "../../../setup/editor";
import { type Draft, draftOf } from "../../../trace/draft";
import { programDisplay } from "../../playground/display";
import { languageOf } from "../../playground/language";
import type { ProgramError } from "../../playground/messages";
import { NO_CODE } from "../pair-events";
import type { WholeRun } from "./jobs";

export class ProgramSide extends Viewer {
  readonly recorded = true;
  setup: Setup = NO_SETUP;
  override draft: Draft = draftOf("");
  /** Why the program could not be run. */
  error: ProgramError | null = null;

  constructor(changed: () => void) {
    super(programDisplay, null, changed);
  }

  get hasRun(): boolean {
    return this.player.cursor.log.ending !== null;
  }

  get waitsForInput(): boolean {
    return this.player.cursor.log.ending?.status === "stopped";
  }

  /** Any edit clears the run. */
  edit(draft: Draft): void {
    [this.draft, this.error] = [draft, null];
    this.setup = { ...NO_SETUP, solver: languageOf(draft) };
    this.ui.forgetPlaces();
    this.player.load({ listing: NO_CODE, boards: [] }, null);
  }

  adopt(outcome: WholeRun | ProgramError): void {
    this.error = "log" in outcome ? null : outcome;
    if ("log" in outcome) this.player.load(outcome.header, null, outcome.log);
    else if (outcome.file) this.ui.showFile(outcome.file);
  }

  async record(): Promise<null> {
    return null;
  }

  linkTarget(): { setup: Setup; step: number } {
    return { setup: this.setup, step: 0 };
  }
}
