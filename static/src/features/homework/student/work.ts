/** One student's work on one assignment, as this browser has it. Each read is of what is stored now. */

import { str as crc32 } from "crc-32";
import * as v from "valibot";
import { randomId } from "../../../base/random-id";
import type { Language } from "../../../trace/draft";
import { ATTEMPT, DRAFT, type Draft, type Work } from "../formats/work-file";
import type { Attempt, Membership } from "../types";
import type { Records } from "./records";

const KEPT_ATTEMPT = v.object({
  ...ATTEMPT.entries,
  /** "waiting" is the outbox. */
  state: v.picklist(["waiting", "stored", "refused"]),
  refusal: v.optional(v.string()),
});

/** What the server last said of an exercise, which counts the student's other devices. */
const SERVER_PROGRESS = v.object({
  status: v.picklist(["failed", "reported", "confirmed", "refuted"]),
  tries: v.number(),
  last: v.string(),
  source: v.string(),
});

const STUDENT = v.object({
  name: v.string(),
  /** Absent where the assignment came by a link or a file. */
  membership: v.optional(
    v.object({
      token: v.string(),
      personalCode: v.string(),
      isRemoved: v.boolean(),
      progress: v.record(v.string(), SERVER_PROGRESS),
      /** The ids of this browser's passes that `progress` takes account of. */
      counted: v.array(v.string()),
    }),
  ),
  hasLeft: v.optional(v.boolean()),
  /** The fingerprint of the last work file that was saved or opened. */
  saved: v.optional(v.number()),
});

export type KeptAttempt = v.InferOutput<typeof KEPT_ATTEMPT>;
type Student = v.InferOutput<typeof STUDENT>;

export class StudentWork {
  /** `place` is the assignment's code, or for one that came by a link or a file, "open-" and its id. */
  constructor(
    private readonly records: Records,
    readonly place: string,
    readonly id: string,
  ) {}

  /** Everyone who has work in this browser, on any assignment. */
  static all(records: Records): StudentWork[] {
    return records.keys().flatMap((key) => {
      const [place = "", id = "", kind] = key.split(".");
      return kind === "student" ? [new StudentWork(records, place, id)] : [];
    });
  }

  /** Null once it has been erased. */
  get student(): Student | null {
    return this.records.read(this.key("student"), STUDENT);
  }

  /** Null if the server would not know it. */
  get token(): string | null {
    const membership = this.student?.membership;
    return membership && !membership.isRemoved ? membership.token : null;
  }

  /** The oldest first. */
  get attempts(): KeptAttempt[] {
    const attempts = this.records.readAll(this.key("attempt."), KEPT_ATTEMPT);
    return attempts.sort((a, b) => a.at - b.at);
  }

  get waiting(): KeptAttempt[] {
    return this.attempts.filter(({ state }) => state === "waiting");
  }

  get stored(): KeptAttempt[] {
    return this.attempts.filter(({ state }) => state === "stored");
  }

  /** The oldest first. */
  get drafts(): Draft[] {
    return this.records.readAll(this.key("draft."), DRAFT).sort((a, b) => a.at - b.at);
  }

  /** The drafts that have been edited since they were last checked. */
  get unchecked(): Draft[] {
    const { attempts, student } = this;
    const isChecked = ({ exercise, source }: Draft) =>
      student?.membership?.progress[exercise]?.source === source ||
      attempts.some((attempt) => attempt.exercise === exercise && attempt.source === source);
    return this.drafts.filter((draft) => !isChecked(draft));
  }

  get isEmpty(): boolean {
    return this.attempts.length + this.drafts.length === 0;
  }

  get isInFile(): boolean {
    return this.student?.saved === fingerprint(this);
  }

  /** Whether all of it is on the server, or where there is none, in a work file. */
  get isSafeElsewhere(): boolean {
    if (this.isEmpty) return true;
    if (!this.student?.membership) return this.isInFile;
    const isStored = this.attempts.every(({ state }) => state === "stored");
    return this.token !== null && isStored && this.unchecked.length === 0;
  }

  update(changes: Partial<Student>): void {
    this.records.write(this.key("student"), { ...this.student, ...changes });
  }

  erase(): void {
    for (const key of this.records.keys(this.key(""))) this.records.remove(key);
  }

  hintsSeen(exercise: string): number {
    return this.records.read(this.key(`hints.${exercise}`), v.number()) ?? 0;
  }

