/** Runs a lesson's own program in the worker, to its end, and gives the whole trace. */

import { whyCodeCannotRun } from "../../base/browser-support";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { draftOf } from "../../trace/draft";
import type { Trace } from "../../trace/file/format";
import { Playground } from "../playground/playground";
import { Runner, type Runtime } from "../playground/runner";
import type { ProgramPage } from "./plan";

export interface WorkerConfig {
  runtime: Runtime;
  catalogue: Record<string, string>;
}

type Program = Pick<ProgramPage, "source" | "language" | "input"> & { maxSteps?: number };

/** Every reader gets the same random numbers, so the lesson's words can tell of them. */
const SEED = 0;

export class SourceRunner {
  readonly runner: Runner;
  private queue: Promise<unknown> = Promise.resolve();
  private look = () => {};

  constructor({ runtime, catalogue }: WorkerConfig, changed: () => void) {
    this.runner = new Runner(runtime, catalogue, () => {
      queueMicrotask(() => this.look());
      changed();
    });
  }

  /** How much of the runtime has come. Null once it is ready. */
  get share(): number | null {
    return this.runner.share;
  }

  /** One program at a time, since a second order would stop the first. */
  run(page: Program): Promise<Trace> {
    const trace = this.queue.then(() => this.runNow(page));
    this.queue = trace.catch(() => {});
    return trace;
  }

  private async runNow({ source, language, input, maxSteps }: Program): Promise<Trace> {
    const tooOld = whyCodeCannotRun();
    if (tooOld) throw new RefusalError(tooOld);
    // A playground that is never drawn. It checks all that the worker says, as on /code.
    const playground = new Playground(this.runner, () => queueMicrotask(() => this.look()));
    playground.maxSteps = maxSteps;
    playground.edit({ ...draftOf(source), language, input, endsInput: true, seed: SEED });
    playground.rerun(0);
    await new Promise<void>((resolve) => {
      this.look = () => this.runner.isBusy || resolve();
    });
    const { error, player, state } = playground;
    if (error) {
      const { line, text: reason } = error;
      throw new RefusalError(line ? t("Line {line}: {reason}", { line, reason }) : reason);
    }
    const recording = player.cursor.log.ending && (await playground.record(async () => {}));
    if (recording) return recording.trace;
    throw new RefusalError(state.errorText ?? "");
  }
}
