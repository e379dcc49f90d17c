/** Runs every reported pass again, a student at a time, and has the server keep the verdicts. */

import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { CheckCancelled } from "../../exercises/checker";
import type { Exercise } from "../../exercises/exercise";
import type { FreshWorkers } from "./fresh-workers";
import { countReported, type Row, reportedIn } from "./sheet";
import type { TableServer } from "./table-server";

interface Surroundings {
  server: Pick<TableServer, "attempts" | "storeVerdicts">;
  exercises: Exercise[];
  rows(): Row[];
  /** Fetches the rows again. */
  refresh(): Promise<void>;
  replace(row: Row): void;
  newWorkers(): Pick<FreshWorkers, "check" | "close">;
  /** Holds the student in hand while confirming goes on, so that a reload can resume. */
  kept: { get(): string | null; set(student: string | null): void };
  changed(): void;
}

export class Confirming {
  state: "idle" | "running" | "stopped" | "finished" = "idle";
  confirmed = 0;
  failed = 0;
  error: string | null = null;
  private workers: Pick<FreshWorkers, "check" | "close"> | null = null;

  constructor(private readonly page: Surroundings) {}

  /** Goes on if the page was reloaded while it ran. */
  async resume(): Promise<void> {
    if (this.page.kept.get() !== null) await this.start();
  }

  async start(): Promise<void> {
    if (this.workers) return;
    const { page } = this;
    const workers = page.newWorkers();
    Object.assign(this, { workers, state: "running", confirmed: 0, failed: 0, error: null });
    // The student who was in hand goes last, in case their code is what brought the page down.
    const interrupted = Number(page.kept.get());
    const turns = new Map<number, number>([[interrupted, 0.5]]);
    const turnsOf = ({ id }: Row) => turns.get(id) ?? 0;
    try {
      // A pass that fails may uncover an earlier one, which waits until the others have had a turn.
      while (this.workers === workers && countReported(page.rows()) > 0) {
        const waiting = page.rows().filter((row) => reportedIn(row).length > 0);
        const row = waiting.reduce((first, each) =>
          turnsOf(each) < turnsOf(first) ? each : first,
        );
        turns.set(row.id, turnsOf(row) + 1);
        page.kept.set(String(row.id));
        page.changed();
        await this.confirmOrSkip(row, workers, waiting.length === 1);
      }
      if (this.workers === workers) this.end("finished");
    } catch (error) {
      if (this.workers === workers) {
        this.error = error instanceof RefusalError ? error.message : null;
        this.end("stopped");
      }
      if (!(error instanceof RefusalError || error instanceof CheckCancelled)) throw error;
    }
  }

  stop(): void {
    this.end("stopped");
  }

  private async confirmOrSkip(row: Row, workers: Pick<FreshWorkers, "check">, isLast: boolean) {
    try {
      await this.confirm(row, workers, isLast);
    } catch (error) {
      // The teacher may have removed the student meanwhile.
      if (error instanceof RefusalError) await this.page.refresh();
      if (this.page.rows().some(({ id }) => id === row.id)) throw error;
    }
  }

  private async confirm(row: Row, workers: Pick<FreshWorkers, "check">, isLast: boolean) {
    const { server, exercises, replace } = this.page;
    const attempts = await server.attempts(row.id);
    const answers = row.marks.flatMap((mark, index) => {
      const exercise = exercises[index];
      if (mark?.state !== "reported") return [];
      const attempt = attempts.find(({ id }) => id === mark.attempt);
      if (!attempt || !exercise) throw new RefusalError(t("That attempt is no longer there."));
      return { ...attempt, exercise };
    });
    const verdicts = await workers.check(answers, isLast);
    const settled = await server.storeVerdicts(
      row.id,
      verdicts.map(({ passed, diagnosis }, index) => ({
        attempt: answers[index]?.id ?? "",
        passed,
        diagnosis,
      })),
    );
    replace(settled);
    const passes = verdicts.filter(({ passed }) => passed).length;
    this.confirmed += passes;
    this.failed += verdicts.length - passes;
  }

  private end(state: "stopped" | "finished"): void {
    this.workers?.close();
    [this.workers, this.state] = [null, state];
    this.page.kept.set(null);
    this.page.changed();
  }
}
