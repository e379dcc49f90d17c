/** The teacher's card for a question, in each of its phases. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { PollOnShow } from "./poll";
import type { Teacher } from "./teacher";

export function pollCard(teacher: Teacher, shown: PollOnShow): Card {
  const { poll } = shown;
  const card = shown.card();
  const move = (label: string, to: string, look?: Action["look"]): Action => ({
    label,
    look,
    press: () => void teacher.order("advance", { poll: poll.id, to }),
  });
  if (poll.phase === "revealed") return { ...card, actions: [move(t("Go on"), "away", "primary")] };
  const close = move(t("Close"), "away", "quiet");
  const isUnseen =
    poll.phase === "open" && teacher.stats.poll === poll.id && teacher.stats.answered > 0;
  const closeIfAgreed = async () => (await teacher.mayEndVote()) && close.press();
  const drop = isUnseen ? { ...close, press: () => void closeIfAgreed() } : close;
  if (poll.phase === "shown") {
    const again = move(t("Ask again"), "again");
    if (!poll.has_answer) return { ...card, actions: [move(t("Go on"), "away", "primary"), again] };
    const isTyped = shown.question.kind === "typed";
    const reveal = isTyped ? t("Show the right answer") : t("Let the run answer");
    return { ...card, actions: [move(reveal, "revealed", "primary"), again, drop] };
  }
  const { students, answered } = teacher.stats;
  const counts = { answered: teacher.stats.poll === poll.id ? answered : 0, students };
  const text = t("{answered} of {students} have answered.", counts);
  return { ...card, text, actions: [move(t("Show answers"), "shown", "primary"), drop] };
}
