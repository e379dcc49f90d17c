/** Homework's private routes: one function for each. */

import { RefusalError, type ServerError } from "../../base/errors";
import { t } from "../../base/i18n";
import { pageAt, type Site } from "../../base/site";
import type {
  Addresses,
  Assignment,
  Attempt,
  Confirmation,
  ImportResult,
  Membership,
  Receipt,
  RosterEntry,
  RosterPreview,
  StoredAssignment,
  StoredAttempt,
  Table,
  TableRow,
  Work,
} from "./types";

/** The most that one call of `handIn` may carry. */
export const MAX_HAND_IN_ATTEMPTS = 20;

const TIMEOUT_MS = 45_000;
const TEMPORARY = ["unreachable", "too-fast", "no-storage", "busy"];

export class HomeworkError extends RefusalError {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return TEMPORARY.includes(this.code);
  }
}

async function post<Reply>(url: URL, body: object, headers = {}): Promise<Reply> {
  const isFile = body instanceof Blob;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const reply: Reply & { error?: ServerError } = await fetch(url, {
    method: "POST",
    headers: {
      ...headers,
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
    },
    body: isFile ? body : JSON.stringify(body),
    signal: abort.signal,
  })
    .then((response) => response.json())
    .catch(() => {
      const message = t("The server did not answer. Check that it is running, and try again.");
      throw new HomeworkError("unreachable", message);
    })
    .finally(() => clearTimeout(timer));
  if (reply.error) throw new HomeworkError(reply.error.code, reply.error.message);
  return reply;
}

export class StudentApi {
  constructor(
    private readonly site: Site,
    private readonly code: string,
  ) {}

  /**
   * By a name or a student number. Keep a `randomId()` as the token before calling: a join whose
   * reply was lost can then be repeated, where a new token would find the name taken.
   */
  join(name: string, token: string): Promise<Membership> {
    return this.post("join", { name, token });
  }

  /** On another device, with a new `randomId()` as its token. */
  resume(personalCode: string, token: string): Promise<Membership> {
    return this.post("resume", { personalCode, token });
  }

  /** Refuses with "not-joined" once the student is removed, or the assignment deleted. */
  membership(token: string): Promise<Membership> {
    return this.post("membership", { token });
  }

  handIn(token: string, attempts: Attempt[]): Promise<Receipt> {
    return this.post("hand-in", { token, attempts });
  }

  private post<Reply>(action: string, body: object): Promise<Reply> {
    return post(pageAt(this.site, `homework/api/${this.code}/${action}`), body);
  }
}

export class TeacherApi {
  constructor(
    private readonly site: Site,
    private readonly formToken: string,
  ) {}

  /** The newest first. */
  async list(): Promise<StoredAssignment[]> {
    return (await this.post<{ assignments: StoredAssignment[] }>("list")).assignments;
  }

  /** Creates it, or changes the teacher's assignment that has its id. */
  save(assignment: Assignment): Promise<StoredAssignment> {
    return this.post("save", assignment);
  }

  async delete(code: string): Promise<void> {
    await this.post(`${code}/delete`);
  }

  /** With `open`, it first lets the room's network in, or shuts it out. */
  addresses(code: string, open?: boolean): Promise<Addresses> {
    return this.post(`${code}/addresses`, { open });
  }

  /** Reads pasted text, a CSV file or a workbook, and stores nothing. */
  readRoster(from: string | Blob): Promise<RosterPreview> {
    return this.post("read-roster", new Blob([from]));
  }

  /** Replaces the roster, and keeps everyone who has joined. With none, anyone may join. */
  setRoster(code: string, students: RosterEntry[]): Promise<StoredAssignment> {
    return this.post(`${code}/roster`, { students });
  }

  table(code: string): Promise<Table> {
    return this.post(`${code}/table`);
  }

  /** The oldest first. */
  async attempts(code: string, student: number): Promise<StoredAttempt[]> {
    const path = `${code}/students/${student}/attempts`;
    return (await this.post<{ attempts: StoredAttempt[] }>(path)).attempts;
  }

  /** Gives the student's new progress, which may rest on an earlier pass that is yet to be run. */
  confirm(
    code: string,
    student: number,
    verdicts: (Confirmation & { attempt: string })[],
  ): Promise<TableRow> {
    return this.post(`${code}/students/${student}/confirm`, { verdicts });
  }

  async personalCode(code: string, student: number): Promise<string> {
    const path = `${code}/students/${student}/personal-code`;
    return (await this.post<{ personalCode: string }>(path)).personalCode;
  }

  /** Deletes the student's work. A name on the roster stays, and is free to join again. */
  async removeStudent(code: string, student: number): Promise<void> {
    await this.post(`${code}/students/${student}/remove`);
  }

  /** One work file. `as` settles an undecided import: a student's id, or "new". */
  importWork(code: string, work: Work, as?: number | "new"): Promise<ImportResult> {
    return this.post(`${code}/import`, { ...work, as });
  }

  csvAddress(code: string): URL {
    return pageAt(this.site, `homework/api/${code}/results.csv`);
  }

  zipAddress(code: string): URL {
    return pageAt(this.site, `homework/api/${code}/code.zip`);
  }

  private post<Reply>(path: string, body: object = {}): Promise<Reply> {
    const url = pageAt(this.site, `homework/api/${path}`);
    return post(url, body, { "X-Form-Token": this.formToken });
  }
}
