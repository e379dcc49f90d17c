/** The log as a tree of calls. */

import type { Cursor } from "./cursor";
import type { Cell } from "./events";
import { titleOf } from "./frames";
import { type Log, NONE, opens } from "./log";
import { spell } from "./spelling";

/** Where a call ends, among the first `known` events. The whole run stands as the call NONE. */
export function endOf(log: Log, call: number, known: number): number {
  const closing = call === NONE ? NONE : log.returnOf(call);
  return closing === NONE ? known : Math.min(closing + 1, known);
}

/** The calls that a call made, among the first `known` events. */
export function* calleesOf(log: Log, call: number, known: number): Generator<number> {
  const end = endOf(log, call, known);
  for (let index = call + 1; index < end; index++) {
    if (!opens(log.kind(index))) continue;
    yield index;
    index = endOf(log, index, known) - 1;
  }
}

export type CallState = "now" | "waiting" | "returned" | "to-come";

export function stateOf({ log, step, presentCall }: Cursor, call: number): CallState {
  if (call >= step) return "to-come";
  if (call === presentCall) return "now";
  if (log.isTry(call)) return call === step - 1 ? "now" : "returned";
  const closing = log.returnOf(call);
  return closing !== NONE && closing < step ? "returned" : "waiting";
}

/** What a call has returned by the cursor's step: empty for nothing yet, and for None. */
export function resultOf(cursor: Cursor, call: number): string {
  const closing = cursor.log.isTry(call) ? call : cursor.log.returnOf(call);
  const value = closing !== NONE && closing < cursor.step ? cursor.log.value(closing) : null;
  return value === null ? "" : spell(cursor, value, closing);
}

export function describeCall(cursor: Cursor, call: number): string {
  const result = resultOf(cursor, call);
  return titleOf(cursor, call) + (result && ` → ${result}`);
}

/** The calls on one cell, and the tries of it, found as the log grows. */
export class CallsOnCell {
  readonly calls: number[] = [];
  private read = 0;

  constructor(
    readonly log: Log,
    readonly cell: Cell,
  ) {}

  readTo(known: number): number[] {
    const { log } = this;
    const [row, col] = this.cell;
    for (; this.read < known; this.read++) {
      const index = this.read;
      if (!(opens(log.kind(index)) || log.isTry(index)) || !log.hasCell(index)) continue;
      if (log.row(index) === row && log.col(index) === col) this.calls.push(index);
    }
    return this.calls;
  }
}
