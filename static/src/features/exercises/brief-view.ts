/** What an exercise asks: its statement, a few of its cases, and the hints that have been asked for. */

import { find, make, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Answering } from "./answering";
import type { Case, Exercise } from "./exercise";
import { paragraphsOf, withCode } from "./prose";

const MAX_SAMPLES = 4;
const MAX_SAMPLE_LENGTH = 60;

export const kindName = (kind: Exercise["kind"]): string =>
  ({ blank: t("Fill the blank"), mend: t("Mend the bug"), write: t("Write the function") })[kind];

export class BriefView {
  private readonly hints = find(".brief .hints");
  private readonly hintButton = find("[data-hints]");
  /** The hints that the page opened with, which it does not scroll to. */
  private readonly seenBefore: number;

  constructor(private readonly answering: Answering) {
    const { title, kind, statement, cases } = answering.exercise;
    this.seenBefore = answering.progress.hints;
    setText(find("h1"), title);
    setText(find("#brief-title"), title);
    setText(find(".brief .kind"), kindName(kind));
    find(".statement").replaceChildren(...paragraphsOf(statement));
    const samples = cases.filter(isShort).slice(0, MAX_SAMPLES);
    find(".samples tbody").replaceChildren(...samples.map(rowOf));
    setHidden(find(".samples"), samples.length === 0);
  }

  draw(): void {
    const { exercise, progress } = this.answering;
    const count = exercise.hints.length;
    const seen = Math.min(progress.hints, count);
    setHidden(find(".brief .passed-mark"), !progress.passed);
    setHidden(find(".brief .kind"), progress.passed);
    setHidden(this.hintButton, count === 0);
    setAttribute(this.hintButton, "aria-disabled", seen === count);
    setText(this.hintButton, seen === 0 ? t("Hint") : t("Next hint"));
    for (let index = this.hints.children.length; index < seen; index++) {
      const label = make("b", "", t("Hint {number} of {count}", { number: index + 1, count }));
      const hint = make("li", "", label, " ", ...withCode(exercise.hints[index] ?? ""));
      this.hints.append(hint);
      if (index >= this.seenBefore) hint.scrollIntoView({ block: "nearest" });
    }
  }
}

function isShort({ input, expected: [result = ""] }: Case): boolean {
  const isCall = !input.includes("\n") && input.includes("(");
  const fits = input.length + result.length <= MAX_SAMPLE_LENGTH && result.split("\n").length <= 4;
  return isCall && fits && result !== "";
}

const rowOf = ({ input, expected }: Case): HTMLElement =>
  make(
    "tr",
    "",
    ...[input, expected[0] ?? ""].map((text) => make("td", "", make("code", "", text))),
  );
