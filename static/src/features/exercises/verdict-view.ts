/** The result of Check: the mistake by name, and the smallest input that shows it. It brings in the player's panels while there is a run. */

import { find, hook, make, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Answering } from "./answering";
import { diagnosisName } from "./diagnoses";
import type { Verdict } from "./exercise";
import { withCode } from "./prose";

const MAX_SHOWN_LENGTH = 2000;

export interface NextPage {
  href: string;
  title: string;
}

export class VerdictView {
  private readonly card = find(".result-card");
  private readonly words = hook("verdict");
  private readonly next = find<HTMLAnchorElement>("[data-next]");
  /** The verdict or the refusal on show. */
  private drawn: Verdict | string | null = null;
  private hadRun = false;

  constructor(
    private readonly answering: Answering,
    private readonly nextPage?: NextPage,
  ) {
    if (!nextPage) return;
    this.next.href = nextPage.href;
    setText(find("span", this.next), nextPage.title);
  }

  draw(): void {
    const { checked, refusal, isChecking, isVerdictCurrent, playground } = this.answering;
    const verdict = checked?.verdict;
    const state = verdict ? (verdict.passed ? "passed" : "failed") : refusal ? "failed" : "none";
    const isStale = Boolean(verdict) && !isVerdictCurrent;
    setAttribute(this.card, "data-state", isChecking ? "checking" : state);
    setAttribute(this.card, "data-stale", isStale);
    setHidden(find(".stale-note", this.card), !isStale);
    const { log, atEnd } = playground.player.cursor;
    const hasRun = log.length > 0;
    const back = find("[data-shows-moment]");
    setHidden(back, isStale || !verdict?.moment || verdict.passed);
    setAttribute(back, "aria-disabled", this.answering.isAtMoment);
    setHidden(this.next, !this.nextPage || !verdict?.passed);
    this.drawWaiting(playground.runner.share);
    const shown = verdict ?? refusal;
    const isNew = shown !== this.drawn;
    if (isNew) this.words.replaceChildren(...this.partsOf(shown));
    setAttribute(document.body, "data-has-run", hasRun);
    // The player's message on why the run stopped would only repeat the verdict, over the tree.
    setHidden(find(".status"), atEnd && Boolean(log.ending?.error) && !playground.state.info);
    // On a phone the result is below the code, and the run's narration below that.
    if ((isNew && shown && !isStale) || (hasRun && !this.hadRun))
      this.card.scrollIntoView({ block: "nearest" });
    [this.drawn, this.hadRun] = [shown, hasRun];
  }

  private drawWaiting(share: number | null): void {
    const waiting = find(".checking", this.card);
    const progress = find("progress", waiting);
    setHidden(waiting, !this.answering.isChecking);
    setText(find("span", waiting), share === null ? t("Checking") : t("Loading the runtime"));
    if (share === null || share === 1) progress.removeAttribute("value");
    else setAttribute(progress, "value", String(share));
  }

  private partsOf(shown: Verdict | string | null): HTMLElement[] {
    if (shown === null) return [];
    if (typeof shown === "string")
      return [make("h2", "", t("Your code was not checked")), make("p", "", shown)];
    const { diagnosis, text, line } = shown;
    if (!diagnosis) {
      const count = this.answering.exercise.cases.length;
      const praise = t("Your function is right on every input tried: {count} of {count}.", {
        count,
      });
      return [make("h2", "", t("Passed")), make("p", "", praise)];
    }
    const reason =
      line && diagnosis === "error" ? t("Line {line}: {reason}", { line, reason: text }) : text;
    const parts = [make("h2", "", diagnosisName(diagnosis)), make("p", "", ...withCode(reason))];
    if (shown.input === null) return parts;
    // A grid comes on one line, as "../.* click=0,0".
    const isGrid = this.answering.exercise.harness.result === "grid";
    const input = isGrid ? shown.input.replace(/[/ ]/g, "\n") : shown.input;
    return [...parts, caseOf({ ...shown, input })];
  }
}

function caseOf({ input, expected, got }: Verdict): HTMLElement {
  const entry = (look: string, label: string, text: string | null) => {
    const value = text
      ? make(
          "code",
          "",
          text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text,
        )
      : make("i", "", text === null ? t("It did not finish") : t("Nothing"));
    return make("div", look, make("dt", "", label), make("dd", "", value));
  };
  const list = make(
    "dl",
    "failing-case",
    entry("", t("Smallest input that fails"), input),
    entry("expected", t("Expected"), expected),
    entry("got", t("Got"), got),
  );
  // A long result scrolls, and the keyboard must reach it.
  list.tabIndex = 0;
  return list;
}
