/** Shows a program's finished run as if it were live, so that no panel tells what is to come. */

import { type Recording, Viewer } from "../../session/viewer";
import { NO_SETUP, type Setup } from "../../setup/editor";
import type { Listing } from "../../trace/events";
import type { Trace } from "../../trace/file/format";
import { programDisplay } from "../playground/display";
import type { ProgramPage } from "./plan";

export class ProgramViewer extends Viewer {
  readonly recorded = false;
  setup: Setup = NO_SETUP;
  private trace: Trace | null = null;

  constructor(changed: () => void) {
    super(programDisplay, null, changed);
  }

  /** Without a trace, only the page's source is on show. */
  show({ source, language }: Pick<ProgramPage, "source" | "language">, trace: Trace | null): void {
    const listing: Listing = { source: source.trimEnd(), functions: [] };
    if (language !== "python") listing.language = "c";
    if (trace !== this.trace) this.clearBreakpoints();
    this.trace = trace;
    this.draft = trace?.head.program ?? null;
    this.setup = { ...NO_SETUP, solver: language, options: trace?.head.settings ?? {} };
    this.ui.forgetPlaces();
    this.ui.clearMessage();
    this.player.load(trace?.head ?? { listing, boards: [] }, null, trace?.log);
    this.ui.setBoardless(!trace || this.player.cursor.isBoardless);
  }

  async record(): Promise<Recording | null> {
    const { trace, player } = this;
    return trace && { trace, steps: trace.log.length, present: player.cursor.step };
  }

  linkTarget(): { setup: Setup; step: number } {
    return { setup: this.setup, step: this.player.cursor.step };
  }
}
