/** Which call the tree is drawn from. */

import { endOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { type Log, NONE } from "../../trace/log";

export class TreeZoom {
  /** NONE for the whole run. */
  root = NONE;
  private cursor: Cursor | null = null;
  private step = 0;

  /** When the run moves out of the root's call, the view widens to hold it again. */
  follow(cursor: Cursor): void {
    if (cursor !== this.cursor) this.root = NONE;
    const { log, event } = cursor;
    const holds = (call: number) => call <= event && event < endOf(log, call, log.length);
    while (cursor.step !== this.step && this.root !== NONE && !holds(this.root)) {
      this.root = log.owner(this.root);
    }
    [this.cursor, this.step] = [cursor, cursor.step];
  }

  /** Goes down towards a call, until the view is half as long. */
  zoomIn(log: Log, known: number, towards: number): void {
    const limit = lengthOf(log, this.root, known) / 2;
    let call = towards;
    while (
      call !== NONE &&
      log.owner(call) > this.root &&
      lengthOf(log, log.owner(call), known) <= limit
    ) {
      call = log.owner(call);
    }
    if (call > this.root) this.root = call;
  }

  zoomOut(log: Log, known: number): void {
    const limit = 2 * lengthOf(log, this.root, known);
    while (this.root !== NONE && lengthOf(log, this.root, known) < limit) {
      this.root = log.owner(this.root);
    }
  }
}

const lengthOf = (log: Log, call: number, known: number) => endOf(log, call, known) - call;
