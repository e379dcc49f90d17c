/** An exercise while it is being written: the form's fields, as they were typed. */

import * as v from "valibot";
import { quoted } from "../../../base/errors";
import { grouped, t } from "../../../base/i18n";
import { randomId } from "../../../base/random-id";
import type { Language } from "../../../trace/draft";
import type { SolvedExercise } from "../formats/exercise-file";
import * as written from "../formats/written-exercise";

export const EXERCISE_DRAFT = v.object({
  name: written.EXERCISE_NAME,
  title: v.string(),
  statement: v.string(),
  language: written.LANGUAGE,
  skeleton: v.string(),
  model: v.string(),
  /** One call a line. */
  inputs: v.string(),
  result: written.RESULT,
  /** One hint a line. */
  hints: v.string(),
});

export type ExerciseDraft = v.InferOutput<typeof EXERCISE_DRAFT>;
export type DraftField = Exclude<keyof ExerciseDraft, "name">;

/** Something wrong with a draft, and the field to mend. */
export interface Finding {
  field: DraftField;
  text: string;
}

/** No built-in exercise's name begins with this. */
const NAME_PREFIX = "own-";
const NAME_DIGITS = 8;
const CALL = /^([\p{L}_][\p{L}\p{N}_]*)\s*[(].*[)]$/u;

const newName = (): string => NAME_PREFIX + randomId().slice(0, NAME_DIGITS);

export function blankDraft(language: Language): ExerciseDraft {
  const texts = { title: "", statement: "", skeleton: "", model: "", inputs: "", hints: "" };
  return { name: newName(), language, result: "value", ...texts };
}

export const isBlank = ({ title, statement, skeleton, model, inputs, hints }: ExerciseDraft) =>
  !(title + statement + skeleton + model + inputs + hints).trim();

export function draftOfSolved({ exercise, model }: SolvedExercise): ExerciseDraft {
  const { name, title, statement, hints, skeletons, harness, cases } = exercise;
  return {
    name: name.startsWith(NAME_PREFIX) ? name : newName(),
    title,
    statement,
    language: model.language,
    skeleton: skeletons[model.language] ?? "",
    model: model.source,
    inputs: cases.map(({ input }) => input).join("\n"),
    result: harness.result,
    hints: hints.join("\n"),
  };
}

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export const hintsOf = ({ hints }: ExerciseDraft): string[] => linesOf(hints);

/** A call may end with C's semicolon, and one that is listed twice counts once. */
export const callsOf = ({ inputs }: ExerciseDraft): string[] => [
  ...new Set(linesOf(inputs).map((line) => line.replace(/\s*;$/, ""))),
];

export const functionOf = (call: string): string => CALL.exec(call)?.[1] ?? "";

/** All that can be found without running anything, in the order of the form. */
export function findingsOf(draft: ExerciseDraft): Finding[] {
  const text = (field: DraftField, limit: number, whenEmpty: string) =>
    draft[field].trim() ? tooLong(field, draft[field], limit) : [{ field, text: whenEmpty }];
  return [
    ...text("title", written.MAX_TITLE_LENGTH, t("Give the exercise a title.")),
    ...text("statement", written.MAX_STATEMENT_LENGTH, t("Say what the function must do.")),
    ...text("skeleton", written.MAX_CODE_LENGTH, t("Write the code that students start from.")),
    ...text("model", written.MAX_CODE_LENGTH, t("Write a model answer.")),
    ...inputFindings(callsOf(draft)),
    ...listFindings("hints", hintsOf(draft), written.MAX_HINTS, written.MAX_HINT_LENGTH),
    ...giveaways(draft),
  ];
}

function tooLong(field: DraftField, text: string, limit: number): Finding[] {
  const words = { text: quoted(text), limit: grouped(limit) };
  return text.length > limit
    ? [{ field, text: t("{text} is longer than {limit} characters.", words) }]
    : [];
}

function listFindings(field: DraftField, lines: string[], limit: number, length: number) {
  const count = lines.length;
  if (count <= limit) return lines.flatMap((line) => tooLong(field, line, length));
  const text =
    field === "hints"
      ? t("There are {count} hints. The most is {limit}.", { count, limit })
      : t("There are {count} inputs. The most is {limit}.", { count, limit });
  return [{ field, text }];
}

function inputFindings(calls: string[]): Finding[] {
  const about = (text: string): Finding[] => [{ field: "inputs", text }];
  if (calls[0] === undefined) return about(t("List the inputs, one call on each line."));
  const name = functionOf(calls[0]);
  const notCall = calls.find((call) => !functionOf(call));
  if (notCall !== undefined)
    return about(
      t("The input {input} is not a call. Write the function's name, then its arguments in ( ).", {
        input: quoted(notCall),
      }),
    );
  const stranger = calls.find((call) => functionOf(call) !== name);
  if (stranger)
    return about(
      t("Every input must call the same function, but {input} does not call `{name}`.", {
        input: quoted(stranger),
        name,
      }),
    );
  return [
    ...tooLong("inputs", name, written.MAX_TITLE_LENGTH),
    ...listFindings("inputs", calls, written.MAX_CASES, written.MAX_INPUT_LENGTH),
  ];
}

/** Whether `text` has the whole model answer, however it is spaced, quoted or commented out. */
export function givesAway(text: string, model: string): boolean {
  const bare = (code: string) => code.replace(/[\s`#/]/g, "");
  return bare(model) !== "" && bare(text).includes(bare(model));
}

function giveaways(draft: ExerciseDraft): Finding[] {
  const text = t("The statement or a hint has the whole model answer, and students get those.");
  const field = (["statement", "hints"] as const).find((each) =>
    givesAway(draft[each], draft.model),
  );
  return field ? [{ field, text }] : [];
}
