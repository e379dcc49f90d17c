/** What a student has done on each exercise, as the browser keeps it. docs/exercises.md has the format. */

import * as v from "valibot";

export const PROGRESS_KEY = "recursion-lab-exercises.1";

const count = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);
const PROGRESS = v.object({
  passed: v.fallback(v.boolean(), false),
  tries: count,
  hints: count,
  /** By programming language. */
  code: v.fallback(v.record(v.string(), v.fallback(v.optional(v.string()), undefined)), {}),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

/** Where an exercise's page reads and writes progress. Homework has its own. */
export type ProgressKeeper = Pick<ProgressStore, "read" | "change" | "hasUnkept">;

export class ProgressStore {
  /** The exercises whose progress the browser would not keep. It lasts as long as the page. */
  private readonly unkept = new Map<string, Progress>();

  constructor(private readonly kept: Pick<Storage, "getItem" | "setItem"> | null) {}

  get hasUnkept(): boolean {
    return this.unkept.size > 0;
  }

  read(exercise: string): Progress {
    return (
      this.unkept.get(exercise) ?? v.parse(PROGRESS, { ...Object(this.readAll().get(exercise)) })
    );
  }

  /** Starts from what is stored now, since another tab may have added to it. */
  change(exercise: string, changes: (before: Progress) => Partial<Progress>): Progress {
    const before = this.read(exercise);
    const progress = { ...before, ...changes(before) };
    if (this.write(this.readAll().set(exercise, progress))) this.unkept.delete(exercise);
    else this.unkept.set(exercise, progress);
    return progress;
  }

  private readAll(): Map<string, unknown> {
    try {
      return new Map(Object.entries(Object(JSON.parse(this.kept?.getItem(PROGRESS_KEY) ?? "{}"))));
    } catch {
      return new Map();
    }
  }

  private write(all: Map<string, unknown>): boolean {
    try {
      this.kept?.setItem(PROGRESS_KEY, JSON.stringify(Object.fromEntries(all)));
      return this.kept !== null;
    } catch {
      return false;
    }
  }
}
