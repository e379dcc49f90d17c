/** Checks an answer. The worker only observes it, since a student's code can read all that a worker holds. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Language } from "../../trace/draft";
import type { ObserveOrder } from "../playground/messages";
import type { Runner } from "../playground/runner";
import type { Case, Exercise, Observation, Verdict } from "./exercise";

/** For all of an answer's inputs together. */
export const MAX_CHECK_SECONDS = 20;

/** Why an answer could not be observed on every input. `line` is 0 if no line is to blame. */
export interface CodeProblem {
  text: string;
  line: number;
}

/** The runner was stopped, or given another job, before the check was over. */
export class CheckCancelled extends Error {}

type Request = Omit<ObserveOrder, "do">;

interface Report {
  observations: Observation[];
  problem: CodeProblem | null;
}

/**
 * The observations end early after a run that did not finish. Like `check`, it rejects with a
 * RefusalError if the runtime cannot be loaded, which is no fault of the answer.
 */
export async function observe(
  runner: Runner,
  request: Request,
): Promise<Observation[] | CodeProblem> {
  const { observations, problem } = await watch(runner, request);
  return problem ?? observations;
}

export async function check(
  runner: Runner,
  { harness, cases }: Pick<Exercise, "harness" | "cases">,
  language: Language,
  source: string,
): Promise<Verdict> {
  const inputs = cases.map(({ input }) => input);
  const { observations, problem } = await watch(runner, { language, source, harness, inputs });
  return judge(cases, observations, problem);
}

const BLANK_VERDICT = { input: null, expected: null, got: null, moment: null };
/** The run that a pass shows: deep enough to be worth watching, and still short. */
function sampleOf(observations: Observation[]): Observation | undefined {
  const recursive = observations.filter(({ recursed }) => recursed);
  return recursive[Math.max(2, Math.floor(recursive.length / 3))] ?? recursive.at(-1);
}

const momentOf = ({ program, step }: Observation) => ({ program, step });

export function judge(
  cases: Case[],
  observations: Observation[],
  problem: CodeProblem | null = null,
): Verdict {
  const isRight = ({ expected }: Case, got: string | null) =>
    got !== null && expected.includes(got);
  const index = cases.findIndex((each, at) => !isRight(each, observations[at]?.got ?? null));
  const [failing, observed] = [cases[index], observations[index]];
  const isWhole = observations.length === cases.length && observations.at(-1)?.got !== null;
  const wrong = failing && { input: failing.input, expected: failing.expected[0] ?? null };
  const seen = observed && {
    got: observed.got,
    moment: momentOf(observed),
  };
  const failed = { ...BLANK_VERDICT, passed: false };
  if (isWhole && !observations.some(({ recursed }) => recursed)) {
    const text = t("No function calls itself on any input, and this exercise asks for recursion.");
    return { ...failed, ...wrong, ...seen, diagnosis: "not-recursive", text };
  }
  if (!failing) {
    const sample = sampleOf(observations);
    const moment = sample ? momentOf(sample) : null;
    return { ...BLANK_VERDICT, passed: true, diagnosis: null, text: "", moment };
  }
  if (observed) {
    const { diagnosis, text, line } = observed;
    return { ...failed, ...wrong, ...seen, diagnosis, text, ...(line ? { line } : {}) };
  }
  const { text = "", line = 0 } = problem ?? {};
  return { ...failed, ...(line ? { line } : wrong), diagnosis: "error", text };
}

function watch(runner: Runner, request: Request): Promise<Report> {
  const observations: Observation[] = [];
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const finish = (problem: CodeProblem | null) => {
      clearTimeout(timer);
      resolve({ observations, problem });
      return true;
    };
    const runOutOfTime = () => {
      const seconds = MAX_CHECK_SECONDS;
      finish({
        text: t("Stopped: the check took more than {seconds} seconds.", { seconds }),
        line: 0,
      });
      runner.stop();
    };
    runner.send({
      order: { do: "observe", ...request },
      hear(message) {
        // The first message comes before any of the answer runs, and no later one moves the limit.
        timer ??= setTimeout(runOutOfTime, MAX_CHECK_SECONDS * 1000);
        if (message.type === "error") return finish({ text: message.text, line: message.line });
        if (message.type !== "observed") return false;
        const { type: _, ...observation } = message;
        observations.push(observation);
        const isOver = observation.got === null || observations.length === request.inputs.length;
        return isOver && finish(null);
      },
      fail(reason) {
        if (timer === undefined) reject(new RefusalError(reason));
        else finish({ text: reason, line: 0 });
      },
      cancel() {
        clearTimeout(timer);
        reject(new CheckCancelled());
      },
    });
  });
}
