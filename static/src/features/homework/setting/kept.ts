/** What the teacher's browser keeps: unfinished work, and the written exercises with their model answers. */

import * as v from "valibot";
import { storage } from "../../../base/dom";
import { SOLVED_EXERCISE } from "../formats/exercise-file";
import { EXERCISE_DRAFT } from "./exercise-draft";

const PREFIX = "recursion-lab-setting.1.";

const ROSTER_DRAFT = v.object({
  text: v.string(),
  /** What the server read in the text or the file. Null until it has. */
  students: v.nullable(v.array(v.object({ name: v.string(), number: v.string() }))),
  notes: v.array(v.string()),
});

/** An assignment that has not been set yet. */
const ASSIGNMENT_DRAFT = v.object({
  /** Made when Set is pressed, so that pressing it again after a lost reply sets only one. */
  id: v.nullable(v.string()),
  title: v.string(),
  /** The names of the exercises, built-in or written. */
  picked: v.array(v.string()),
  roster: ROSTER_DRAFT,
});

export type RosterDraft = v.InferOutput<typeof ROSTER_DRAFT>;
export const NO_ROSTER: RosterDraft = { text: "", students: [], notes: [] };
export type AssignmentDraft = v.InferOutput<typeof ASSIGNMENT_DRAFT>;

/** One value in `localStorage`. It is read at each use, so that two tabs agree. */
export class Kept<Value> {
  /** The value, for as long as the browser refuses to store it. */
  private unstored: { value: Value } | null = null;

  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly empty: Value,
    private readonly stored: (name: string, isStored: boolean) => void,
  ) {}

  get(): Value {
    if (this.unstored) return this.unstored.value;
    try {
      return v.parse(
        this.schema,
        JSON.parse(storage("localStorage")?.getItem(PREFIX + this.name) ?? ""),
      );
    } catch {
      return this.empty;
    }
  }

  set(value: Value): void {
    const store = storage("localStorage");
    try {
      store?.setItem(PREFIX + this.name, JSON.stringify(value));
      this.unstored = store ? null : { value };
    } catch {
      this.unstored = { value };
    }
    this.stored(this.name, this.unstored === null);
  }

  clear(): void {
    this.set(this.empty);
  }
}

/** `report` hears, after each change, whether a reload would keep everything. */
export function keptWork(report: (isAllStored: boolean) => void) {
  const refused = new Set<string>();
  const stored = (name: string, isStored: boolean) => {
    if (isStored) refused.delete(name);
    else refused.add(name);
    report(refused.size === 0);
  };
  const unset = { id: null, title: "", picked: [], roster: NO_ROSTER };
  return {
    assignment: new Kept("assignment", ASSIGNMENT_DRAFT, unset, stored),
    writing: new Kept("writing", v.nullable(EXERCISE_DRAFT), null, stored),
    exercises: new Kept("exercises", v.array(SOLVED_EXERCISE), [], stored),
    /** The site that the teacher last typed for a travelling link. */
    site: new Kept("site", v.string(), "", stored),
  };
}

export type KeptWork = ReturnType<typeof keptWork>;