  keepHintsSeen(exercise: string, count: number): void {
    this.records.write(this.key(`hints.${exercise}`), count);
  }

  keepDraft(draft: Draft): void {
    this.records.write(this.key(`draft.${draft.exercise}.${draft.language}`), draft);
  }

  dropDraft(exercise: string, language: Language): void {
    this.records.remove(this.key(`draft.${exercise}.${language}`));
  }

  addAttempt(attempt: Omit<Attempt, "id" | "at">): void {
    // A clock that is set back must not put this before an earlier attempt.
    const at = Math.max(Date.now(), (this.attempts.at(-1)?.at ?? 0) + 1);
    this.keepAttempt({ ...attempt, id: randomId(), at, state: "waiting" });
  }

  /** Another tab may have erased the attempt meanwhile, and then it stays erased. */
  settle(id: string, state: KeptAttempt["state"], refusal?: string): void {
    const attempt = this.records.read(this.key(`attempt.${id}`), KEPT_ATTEMPT);
    if (attempt) this.keepAttempt({ ...attempt, state, refusal });
  }

  markRemoved(token: string): void {
    const membership = this.student?.membership;
    if (membership?.token === token)
      this.update({ membership: { ...membership, isRemoved: true } });
  }

  /** `stored` are the attempts that had been acknowledged when the server was asked. */
  adopt({ token, personalCode, student, work }: Membership, stored: KeptAttempt[]): void {
    const { attempts, unchecked } = this;
    const before = this.student?.membership?.progress ?? {};
    const progress: Record<string, v.InferOutput<typeof SERVER_PROGRESS>> = {};
    for (const [exercise, { status, tries, last, language, source }] of Object.entries(work)) {
      progress[exercise] = { status, tries, last, source };
      const own = attempts.filter((attempt) => attempt.exercise === exercise);
      const isNews = before[exercise]?.last !== last && !own.some(({ id }) => id === last);
      const isOnlyHere =
        own.at(-1)?.state === "waiting" ||
        unchecked.some((draft) => draft.exercise === exercise && draft.language === language);
      if (isNews && !isOnlyHere) this.keepDraft({ exercise, language, source, at: Date.now() });
    }
    // The server has lost attempts if the student was removed, or its database was restored.
    const isLost = ({ exercise }: KeptAttempt) =>
      stored.filter((each) => each.exercise === exercise).length > (work[exercise]?.tries ?? 0);
    for (const { id } of stored.filter(isLost)) this.settle(id, "waiting");
    const counted = stored.filter((each) => each.passed && !isLost(each)).map(({ id }) => id);
    const membership = { token, personalCode, isRemoved: false, progress, counted };
    this.update({ name: student.label, membership });
  }

  markSaved(): void {
    this.update({ saved: fingerprint(this) });
  }

  /** Adds a work file's attempts. Of two drafts of one exercise, the later stays. */
  merge(file: Pick<Work, "attempts" | "drafts">): void {
    const { attempts, drafts } = this;
    const known = new Set(attempts.map(({ id }) => id));
    for (const attempt of file.attempts)
      if (!known.has(attempt.id)) this.keepAttempt({ ...attempt, state: "waiting" });
    const slot = ({ exercise, language }: Draft) => `${exercise}.${language}`;
    const drafted = new Set([...drafts, ...file.drafts].map(slot));
    const checkedOnly = file.attempts.filter((attempt) => !drafted.has(slot(attempt)));
    const byAge = [...checkedOnly, ...file.drafts, ...drafts].sort((a, b) => a.at - b.at);
    for (const draft of new Map(byAge.map((each) => [slot(each), each])).values())
      this.keepDraft(v.parse(DRAFT, draft));
    if (fingerprint(file) === fingerprint(this)) this.markSaved();
  }

  private keepAttempt(attempt: KeptAttempt): void {
    this.records.write(this.key(`attempt.${attempt.id}`), attempt);
  }

  private key(rest: string): string {
    return `${this.place}.${this.id}.${rest}`;
  }
}

/** Equal for equal work, whatever the clocks said. A draft that an attempt repeats adds nothing. */
function fingerprint({ attempts, drafts }: Pick<Work, "attempts" | "drafts">): number {
  const code = ({ exercise, language, source }: Draft) => `${exercise} ${language} ${source}`;
  const parts = new Set([...attempts.map(({ id }) => id), ...[...attempts, ...drafts].map(code)]);
  return crc32(JSON.stringify([...parts].sort()));
}
