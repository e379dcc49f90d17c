/** The plot's points: a real run of each program's call for each n, one after another. */

import { RefusalError, readNumber } from "../../../base/errors";
import { t } from "../../../base/i18n";
import type { Draft } from "../../../trace/draft";
import { type Both, SIDE_NAMES } from "./config";
import type { Count, Jobs } from "./jobs";
import { MAX_N, type Plan } from "./link";

const MAX_POINTS = 31;
/** After so many in a row are cut off, each larger n would only take as long to be cut off too. */
const MAX_CUT_OFF = 2;

export interface Point {
  n: number;
  /** Null for a run that has not been made. */
  counts: [Count | null, Count | null];
}

export function readPlan(calls: Both<string>, from: string, to: string): Plan {
  for (const [side, call] of calls.entries()) {
    if (/\bn\b/.test(call)) continue;
    const name = SIDE_NAMES[side] ?? "";
    throw new RefusalError(t("The call for {name} needs an n in it, as in f(n).", { name }));
  }
  const first = readNumber(t("The first n"), from, 0, MAX_N);
  return { calls: [...calls], from: first, to: readNumber(t("The last n"), to, first, MAX_N) };
}

/** Every n of a short range. A long one is sampled evenly, from its first to its last. */
export function valuesOfN({ from, to }: Pick<Plan, "from" | "to">): number[] {
  const gaps = Math.max(0, Math.min(to - from, MAX_POINTS - 1));
  return Array.from({ length: gaps + 1 }, (_, at) =>
    Math.round(from + ((to - from) * at) / (gaps || 1)),
  );
}

export class Growth {
  points: Point[] = [];
  /** The place in `points` that is being run, or null at rest. */
  present: number | null = null;
  wasStopped = false;

  constructor(
    private readonly jobs: Pick<Jobs, "count" | "stop">,
    private readonly changed: () => void,
  ) {}

  async measure(drafts: Both<Draft>, plan: Plan): Promise<void> {
    this.clear();
    const points = valuesOfN(plan).map((n): Point => ({ n, counts: [null, null] }));
    const cutOff: [number, number] = [0, 0];
    this.points = points;
    for (const [place, { n, counts }] of points.entries()) {
      this.present = place;
      for (const side of [0, 1] as const) {
        if (cutOff[side] === MAX_CUT_OFF) continue;
        this.changed();
        const count = await this.jobs.count(drafts[side], plan.calls[side], n);
        if (this.points !== points || this.wasStopped) return;
        counts[side] = count;
        cutOff[side] = count.status === "cut-off" ? cutOff[side] + 1 : 0;
      }
    }
    this.present = null;
    this.changed();
  }

  /** The points so far are kept. */
  stop(): void {
    if (this.present === null) return;
    this.jobs.stop();
    [this.present, this.wasStopped] = [null, true];
    this.changed();
  }

  clear(): void {
    this.stop();
    [this.points, this.wasStopped] = [[], false];
  }
}
