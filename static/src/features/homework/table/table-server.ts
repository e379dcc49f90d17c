/** One assignment on the server, in the table's terms. */

import { type Config, siteOf } from "../../../session/config";
import type { Exercise } from "../../exercises/exercise";
import type { WorkerConfig } from "../../lessons/source-runner";
import { TeacherApi } from "../api";
import type { Work } from "../formats/work-file";
import type { Assignment, Confirmation, ImportResult, StoredAttempt, TableRow } from "../types";
import { type CheckedAttempt, isPass, type Row } from "./sheet";

/** As webapp/homework/table_pages.py writes it. */
export interface TableConfig extends Config, WorkerConfig {
  code: string;
  formToken: string;
  assignment: Assignment;
  /** The assignment's exercises, the built-in ones spelled out. */
  exercises: Exercise[];
}

export class TableServer {
  private readonly api: TeacherApi;
  private readonly code: string;

  constructor(private readonly config: TableConfig) {
    this.api = new TeacherApi(siteOf(config), config.formToken);
    this.code = config.code;
  }

  /** If the assignment has been changed in another tab, the page loads again, with its new cases. */
  async rows(): Promise<Row[]> {
    const { assignment, students } = await this.api.table(this.code);
    if (JSON.stringify(assignment) !== JSON.stringify(this.config.assignment)) location.reload();
    return students.map((student) => this.rowOf(student));
  }

  /** The oldest first. */
  async attempts(student: number): Promise<CheckedAttempt[]> {
    return (await this.api.attempts(this.code, student)).map(checkedAttempt);
  }

  async storeVerdicts(
    student: number,
    verdicts: (Confirmation & { attempt: string })[],
  ): Promise<Row> {
    return this.rowOf(await this.api.confirm(this.code, student, verdicts));
  }

  /** `as` is the teacher's answer, where the server asked whose work this is. */
  addWork({ assignment, student, attempts }: Work, as?: number | "new"): Promise<ImportResult> {
    return this.api.importWork(this.code, { assignment: assignment.id, student, attempts }, as);
  }

  personalCode(student: number): Promise<string> {
    return this.api.personalCode(this.code, student);
  }

  remove(student: number): Promise<void> {
    return this.api.removeStudent(this.code, student);
  }

  get exports(): Record<"csv" | "zip", URL> {
    return { csv: this.api.csvAddress(this.code), zip: this.api.zipAddress(this.code) };
  }

  private rowOf({ id, name, number, progress }: TableRow): Row {
    const tried = new Map(Object.entries(progress));
    const marks = this.config.exercises.map((exercise) => {
      const found = tried.get(exercise.name);
      if (!found) return null;
      const { status: state, tries, diagnosis, attempt, last } = found;
      const hasPassed = isPass({ state, diagnosis });
      return { state, tries, diagnosis, attempt: hasPassed ? attempt : last };
    });
    return { id, name: name || number, number: name ? number : "", marks };
  }
}

function checkedAttempt({ passed, confirmation, ...attempt }: StoredAttempt): CheckedAttempt {
  if (!confirmation) return { ...attempt, state: passed ? "reported" : "failed" };
  const state = confirmation.passed ? "confirmed" : passed ? "refuted" : "failed";
  return { ...attempt, state, diagnosis: confirmation.diagnosis };
}
