/** Tries a written exercise: the model answer gives the expected results, and the skeleton must fail. */

import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { draftOf } from "../../../trace/draft";
import { CheckCancelled, judge, observe } from "../../exercises/checker";
import type { Case, Observation } from "../../exercises/exercise";
import { orderFor } from "../../playground/messages";
import type { Runner } from "../../playground/runner";
import type { SolvedExercise } from "../formats/exercise-file";
import {
  callsOf,
  type ExerciseDraft,
  type Finding,
  findingsOf,
  functionOf,
  givesAway,
  hintsOf,
} from "./exercise-draft";

export interface Trial {
  /** The inputs that the model answer finished, with its results. */
  cases: Case[];
  /** Any of these keeps the exercise from being set. */
  problems: Finding[];
  warnings: string[];
  /** Null if there are problems. */
  solved: SolvedExercise | null;
}

const BLANK = "___";

export async function tryExercise(runner: Runner, draft: ExerciseDraft): Promise<Trial> {
  const trial: Trial = { cases: [], problems: findingsOf(draft), warnings: [], solved: null };
  if (trial.problems.length) return trial;
  const refuse = (field: Finding["field"], text: string) => ({
    ...trial,
    problems: [{ field, text }],
  });
  const { language, model, skeleton, result } = draft;
  const inputs = callsOf(draft);
  const harness = { function: functionOf(inputs[0] ?? ""), result };
  const run = (source: string) => observe(runner, { language, source, harness, inputs });

  const observed = await run(model);
  if (!Array.isArray(observed)) {
    const { line, text: reason } = observed;
    return refuse(
      "model",
      line
        ? t("The model answer cannot run. Line {line}: {reason}", { line, reason })
        : t("The model answer cannot run. {reason}", { reason }),
    );
  }
  trial.cases = casesOf(inputs, observed);
  const flaw = modelFlawOf(inputs, observed);
  if (flaw) return refuse("model", flaw);

  const again = await run(model);
  const unsteady = judge(trial.cases, Array.isArray(again) ? again : []).input;
  if (unsteady)
    return refuse(
      "model",
      t("The model answer depends on chance: run twice, `{input}` gave two different results.", {
        input: unsteady,
      }),
    );
  // The worker's seed is fixed, so a model answer that draws random numbers repeats itself.
  const line = await firstChanceLine(runner, draft, observed[0]?.program ?? model);
  if (line) {
    const text = t(
      "Line {line} of the model answer uses chance, the clock or a set's order, so a student's right answer could give another result.",
      { line },
    );
    if (result !== "any-order") return refuse("model", text);
    trial.warnings.push(text);
  }

  const started = await run(skeleton);
  const starts = Array.isArray(started) ? started : [];
  const skeletonFlaw = skeletonFlawOf(draft, harness.function, judge(trial.cases, starts).passed);
  if (skeletonFlaw) return refuse("skeleton", skeletonFlaw);

  const isMend = starts.some(({ recursed }) => recursed);
  const exercise: SolvedExercise["exercise"] = {
    name: draft.name,
    title: draft.title.trim(),
    statement: draft.statement.trim(),
    hints: hintsOf(draft),
    kind: skeleton.includes(BLANK) ? "blank" : isMend ? "mend" : "write",
    skeletons: { [language]: skeleton },
    harness,
    cases: trial.cases,
  };
  trial.warnings.push(...weaknessesOf(trial.cases));
  return { ...trial, solved: { exercise, model: { language, source: model } } };
}

const casesOf = (inputs: string[], observed: Observation[]): Case[] =>
  observed.flatMap(({ got }, at) =>
    got === null ? [] : [{ input: inputs[at] ?? "", expected: [got] }],
  );

function modelFlawOf(inputs: string[], observed: Observation[]): string | null {
  const last = observed.at(-1);
  if (last?.got === null) {
    const input = inputs[observed.length - 1] ?? "";
    return t("The model answer fails on `{input}`. {reason}", { input, reason: last.text });
  }
  return observed.some(({ recursed }) => recursed)
    ? null
    : t(
        "The model answer does not recurse on any of these inputs, so it would fail the check itself. Make it recursive, or add a larger input.",
      );
}

function skeletonFlawOf(
  { skeleton, model }: ExerciseDraft,
  name: string,
  passes: boolean,
): string | null {
  if (passes)
    return t(
      "The skeleton already passes, so students would have nothing to do. Take something out of it, or add an input that it gets wrong.",
    );
  if (givesAway(skeleton, model))
    return t("The skeleton has the whole model answer in it, and students get the skeleton.");
  const hasFunction = new RegExp(`(^|[^\\p{L}\\p{N}_])${name}\\s*[(]`, "u").test(skeleton);
  return hasFunction
    ? null
    : t("The inputs call `{name}`, but the skeleton has no such function.", { name });
}

function weaknessesOf(cases: Case[]): string[] {
  if (new Set(cases.map(({ expected }) => expected[0])).size > 1) return [];
  return [
    t(
      "Every input has the same result, so a wrong answer can easily pass. Add inputs, or change what is compared.",
    ),
  ];
}

/** An ordinary run begins with its listing, which marks such lines. 0 if there is none. */
function firstChanceLine(runner: Runner, draft: ExerciseDraft, program: string): Promise<number> {
  const order = orderFor("run", { ...draftOf(program), language: draft.language, endsInput: true });
  const length = draft.model.split("\n").length;
  return new Promise((resolve, reject) =>
    runner.send({
      order: { ...order, maxSteps: 1 },
      hear(message) {
        if (message.type === "begin")
          resolve(message.listing.chance?.find((each) => each <= length) ?? 0);
        if (message.type === "error") resolve(0);
        return message.type === "begin" || message.type === "error";
      },
      fail: (reason) => reject(new RefusalError(reason)),
      cancel: () => reject(new CheckCancelled()),
    }),
  );
}
