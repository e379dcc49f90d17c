/** Gives the class each run of the teacher's playground, and more of it as it grows. */

import type { Log } from "../../trace/log";
import type { Playground } from "../playground/playground";
import type { ClassHttp } from "./class-http";
import type { ClassError } from "./class-socket";
import type { Stage } from "./conductor";
import { uploadProgram } from "./program-upload";

/** A long run is sent only so far, or twice as far as the teacher has got. */
const STEPS_SENT_AT_ONCE = 200_000;

export class ProgramStage implements Stage {
  /** How many of the run's events the class has. */
  private sent = 0;
  /** The class's run, which the page is making again after a reload. */
  private resumed: { log: Log; runId: string } | null = null;

  constructor(
    private readonly playground: Playground,
    private readonly http: ClassHttp,
    private readonly beforeAnotherRun: () => Promise<void>,
  ) {}

  private get log(): Log {
    return this.playground.player.cursor.log;
  }

  private get wanted(): number {
    const { step } = this.playground.player.cursor;
    return Math.min(this.log.length, Math.max(STEPS_SENT_AT_ONCE, 2 * step));
  }

  /** What is on show came from the class, whole. */
  adopt(): void {
    this.sent = this.log.length;
  }

  resume(runId: string): void {
    this.resumed = { log: this.log, runId };
  }

  key(): Log | null {
    return this.log.length > 0 ? this.log : null;
  }

  async share(): Promise<string> {
    const { log, resumed } = this;
    const extended = resumed?.log === log ? resumed.runId : null;
    if (!extended) await this.beforeAnotherRun();
    return this.upload(extended);
  }

  extend(runId: string): Promise<string> | null {
    const { log, sent } = this;
    const { step } = this.playground.player.cursor;
    const hasSettled = (log.ending !== null || log.isWaiting) && log.length <= STEPS_SENT_AT_ONCE;
    return step > sent || (hasSettled && log.length > sent) ? this.upload(runId) : null;
  }

  /** Ask needs a run, and one that has not yet played past its answers. */
  prepareToAsk(): void {
    const { playground } = this;
    if (playground.player.cursor.hasCode || playground.runner.isBusy) return;
    playground.run();
    playground.player.pause();
  }

  get isPreparing(): boolean {
    return this.playground.runner.isBusy;
  }

  private async upload(extended: string | null): Promise<string> {
    const steps = this.wanted;
    try {
      const runId = await uploadProgram(this.playground, this.http, steps, extended);
      this.sent = steps;
      return runId;
    } catch (error) {
      // A run that is too large would only be refused again.
      if (!(error as ClassError).passes) this.sent = Number.POSITIVE_INFINITY;
      throw error;
    }
  }
}
