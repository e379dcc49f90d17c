/** Which functions of a run call which, as far as questions look. */

import { type Log, NONE, opens } from "../../trace/log";
import { LOOKAHEAD, MAX_QUESTION_STEPS } from "./limits";

class CallGraph {
  private readonly callees = new Map<number, Set<number>>();
  private readonly reached = new Map<number, Set<number>>();
  private read = 0;

  constructor(private readonly log: Log) {}

  reaches(from: number, to: number): boolean {
    this.catchUp();
    let reached = this.reached.get(from);
    if (!reached) {
      reached = new Set(this.callees.get(from));
      for (const each of reached)
        for (const next of this.callees.get(each) ?? []) reached.add(next);
      this.reached.set(from, reached);
    }
    return reached.has(to);
  }

  private catchUp(): void {
    const { log, callees } = this;
    const end = Math.min(log.length, MAX_QUESTION_STEPS + LOOKAHEAD);
    if (this.read < end) this.reached.clear();
    for (; this.read < end; this.read++) {
      if (!opens(log.kind(this.read)) || log.owner(this.read) === NONE) continue;
      const caller = log.subject(log.owner(this.read));
      callees.set(caller, (callees.get(caller) ?? new Set<number>()).add(log.subject(this.read)));
    }
  }
}

const graphs = new WeakMap<Log, CallGraph>();

export function graphOf(log: Log): CallGraph {
  let graph = graphs.get(log);
  if (!graph) {
    graph = new CallGraph(log);
    graphs.set(log, graph);
  }
  return graph;
}
