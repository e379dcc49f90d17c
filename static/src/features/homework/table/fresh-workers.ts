/** Checks students' answers, so that no two students ever share a worker. */

import { RefusalError } from "../../../base/errors";
import type { Language } from "../../../trace/draft";
import { CheckCancelled, check, MAX_CHECK_SECONDS } from "../../exercises/checker";
import type { Exercise } from "../../exercises/exercise";
import type { Runner } from "../../playground/runner";
import type { Confirmation } from "../types";

export interface Answer {
  exercise: Pick<Exercise, "harness" | "cases">;
  language: Language;
  source: string;
}

interface LoadingWorker {
  runner: Runner;
  /** Settles when it has loaded, or has failed to. */
  loading: Promise<void>;
}

/** A failure that took longer has had its time, and is not run a second time. */
const MAX_REPEATED_MS = 5000;
/** The check's own limit starts once the code is read, which hostile code can put off. */
const MAX_ANSWER_MS = (MAX_CHECK_SECONDS + 5) * 1000;
const UNREADABLE: Confirmation = { passed: false, diagnosis: "error" };

export class FreshWorkers {
  private present: Runner | null = null;
  /** It loads while the present one works. */
  private spare: LoadingWorker | null = null;
  private isClosed = false;

  constructor(private readonly newRunner: (changed: () => void) => Runner) {}

  /** One student's answers. Rejects with a RefusalError if the runtime cannot be loaded. */
  async check(answers: Answer[], isLastStudent: boolean): Promise<Confirmation[]> {
    const verdicts: Confirmation[] = [];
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
    this.spare?.runner.close();
  }

  private start(): LoadingWorker {
    let settle = () => {};
    const runner: Runner = this.newRunner(() => runner.share === null && settle());
    return {
      runner,
      loading: new Promise((resolve) => {
        settle = resolve;
      }),
    };
  }

  private async inFreshWorker(answer: Answer, needsSpare: boolean): Promise<Confirmation> {
    if (this.isClosed) throw new CheckCancelled();
    this.discard();
    const { runner, loading } = this.spare ?? this.start();
    [this.present, this.spare] = [runner, needsSpare ? this.start() : null];
    await loading;
    if (this.isClosed) throw new CheckCancelled();
    // The runner then tries once more to load, and otherwise says why it cannot.
    if (!runner.isLoaded) return check(runner, answer.exercise, answer.language, answer.source);
    return (await this.inTime(runner, answer)) ?? UNREADABLE;
  }

  /** Null if the student's earlier answers may be to blame for a failure. */
  private async inUsedWorker(runner: Runner, answer: Answer): Promise<Confirmation | null> {
    const began = performance.now();
    const verdict = await this.inTime(runner, answer);
    return verdict?.passed || performance.now() - began > MAX_REPEATED_MS ? verdict : null;
  }

  /** Null if the worker broke or hung before the answer began to run. */
  private async inTime(runner: Runner, answer: Answer): Promise<Confirmation | null> {
    const timer = setTimeout(() => runner.close(), MAX_ANSWER_MS);
    try {
      return await check(runner, answer.exercise, answer.language, answer.source);
    } catch (error) {
      const isBroken = error instanceof RefusalError || error instanceof CheckCancelled;
      if (isBroken && !this.isClosed) return null;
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
