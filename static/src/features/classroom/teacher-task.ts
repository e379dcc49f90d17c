/** The teacher's card for a task, while it runs and after it has ended. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import { inLanguage } from "./state";
import type { Teacher } from "./teacher";

export function taskCard(teacher: Teacher, language: string, showBoards: () => void): Card | null {
  const { state, stats } = teacher;
  const { task } = state;
  if (!task) return null;
  const { students } = stats;
  const { handed_in = 0, passed = 0, unchecked = 0 } = stats.task === task.id ? stats : {};
  const text = [
    t("{handed_in} of {students} have handed in. Right: {passed}.", {
      handed_in,
      students,
      passed,
    }),
    unchecked > 0 && t("Still being checked: {count}.", { count: unchecked }),
    !state.free && !task.ended && t("Students are following you. Set free lets them go on."),
  ];
  const move = (label: string, to: string, look?: Action["look"]): Action => ({
    label,
    look,
    press: () => void teacher.order("advance-task", { task: task.id, to }),
  });
  const moves = task.ended
    ? [move(t("Reopen"), "open"), move(t("Close"), "away", "quiet")]
    : [move(t("End the task"), "ended")];
  return {
    title: task.ended ? t("The task has ended.") : t("Task"),
    lead: [task.text, inLanguage(task.goal, language)].filter(Boolean).join(" · "),
    text: text.filter(Boolean).join(" "),
    actions: [{ label: t("See the boards"), look: "primary", press: showBoards }, ...moves],
  };
}
