/** Runs one attempt in a worker of its own, and opens the player at the moment that shows its mistake. */

import { find, hook, onEach, setAttribute, setHidden, setText } from "../../../base/dom";
import { RefusalError } from "../../../base/errors";
import { joinSentences, t } from "../../../base/i18n";
import type { Trace } from "../../../trace/file/format";
import { MAX_STEPS } from "../../exercises/answering";
import { CheckCancelled, check, MAX_CHECK_SECONDS } from "../../exercises/checker";
import { diagnosisName } from "../../exercises/diagnoses";
import { type Exercise, skeletonsOf, type Verdict } from "../../exercises/exercise";
import { forCodePanel } from "../../exercises/own-lines";
import { withCode } from "../../exercises/prose";
import type { ProgramViewer } from "../../lessons/program-viewer";
import { SourceRunner } from "../../lessons/source-runner";
import { withoutNames } from "./anonymous";
import { hashFor, readWanted, type Wanted } from "./attempt-link";
import { type CheckedAttempt, mistakesIn, type Row } from "./sheet";
import { type TableConfig, TableServer } from "./table-server";

const MAX_VALUE_LENGTH = 80;

interface Chosen {
  student: number;
  exercise: Exercise;
  attempt: CheckedAttempt;
  /** The code to run and show, which is the attempt's own unless it is projected. */
  source: string;
  whose: string;
  next: Wanted | null;
}

export class AttemptPage {
  private readonly server: TableServer;
  private worker: SourceRunner | null = null;
  private next: Wanted | null = null;
  private step = 0;

  constructor(
    private readonly viewer: ProgramViewer,
    private readonly config: TableConfig,
  ) {
    this.server = new TableServer(config);
    addEventListener("hashchange", () => void this.open());
    onEach("[data-to-mistake]", "click", () => this.toMistake());
    onEach("[data-next-example]", "click", () => this.next && location.replace(hashFor(this.next)));
  }

  async open(): Promise<void> {
    this.worker?.runner.close();
    const worker = new SourceRunner(this.config, () => {});
    this.worker = worker;
    this.viewer.show({ source: "", language: "python" }, null);
    setAttribute(document.body, "data-has-run", false);
    setText(hook("whose"), "");
    setHidden(find("[data-to-mistake]"), true);
    say("", t("A student's attempt"), t("Running it in this browser…"));
    try {
      const chosen = await this.choose(readWanted(location.hash));
      if (worker === this.worker) await this.play(chosen, worker);
    } catch (error) {
      if (!(error instanceof RefusalError || error instanceof CheckCancelled)) throw error;
      if (worker === this.worker) say("wrong", t("This attempt cannot be shown"), error.message);
    } finally {
      worker.runner.close();
    }
  }

  private async choose(wanted: Wanted): Promise<Chosen> {
    const rows = await this.server.rows();
    const { row, id, next, place } = locate(wanted, rows);
    const attempt = (await this.server.attempts(row.id)).find((each) => each.id === id);
    const exercise = this.config.exercises.find(({ name }) => name === attempt?.exercise);
    if (!attempt || !exercise) throw gone();
    const labelsOf = ({ name, number }: Row) => [name, number].filter(Boolean);
    const about = (...more: string[]) => [exercise.title, ...more].filter(Boolean).join(" · ");
    if ("showsName" in wanted && wanted.showsName)
      return {
        student: row.id,
        exercise,
        attempt,
        source: attempt.source,
        whose: about(...labelsOf(row)),
        next,
      };
    const source = withoutNames(attempt.source, attempt.language, {
      author: labelsOf(row),
      roster: rows.flatMap(labelsOf),
      given: skeletonsOf(exercise)[attempt.language] ?? "",
    });
    return { student: row.id, exercise, attempt, source, whose: about(place), next };
  }

