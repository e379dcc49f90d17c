/** Play or Pause, and the speed, as the player has them. */

import { find, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Player } from "../../trace/player";

export class TransportView {
  private readonly play = find('[data-control="toggle"]');
  private readonly playLabel = find("span", this.play);
  private readonly speed = find<HTMLInputElement>("#speed");
  private readonly speedLabel = find("#speed-value");

  draw({ moving, rate, speed }: Player): void {
    setAttribute(this.play, "data-moving", moving);
    setText(this.playLabel, moving ? t("Pause") : t("Play"));
    const pace = Number.isFinite(rate) ? t("{rate}/s", { rate }) : t("max");
    if (this.speed.valueAsNumber !== speed) this.speed.valueAsNumber = speed;
    setAttribute(this.speed, "aria-valuetext", pace);
    setText(this.speedLabel, pace);
  }
}
