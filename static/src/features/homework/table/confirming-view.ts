/** The button that starts and stops confirming, and its progress. */

import { find, hook, setHidden, setText } from "../../../base/dom";
import { grouped, joinSentences, t } from "../../../base/i18n";
import type { Confirming } from "./confirming";

export class ConfirmingView {
  private readonly button = find("[data-confirms]");
  private readonly strip = find(".confirming");
  private readonly progress = find<HTMLProgressElement>("progress", this.strip);

  constructor(private readonly confirming: Confirming) {
    this.button.addEventListener("click", () => {
      if (confirming.state === "running") confirming.stop();
      else void confirming.start();
    });
  }

  draw(reported: number): void {
    const { state, confirmed, failed } = this.confirming;
    const [isRunning, done] = [state === "running", confirmed + failed];
    const label = t("Confirm the passes ({count})", { count: grouped(reported) });
    setText(this.button, isRunning ? t("Stop confirming") : label);
    setHidden(this.button, !isRunning && reported === 0);
    setHidden(this.strip, state === "idle");
    setHidden(this.progress, !isRunning);
    Object.assign(this.progress, { max: Math.max(1, done + reported), value: done });
    const lead = isRunning
      ? t("Running the passes again: {done} of {total}.", { done, total: done + reported })
      : state === "stopped" && t("Stopped. The verdicts so far are kept.");
    const outcome = t("Confirmed: {confirmed}. Failed when run again: {failed}.", {
      confirmed,
      failed,
    });
    setText(hook("confirming"), joinSentences([lead, (done > 0 || !lead) && outcome]));
  }
}
