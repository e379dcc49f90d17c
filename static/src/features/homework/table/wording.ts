/** How the table words a result. */

import { t } from "../../../base/i18n";
import { type Diagnosis, diagnosisName } from "../../exercises/diagnoses";
import { isPass, type Result } from "./sheet";

export const markSign = (result: Result): string => (isPass(result) ? "✓" : "✗");

export const triesText = (count: number): string =>
  count === 1 ? t("1 try") : t("{count} tries", { count });

export function markName({ state, diagnosis }: Result): string {
  if (state === "confirmed") return t("Passed, and confirmed");
  if (state === "reported") return t("Reported as a pass, and not yet confirmed");
  const mistake = diagnosisName(diagnosis ?? "wrong-answer");
  return state === "failed"
    ? mistake
    : t("{mistake}. A pass that was reported failed when it was run again.", { mistake });
}

export function shortMarkName({ state, diagnosis }: Result): string {
  if (state === "confirmed") return t("Confirmed");
  return state === "reported" ? t("Reported") : shortDiagnosis(diagnosis ?? "wrong-answer");
}

function shortDiagnosis(diagnosis: Diagnosis): string {
  return {
    "no-base-case": t("No base case"),
    "no-progress": t("No progress"),
    "result-dropped": t("Result dropped"),
    "not-undone": t("Not undone"),
    "not-recursive": t("Not recursive"),
    "wrong-answer": t("Wrong answer"),
    error: t("Error"),
  }[diagnosis];
}
