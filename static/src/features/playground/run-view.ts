/** Says how far the runtime has got with the program, and offers the buttons that now apply. */

import { find, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Draft } from "../../trace/draft";
import { isExercise, mainFile } from "./language";
import type { Playground } from "./playground";

export class RunView {
  private readonly loading = find(".loading");
  private readonly progress = find("progress", this.loading);
  private readonly stop = find("[data-stops]");
  private readonly checkExercise = find('[data-checks="exercise"]');
  private readonly checkAny = find('[data-checks="any"]');
  private drawn: Draft | null = null;

  constructor(private readonly playground: Playground) {}

  draw(): void {
    const { runner, draft, isRunning } = this.playground;
    const { share, isBusy } = runner;
    setHidden(this.loading, share === null && !isBusy);
    setText(find("span", this.loading), share === null ? t("Running") : t("Loading the runtime"));
    if (share === null || share === 1) this.progress.removeAttribute("value");
    else setAttribute(this.progress, "value", String(share));
    setHidden(this.stop, !isRunning && !isBusy);
    if (draft === this.drawn) return;
    this.drawn = draft;
    const isSolver = isExercise(mainFile(draft).text);
    setHidden(this.checkExercise, !isSolver);
    setHidden(this.checkAny, isSolver);
  }
}
