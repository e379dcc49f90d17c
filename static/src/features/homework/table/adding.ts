/** Adds the work files that were dropped in, and accounts for each one. */

import { quoted, RefusalError } from "../../../base/errors";
import { joinSentences, t } from "../../../base/i18n";
import type { Entry } from "../../playground/files/entries";
import { HomeworkError } from "../api";
import type { Work } from "../formats/work-file";
import type { Student } from "../types";
import type { TableServer } from "./table-server";
import { workIn } from "./work-files";

/** What became of one file. "partly" was added without some of its attempts. */
export type Outcome = { path: string; text: string } & (
  | { kind: "added" | "partly" | "left-out" }
  | { kind: "undecided"; work: Work; candidates: Student[] }
);

export class Adding {
  outcomes: Outcome[] = [];
  isBusy = false;
  /** Why the last files were not all gone through. */
  ending = "";
  private isStopped = false;
  private queue = Promise.resolve();

  constructor(
    private readonly assignmentId: string,
    private readonly server: Pick<TableServer, "addWork">,
    /** Called when something may have been stored. */
    private readonly stored: () => Promise<void>,
    private readonly changed: () => void,
  ) {}

  add(entries: Entry[] | Promise<Entry[]>): Promise<void> {
    return this.inTurn(async () => {
      for await (const found of workIn(await entries)) {
        if (this.isStopped) return;
        const { path } = found;
        this.outcomes.push(
          "work" in found
            ? await this.store(path, found.work)
            : { path, kind: "left-out", text: found.reason },
        );
        this.changed();
      }
    });
  }

  /** The teacher says whose work an undecided file is. */
  decide(outcome: Outcome, student: number | "new"): Promise<void> {
    return this.inTurn(async () => {
      if (outcome.kind !== "undecided" || !this.outcomes.includes(outcome)) return;
      const settled = await this.store(outcome.path, outcome.work, student);
      this.outcomes = this.outcomes.map((each) => (each === outcome ? settled : each));
    });
  }

  stop(): void {
    this.isStopped = true;
    this.ending = t("Stopped. Add the same files again to go on: nothing is stored twice.");
  }

  forget(): void {
    [this.outcomes, this.ending] = [[], ""];
  }

  /** Files that are dropped while others are being added wait for them, and join their account. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const run = async () => {
      Object.assign(this, { isBusy: true, isStopped: false, ending: "" });
      this.changed();
      try {
        await work();
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        const again = t("Then add the same files again: nothing is stored twice.");
        this.ending = joinSentences([error.message, isTemporary(error) && again]);
      } finally {
        await this.stored();
        this.isBusy = false;
        this.changed();
      }
    };
    this.queue = this.queue.then(run, run);
    return this.queue;
  }

  private async store(path: string, work: Work, student?: number | "new"): Promise<Outcome> {
    const leftOut = (text: string) => ({ path, kind: "left-out", text }) as const;
    if (work.assignment.id !== this.assignmentId) {
      const title = quoted(work.assignment.title);
      return leftOut(t("It is work on another assignment, {title}.", { title }));
    }
    try {
      const result = await this.server.addWork(work, student);
      if (result.outcome === "undecided")
        return {
          path,
          kind: "undecided",
          text: result.message,
          work,
          candidates: result.candidates,
        };
      const { added, refused } = result;
      const text = joinSentences([
        t("{name}. New attempts: {added}.", { name: result.student.label, added }),
        refused.length > 0 && t("Attempts left out: {count}.", { count: refused.length }),
        ...new Set(refused.map(({ message }) => message)),
      ]);
      return { path, kind: refused.length > 0 ? "partly" : "added", text };
    } catch (error) {
      if (!(error instanceof RefusalError) || isTemporary(error)) throw error;
      return leftOut(error.message);
    }
  }
}

/** The fault is then the server's, and not the file's. */
const isTemporary = (error: Error): boolean => error instanceof HomeworkError && error.isTemporary;
