/** Where a program's run stops beside another, and which of those stops are compared. */

import type { Cursor } from "../../../trace/cursor";
import type { Drawing } from "../../../trace/events";
import { NONE } from "../../../trace/log";
import { isStop } from "../../../trace/stops";
import { programDisplay } from "../../playground/display";

/** What a run does that another may do differently. Its lines and variables are its own affair. */
export interface Action {
  kind: "call" | "exit" | "print" | "draw" | "end";
  /** The index of its event. */
  event: number;
  /** A printed line with its line break, or a drawing as JSON. */
  text: string;
}

export interface Stop {
  step: number;
  action: Action | null;
}

export interface Totals {
  calls: number;
  depth: number;
  output: string;
  /** Whether any function is called while a call to it is open. */
  recurses: boolean;
}

/** As the counters have them: the program itself is no call, and nor is resuming a generator. */
export function totalsOf({ log }: Cursor): Totals {
  const totals = { calls: 0, depth: 0, output: "", recurses: false };
  const open: number[] = [];
  let depth = 0;
  for (let index = 0; index < log.length; index++) {
    const kind = log.kind(index);
    if (kind !== "visit" && kind !== "backtrack") continue;
    const change = kind === "visit" ? 1 : -1;
    const callee = log.subject(change > 0 ? index : log.owner(index));
    const count = (open[callee] ?? 0) + change;
    open[callee] = count;
    depth += change;
    if (change > 0 && log.resumedFrom(index) === NONE) totals.calls++;
    totals.depth = Math.max(totals.depth, depth);
    totals.recurses ||= count > 1;
  }
  totals.output = log.sideEvents.map((event) => (event[0] === "output" ? event[2] : "")).join("");
  return totals;
}

/** Without recursion, a change to a variable is a stop too, or a loop would have none. */
export function stopsOf({ log }: Cursor, { recurses }: Totals): Stop[] {
  const stride = { lineByLine: false, skipInstant: false, passesOver: programDisplay.passesOver };
  const stops: Stop[] = [];
  // Output is compared by the line, since one `print` may be several `printf`s.
  let unfinished = "";
  for (let event = 0; event < log.length; event++) {
    const [kind, step, before] = [log.kind(event), event + 1, stops.length];
    const act = (what: Action["kind"], text = "") =>
      stops.push({ step, action: { kind: what, event, text } });
    if (kind === "visit") act("call");
    else if (kind === "backtrack") act("exit");
    else if (kind === "output") {
      const lines = String(log.event(event)[2]).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) act("print", `${line}\n`);
    } else if (kind === "draw") {
      const drawing = log.event(event)[2] as Drawing;
      if (drawing[0] !== "turtle") act("draw", JSON.stringify(drawing));
    } else if (kind === "end") {
      if (unfinished) act("print", unfinished);
      act("end");
    }
    const isTurn = !recurses && (kind === "local" || kind === "global");
    if (stops.length === before && (isTurn || isStop(log, event, stride)))
      stops.push({ step, action: null });
  }
  return stops;
}
