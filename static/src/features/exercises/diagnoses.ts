/** The mistakes that a check can name. */

import { t } from "../../base/i18n";
import type { Observation } from "../playground/messages";

export { DIAGNOSES } from "../playground/messages";
export type Diagnosis = Observation["diagnosis"];

/** Short enough for a heading or a table's cell. */
export function diagnosisName(diagnosis: Diagnosis): string {
  return {
    "no-base-case": t("Never reaches a base case"),
    "no-progress": t("Calls itself with the same arguments"),
    "result-dropped": t("Drops the recursive call's result"),
    "not-undone": t("Does not undo a choice"),
    "not-recursive": t("Does not use recursion"),
    "wrong-answer": t("Gives a wrong answer"),
    error: t("Stops with an error"),
  }[diagnosis];
}
