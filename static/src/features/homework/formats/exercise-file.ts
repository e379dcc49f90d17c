/** A teacher's exercise with its model answer. It is for teachers, and `recursion-lab check`. */

import * as v from "valibot";
import { t } from "../../../base/i18n";
import { type FileFormat, jsonFile, readJsonFile } from "./json-file";
import { CODE, LANGUAGE, WRITTEN_EXERCISE } from "./written-exercise";

export const SOLVED_EXERCISE = v.pipe(
  v.object({ exercise: WRITTEN_EXERCISE, model: v.object({ language: LANGUAGE, source: CODE }) }),
  v.forward(
    v.check(({ exercise, model }) => Object.keys(exercise.skeletons).join() === model.language),
    ["exercise", "skeletons"],
  ),
);

/** An exercise, and the model answer that gave its expected results. */
export type SolvedExercise = v.InferOutput<typeof SOLVED_EXERCISE>;

const FORMAT: FileFormat<SolvedExercise> = {
  name: "recursion-lab-exercise",
  version: 1,
  extension: "exercise.json",
  maxBytes: 512 * 1024,
  content: SOLVED_EXERCISE,
  wrongFile: (file, found) =>
    found === "recursion-lab-assignment"
      ? t(
          "{file} is an assignment for students. It has no model answers, so it cannot be edited.",
          {
            file,
          },
        )
      : t("{file} is not an exercise file, or is cut short.", { file }),
};

export const exerciseFile = (solved: SolvedExercise): File =>
  jsonFile(FORMAT, solved.exercise.title, solved);

export const readExerciseFile = (file: File): Promise<SolvedExercise> => readJsonFile(FORMAT, file);
