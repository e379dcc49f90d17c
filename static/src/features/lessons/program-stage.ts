/** A lesson's pages that show a program: a recorded example at once, and a source only on Run. */

import { bytesOf } from "../../base/base64";
import type { Language } from "../../base/code-language";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import { whenLoaded } from "../../panels/lazy-panels";
import type { Trace } from "../../trace/file/format";
import { readTrace } from "../../trace/file/read";
import { cueOf, runKey } from "./moments";
import type { ProgramPage } from "./plan";
import type { ProgramViewer } from "./program-viewer";
import type { SourceRunner, WorkerConfig } from "./source-runner";
import type { Cue, Opening, Stage } from "./stage";

/** As webapp/lessons/plan.py writes it. */
export interface ProgramsConfig {
  /** Each example's trace file in each language, as base64. */
  traces: Record<string, Partial<Record<Language, string>>>;
  worker: WorkerConfig | null;
}

/** A run, or why it could not be had. Null while it is on its way. */
type Outcome = Trace | RefusalError | null;

export class ProgramStage implements Stage {
  private readonly outcomes = new Map<string, Outcome>();
  private runner: SourceRunner | null = null;
  private opening: Opening | null = null;

  constructor(
    readonly viewer: ProgramViewer,
    private readonly config: ProgramsConfig,
  ) {}

  open(opening: Opening): Cue {
    this.opening = opening;
    const page = opening.pages.at(-1) as ProgramPage;
    const key = runKey(page);
    if (page.example && !this.outcomes.has(key)) this.await(key, this.read(page));
    const outcome = this.outcomes.get(key);
    if (!outcome || outcome instanceof RefusalError) {
      this.viewer.show(page, null);
      return waiting(() => this.cardWithoutRun(page));
    }
    this.viewer.show(page, outcome);
    try {
      return cueOf(outcome, opening.pages);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      const lead = t("This page of the lesson file has a mistake.");
      return waiting(() => ({ tone: "wrong", lead, text: error.message, actions: [] }));
    }
  }

  private cardWithoutRun(page: ProgramPage): Omit<Card, "title"> {
    const key = runKey(page);
    const outcome = this.outcomes.get(key);
    if (page.example) return { text: outcome instanceof Error ? outcome.message : "", actions: [] };
    const run: Action = { label: t("Run"), look: "primary", press: () => this.run(page) };
    if (outcome instanceof RefusalError) {
      const lead = t("The program could not be run.");
      return { tone: "wrong", lead, text: outcome.message, actions: [run] };
    }
    if (outcome === undefined) {
      const text = t("This page has a program. Read it, then press **Run** to go on.");
      return { text, actions: [run] };
    }
    const share = this.runner?.share;
    const percent = Math.floor(100 * (share ?? 0));
    const text = share === null ? t("Running") : t("Loading the runtime: {percent}%", { percent });
    return { text, actions: [] };
  }

  private async read({ example, language }: ProgramPage): Promise<Trace> {
    const file = new Blob([bytesOf(this.config.traces[example]?.[language] ?? "")]);
    const trace = await readTrace(file, async () => {});
    const { ending } = trace.log;
    // A recording's own words for its overflow are in English, whatever the reader's language.
    if (ending?.status === "depth-limit")
      ending.error = t("Stack overflow: the run is stopped, and none of these calls will return.");
    return trace;
  }

  private run(page: ProgramPage): void {
    const { viewer } = this;
    const { worker } = this.config;
    if (!worker) return;
    whenLoaded(viewer, import("./source-runner"), ({ SourceRunner }) => {
      this.runner ??= new SourceRunner(worker, viewer.changed);
      const key = runKey(page);
      if (this.outcomes.get(key) !== null) this.await(key, this.runner.run(page));
    });
  }

  private await(key: string, coming: Promise<Trace>): void {
    const settle = (outcome: Outcome) => {
      this.outcomes.set(key, outcome);
      const page = this.opening?.pages.at(-1);
      if (page && runKey(page) === key) this.opening?.reopen();
    };
    this.outcomes.set(key, null);
    this.viewer.changed();
    coming.then(settle, (error) => {
      if (!(error instanceof RefusalError)) throw error;
      settle(error);
    });
  }
}

/** The page cannot be done yet, and can only be skipped. */
function waiting(card: () => Omit<Card, "title">): Cue {
  return { step: 0, start: () => ({ isDone: false, card, stop: () => {} }) };
}
