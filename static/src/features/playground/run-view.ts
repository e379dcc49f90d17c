/** Says how far the runtime has got with the program. */

import { find, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Playground } from "./playground";

export class RunView {
  private readonly loading = find(".loading");
  private readonly progress = find("progress", this.loading);

  constructor(private readonly playground: Playground) {}

  draw(): void {
    const { runner } = this.playground;
    const { share, isBusy } = runner;
    setHidden(this.loading, share === null && !isBusy);
    setText(find("span", this.loading), share === null ? t("Running") : t("Loading the runtime"));
    if (share === null || share === 1) this.progress.removeAttribute("value");
    else setAttribute(this.progress, "value", String(share));
  }
}
