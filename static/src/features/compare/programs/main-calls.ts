/** Which calls a run is about, as opposed to those that set it up or print its data. */

import { endOf } from "../../../trace/calls";
import type { Cursor } from "../../../trace/cursor";
import { NONE } from "../../../trace/log";

export interface MainCalls {
  /** Each call that the program itself makes to its busiest function. */
  all: number[];
  /** The one of them that leads to the most calls, or failing that takes the most steps. */
  largest: number;
}

export function mainCallsOf({ log }: Cursor): MainCalls | null {
  const outermost: { call: number; calls: number; steps: number }[] = [];
  for (let index = 0; index < log.length; index++) {
    if (log.kind(index) !== "visit") continue;
    const [call, end] = [index, endOf(log, index, log.length)];
    let calls = 0;
    while (index + 1 < end) calls += Number(log.kind(++index) === "visit");
    if (log.resumedFrom(call) === NONE) outermost.push({ call, calls, steps: end - call });
  }
  const [busiest] = [...outermost].sort((a, b) => b.calls - a.calls || b.steps - a.steps);
  if (!busiest) return null;
  const all = outermost.map(({ call }) => call);
  const largest = busiest.call;
  return { all: all.filter((call) => log.subject(call) === log.subject(largest)), largest };
}
