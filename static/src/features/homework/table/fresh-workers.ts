/** Checks students' answers, so that no two students ever share a worker. */

import { RefusalError } from "../../../base/errors";
import type { Language } from "../../../trace/draft";
import { CheckCancelled, check, MAX_CHECK_SECONDS } from "../../exercises/checker";
import type { Exercise, Verdict } from "../../exercises/exercise";
import type { Runner } from "../../playground/runner";

export interface Answer {
  exercise: Pick<Exercise, "harness" | "cases">;
  language: Language;
  source: string;
}

/** A failure that took longer has had its time, and is not run a second time. */
const MAX_REPEATED_MS = 5000;
/** The check's own limit starts at the worker's first word, which an earlier answer can hold back. */
const MAX_USED_WORKER_MS = (MAX_CHECK_SECONDS + 5) * 1000;

export class FreshWorkers {
  private present: Runner | null = null;
  /** It loads while the present one works. */
  private spare: Runner | null = null;
  private isClosed = false;

  constructor(private readonly start: () => Runner) {}

  /** One student's answers. Rejects as `check` does, and with CheckCancelled once closed. */
  async check(answers: Answer[], isLastStudent: boolean): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    try {
      for (const answer of answers) {
        const verdict =
          (this.present && (await this.inUsedWorker(this.present, answer))) ??
          (await this.inFreshWorker(answer, !isLastStudent));
        verdicts.push(verdict);
        if (!verdict.passed) this.discard();
      }
    } finally {
      this.discard();
    }
    return verdicts;
  }

  close(): void {
    this.isClosed = true;
    this.discard();
    this.spare?.close();
  }

  private inFreshWorker(
    { exercise, language, source }: Answer,
    needsSpare: boolean,
  ): Promise<Verdict> {
    if (this.isClosed) throw new CheckCancelled();
    this.discard();
    this.present = this.spare ?? this.start();
    this.spare = needsSpare ? this.start() : null;
    return check(this.present, exercise, language, source);
  }

  /** Null if the student's earlier answers may be to blame for a failure. */
  private async inUsedWorker(runner: Runner, answer: Answer): Promise<Verdict | null> {
    const began = performance.now();
    const timer = setTimeout(() => runner.close(), MAX_USED_WORKER_MS);
    try {
      const verdict = await check(runner, answer.exercise, answer.language, answer.source);
      return verdict.passed || performance.now() - began > MAX_REPEATED_MS ? verdict : null;
    } catch (error) {
      if (error instanceof RefusalError || error instanceof CheckCancelled) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private discard(): void {
    this.present?.close();
    this.present = null;
  }
}
