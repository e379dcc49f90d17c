/** Puts two whole runs in step, and finds the first action in which they differ. */

import type { Cursor } from "../../../trace/cursor";
import type { Value } from "../../../trace/events";
import { calleeOf } from "../../../trace/frames";
import { type Both, eachOf } from "./config";
import { type Action, type Stop, stopsOf, type Totals, totalsOf } from "./stops";
import { likeness } from "./values";

/** Of each argument and result along the way. */
const MAX_ITEMS_COMPARED = 500;

export type Unlike =
  "function" | "arguments" | "result" | "cache" | "output" | "drawing" | "ending" | "action";

export interface Difference {
  /** The shared step. */
  step: number;
  unlike: Unlike;
  /** Null for a run without recursion that is still in its loop while the other calls. */
  actions: Both<Action | null>;
}

export class Pairing {
  readonly totals: Both<Totals>;
  /** Each run's own step at each shared step. */
  readonly steps: Both<number[]> = [[0], [0]];
  readonly difference: Difference | null;
  private readonly stops: Both<Stop[]>;
  /** How many stops each run has passed. */
  private readonly passed: [number, number] = [0, 0];
  /** For each function that has been called, the other program's that was called with it. */
  private readonly partners: Both<Map<number, number>> = [new Map(), new Map()];

  constructor(readonly runs: Both<Cursor>) {
    this.totals = eachOf(runs, totalsOf);
    this.stops = eachOf(runs, (run, side) => stopsOf(run, this.totals[side]));
    this.difference = this.pairWhileAlike();
    this.advanceTo(eachOf(this.stops, ({ length }) => length));
  }

  get length(): number {
    return this.steps[0].length - 1;
  }

  /** Each action meets its partner, so a run with fewer stops before it waits. */
  private pairWhileAlike(): Difference | null {
    for (;;) {
      const next = eachOf(this.stops, (_, side) => this.nextAction(side));
      const [first, second] = eachOf(next, (place, side) => this.stops[side][place]?.action);
      if (!first || !second) return null;
      const unlike = this.unlike([first, second]);
      const parted = unlike === "action" && this.partFromLoop(next, [first, second]);
      if (parted) return parted;
      this.advanceTo(next);
      this.advanceTo(eachOf(next, (place) => place + 1));
      if (unlike) return { step: this.length, unlike, actions: [first, second] };
    }
  }

  /** A recursion does not wait for a loop's last turn, so that the two are seen at work together. */
  private partFromLoop(next: Both<number>, actions: Both<Action>): Difference | null {
    const [caller, loop] = actions[0].kind === "call" ? ([0, 1] as const) : ([1, 0] as const);
    const count = next[caller] - this.passed[caller] + 1;
    const isInLoop = !this.totals[loop].recurses && this.passed[loop] + count <= next[loop];
    if (actions[caller].kind !== "call" || !isInLoop) return null;
    this.advanceTo(eachOf(this.passed, (passed) => passed + count));
    const shown = eachOf(actions, (action, side) => (side === caller ? action : null));
    return { step: this.length, unlike: "action", actions: shown };
  }

  private nextAction(side: 0 | 1): number {
    let place = this.passed[side];
    while (this.stops[side][place]?.action === null) place++;
    return place;
  }

  private advanceTo(targets: Both<number>): void {
    const { passed, stops, steps } = this;
    while (passed[0] < targets[0] || passed[1] < targets[1]) {
      for (const side of [0, 1] as const) {
        passed[side] = Math.min(passed[side] + 1, targets[side]);
        steps[side].push(stops[side][passed[side] - 1]?.step ?? 0);
      }
    }
  }

  private unlike(actions: Both<Action>): Unlike | null {
    const [first, second] = actions;
    const events = eachOf(actions, ({ event }) => event);
    const [a, b] = eachOf(this.runs, ({ log }, side) =>
      actions[side].kind === "exit" ? log.exit(events[side]) : null,
    );
    if ((a === "cache") !== (b === "cache")) return "cache";
    if (first.kind !== second.kind || a !== b) return "action";
    if (first.kind === "call") return this.unlikeCalls(events);
    if (first.kind === "exit") {
      const results = eachOf(this.runs, ({ log }, side) => log.value(events[side]));
      return this.differ(results, events) ? "result" : null;
    }
    if (first.kind !== "end")
      return first.text === second.text ? null : first.kind === "print" ? "output" : "drawing";
    const [one, other] = eachOf(this.runs, ({ log: { ending } }) =>
      String([ending?.status, ending?.exit_code, ending?.status === "error" && ending.error]),
    );
    return one === other ? null : "ending";
  }

  /** Names do not matter, as long as each function keeps to one partner. */
  private unlikeCalls(calls: Both<number>): Unlike | null {
    const { runs, partners } = this;
    const [f, g] = eachOf(runs, ({ log }, side) => log.subject(calls[side]));
    if ((partners[0].get(f) ?? g) !== g || (partners[1].get(g) ?? f) !== f) return "function";
    partners[0].set(f, g);
    partners[1].set(g, f);
    const params = eachOf(runs, (run, side) => calleeOf(run, calls[side])?.params ?? []);
    const args = eachOf(runs, ({ log }, side) => log.args(calls[side]) as Value[]);
    const differs = (places: Both<number>) =>
      this.differ(
        eachOf(args, (values, side) => values[places[side]] ?? null),
        calls,
      );
    return sharedPlaces(params).some(differs) ? "arguments" : null;
  }

  private differ(values: Both<Value>, steps: Both<number>): boolean {
    if (typeof values[0] === "number" && values[0] === values[1]) return false;
    const at = eachOf(this.runs, (run, side) => ({ run, value: values[side], step: steps[side] }));
    return likeness(...at, MAX_ITEMS_COMPARED) === "different";
  }
}

/** The parameters that both functions have. An extra one, such as a memo or a length, is passed over. */
function sharedPlaces([first, second]: Both<string[]>): Both<number>[] {
  const fewest = Math.min(first.length, second.length);
  const byName = first
    .map((name, place) => [place, second.indexOf(name)] as const)
    .filter(([, other]) => other >= 0);
  const isByName =
    byName.length === fewest || (first.length !== second.length && byName.length > 0);
  return isByName ? byName : Array.from({ length: fewest }, (_, place) => [place, place] as const);
}
