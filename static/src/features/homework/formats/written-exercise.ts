/** An exercise that a teacher wrote, as students get it: it has no place for a model answer. */

import * as v from "valibot";

export const MAX_TITLE_LENGTH = 100;
export const MAX_STATEMENT_LENGTH = 4000;
export const MAX_HINTS = 5;
export const MAX_HINT_LENGTH = 500;
export const MAX_CODE_LENGTH = 10_000;
export const MAX_CASES = 30;
export const MAX_INPUT_LENGTH = 500;
const MAX_RESULT_LENGTH = 2000;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const filled = (longest: number) => v.pipe(text(longest), v.regex(/\S/));

export const EXERCISE_NAME = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));
export const LANGUAGE = v.picklist(["python", "c", "cpp"]);
export const CODE = filled(MAX_CODE_LENGTH);
/** What of a run is compared with the model answer's. */
export const RESULT = v.picklist(["value", "any-order", "printed", "argument"]);

export const WRITTEN_EXERCISE = v.object({
  name: EXERCISE_NAME,
  title: filled(MAX_TITLE_LENGTH),
  statement: filled(MAX_STATEMENT_LENGTH),
  hints: v.pipe(v.array(filled(MAX_HINT_LENGTH)), v.maxLength(MAX_HINTS)),
  kind: v.picklist(["blank", "mend", "write"]),
  skeletons: v.pipe(v.record(LANGUAGE, CODE), v.minEntries(1)),
  harness: v.object({
    function: v.pipe(text(MAX_TITLE_LENGTH), v.regex(/^[\p{L}_][\p{L}\p{N}_]*$/u)),
    result: RESULT,
  }),
  cases: v.pipe(
    v.array(
      v.object({
        input: filled(MAX_INPUT_LENGTH),
        expected: v.pipe(v.array(text(MAX_RESULT_LENGTH)), v.length(1)),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_CASES),
  ),
});

export type WrittenExercise = v.InferOutput<typeof WRITTEN_EXERCISE>;