  private async play(
    { student, exercise, attempt, source, whose, next }: Chosen,
    worker: SourceRunner,
  ) {
    const { language } = attempt;
    const { runner } = worker;
    this.next = next;
    setHidden(find("[data-next-example]"), !next);
    setText(hook("whose"), whose);
    this.viewer.show({ source, language }, null);
    // A phone shows one panel.
    this.viewer.ui.showPanel("code");
    const verdict = await check(runner, exercise, language, source);
    const { moment } = verdict;
    // It may have failed only because this computer was asleep or busy.
    if (attempt.state === "refuted" && verdict.passed && source === attempt.source)
      await this.server.storeVerdicts(student, [
        { attempt: attempt.id, passed: true, diagnosis: null },
      ]);
    const trace = moment && (await traceOf(worker, { source: moment.program, language }));
    if (source !== attempt.source && worker === this.worker) {
      const own = await check(runner, exercise, language, attempt.source);
      if (own.diagnosis !== verdict.diagnosis || own.input !== verdict.input) {
        throw new RefusalError(
          t("With the names and comments taken out, it no longer does the same."),
        );
      }
    }
    if (worker !== this.worker) return;
    const heading = verdict.diagnosis ? diagnosisName(verdict.diagnosis) : t("Passed");
    say(verdict.passed ? "right" : "wrong", heading, accountOf(verdict, exercise));
    if (!moment || !trace) return;
    const head = { ...trace.head, listing: forCodePanel(source, trace.head.listing) };
    this.viewer.show({ source: moment.program, language }, { ...trace, head });
    setAttribute(document.body, "data-has-run", true);
    this.step = moment.step;
    this.toMistake();
    setHidden(find("[data-to-mistake]"), verdict.passed);
  }

  private toMistake(): void {
    this.viewer.player.pause();
    this.viewer.player.seek(this.step);
  }
}

const gone = () => new RefusalError(t("That attempt is no longer there."));

function locate(wanted: Wanted, rows: Row[]) {
  if ("student" in wanted) {
    const row = rows.find(({ id }) => id === wanted.student);
    if (!row) throw gone();
    return { row, id: wanted.attempt, next: null, place: "" };
  }
  const examples = mistakesIn(rows).find((each) => each.diagnosis === wanted.mistake)?.examples;
  const count = examples?.length ?? 0;
  const index = wanted.example % count;
  const example = examples?.[index];
  if (!example) throw new RefusalError(t("Nobody is stuck on this mistake any more."));
  return {
    row: example.row,
    id: example.mark.attempt,
    next: count > 1 ? { ...wanted, example: (index + 1) % count } : null,
    place: t("Example {number} of {count}", { number: index + 1, count }),
  };
}

type Program = { source: string; language: CheckedAttempt["language"] };

/** Null if it gave no run. The verdict has said why. */
async function traceOf(worker: SourceRunner, program: Program): Promise<Trace | null> {
  // A program can keep the runner's own watch from running out, by forging signs of life.
  const timer = setTimeout(() => worker.runner.stop(), MAX_CHECK_SECONDS * 1000);
  try {
    return await worker.run({ ...program, input: "", maxSteps: MAX_STEPS });
  } catch (error) {
    if (error instanceof RefusalError) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function accountOf(verdict: Verdict, { cases }: Exercise): string {
  const { passed, text, line, input, expected, got } = verdict;
  if (passed) return t("It is right on all {count} inputs.", { count: cases.length });
  const isShort = (value: string | null): value is string =>
    Boolean(value && value.length <= MAX_VALUE_LENGTH && !/[\n`]/.test(value));
  return joinSentences([
    isShort(input) &&
      isShort(expected) &&
      isShort(got) &&
      t("`{input}` should give `{expected}`, and gave `{got}`.", { input, expected, got }),
    line ? t("Line {line}: {reason}", { line, reason: text }) : text,
  ]);
}

function say(tone: "" | "right" | "wrong", heading: string, text: string): void {
  setAttribute(find(".about"), "data-tone", tone);
  setText(find(".about h2"), heading);
  find(".about p").replaceChildren(...withCode(text));
}
