/** Shares the page out among a program's panes. It changes with the run, never with a step or an edit. */

import { findAll, remInPixels, setAttribute } from "../../base/dom";
import type { Viewer } from "../../session/viewer";
import type { Log } from "../../trace/log";
import { hasData } from "../data/presence";
import { needsOf } from "./needs";
import { Splitter } from "./splitter";

/** The rows above and below the panes, in rem. */
const OTHER_ROWS = 10;

export class ProgramLayout {
  private fitted: { log: Log; key: string } | null = null;

  constructor(private readonly viewer: Viewer) {
    for (const element of findAll(".splitter")) new Splitter(element);
  }

  draw(): void {
    const { player, state } = this.viewer;
    const { log, listing } = player.cursor;
    const key = [log.length, log.isWaiting, innerWidth, innerHeight, state.presenting].join();
    if (log.length === 0 || (this.fitted?.log === log && this.fitted.key === key)) return;
    this.fitted = { log, key };
    const height = innerHeight / remInPixels() - OTHER_ROWS;
    // A presenter may hide the code, and the data must not go with it.
    const needs = needsOf(listing, log, hasData(player.cursor) && !state.presenting, height);
    const { body } = document;
    body.style.setProperty("--code-columns", String(needs.columns));
    body.style.setProperty("--code-lines", String(needs.lines));
    body.style.setProperty("--output-lines", String(needs.outputLines));
    body.style.setProperty("--widest-code", needs.hasFewCalls ? "36rem" : "31rem");
    setAttribute(body, "data-prints", needs.outputLines > 0);
    setAttribute(body, "data-data-under", needs.isDataUnderCode ? "code" : "tree");
  }
}
