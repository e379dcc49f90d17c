/** One assignment in this browser: who is doing it now, and the work that others have left. */

import * as v from "valibot";
import { randomId } from "../../../base/random-id";
import type { StudentApi } from "../api";
import { ASSIGNMENT } from "../formats/assignment";
import { MAX_NAME_LENGTH, type Work, workFile } from "../formats/work-file";
import type { Assignment, Membership } from "../types";
import type { Records } from "./records";
import { StudentWork } from "./work";

const OPEN = "open-";

type Api = Pick<StudentApi, "join" | "resume">;

export class Homework {
  /** `code` is null for an assignment that came by a link or a file. */
  constructor(
    readonly records: Records,
    readonly assignment: Assignment,
    readonly code: string | null,
  ) {}

  /** As it was when it was last opened here. The teacher may have deleted it since. */
  static kept(records: Records, code: string): Homework | null {
    const assignment = records.read(`${code}.assignment`, ASSIGNMENT);
    return assignment && new Homework(records, assignment, code);
  }

  /** Those that came by a link or a file. */
  static opened(records: Records): Homework[] {
    const keys = records.keys(OPEN).filter((key) => /^[^.]+[.]assignment$/.test(key));
    return keys.flatMap((key) => {
      const assignment = records.read(key, ASSIGNMENT);
      return assignment ? [new Homework(records, assignment, null)] : [];
    });
  }

  /** Goes on as the file's student. Whoever was at this browser leaves, and loses nothing. */
  static fromWorkFile(records: Records, file: Work): Homework {
    const kept = Homework.opened(records).find(
      ({ assignment }) => assignment.id === file.assignment.id,
    );
    const isKeptWhole =
      kept && kept.assignment.exercises.length >= file.assignment.exercises.length;
    const homework = isKeptWhole ? kept : new Homework(records, file.assignment, null).keep();
    const { id, name } = file.student;
    const { present } = homework;
    const work = present && isCalled(present, name) ? present : homework.workOf(id);
    work.update({ name });
    work.merge(file);
    homework.enter(work);
    return homework;
  }

  get present(): StudentWork | null {
    const id = this.records.read(`${this.place}.present`, v.string());
    const work = id ? this.workOf(id) : null;
    return work?.student ? work : null;
  }

  keep(): this {
    this.records.write(`${this.place}.assignment`, this.assignment);
    return this;
  }

  /** Work that was left here under this name, and that no personal code can bring back. */
  leftBy(name: string): StudentWork | null {
    return this.everyone.find((work) => !work.token && isCalled(work, name)) ?? null;
  }

  /** For an assignment with no server. */
  begin(name: string): void {
    const work = this.workOf(randomId());
    work.update({ name });
    this.enter(work);
  }

  /** With `work`, a student who was removed joins again, and it is all handed in again. */
  async join(api: Api, name: string, work?: StudentWork): Promise<void> {
    this.admit(await api.join(name, this.joiningToken()), work);
  }

  async resume(api: Api, personalCode: string): Promise<void> {
    this.admit(await api.resume(personalCode, this.joiningToken()));
  }

  enter(work: StudentWork): void {
    if (this.present?.id !== work.id) this.present?.update({ hasLeft: true });
    work.update({ hasLeft: undefined });
    this.records.write(`${this.place}.present`, work.id);
  }

  /** What is nowhere else stays here, out of sight. The outbox goes on sending it. */
  leave(): void {
    const { present } = this;
    this.records.remove(`${this.place}.present`);
    if (present?.isSafeElsewhere) present.erase();
    else present?.update({ hasLeft: true });
  }

  fileOf(work: StudentWork): File {
    const { id, attempts, drafts } = work;
    // A roster's name and number together may be longer than anything typed.
    const student = { id, name: (work.student?.name ?? "").slice(0, MAX_NAME_LENGTH) };
    return workFile({ student, saved: Date.now(), assignment: this.assignment, attempts, drafts });
  }

  private get place(): string {
    return this.code ?? OPEN + this.assignment.id;
  }

  private get everyone(): StudentWork[] {
    return StudentWork.all(this.records).filter(({ place }) => place === this.place);
  }

  private workOf(id: string): StudentWork {
    return new StudentWork(this.records, this.place, id);
  }

  /** Kept before it is sent: if the reply is lost, a new token would find the name taken. */
  private joiningToken(): string {
    const token = this.records.read(`${this.place}.joining`, v.string()) ?? randomId();
    this.records.write(`${this.place}.joining`, token);
    return token;
  }

  private admit(membership: Membership, known?: StudentWork): void {
    const isSame = ({ student }: StudentWork) =>
      student?.membership?.personalCode === membership.personalCode;
    const work = known ?? this.everyone.find(isSame) ?? this.workOf(randomId());
    work.adopt(membership, work.stored);
    this.enter(work);
    this.records.remove(`${this.place}.joining`);
  }
}

const plain = (name: string): string => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

const isCalled = (work: StudentWork, name: string): boolean =>
  plain(work.student?.name ?? "") === plain(name);
