/** Play or Pause, the scrubber and the speed, as the player has them. */

import { find, hook, setAttribute, setText } from "../dom";
import type { Player } from "../state/player";
import { t } from "../words";

const SHORTEST_OPEN_SCALE = 1250;

export class TransportView {
  private readonly play = find('[data-control="toggle"]');
  private readonly playLabel = find("span", this.play);
  private readonly scrubber = hook("timeline") as HTMLInputElement;
  private readonly speed = find<HTMLInputElement>("#speed");
  private readonly speedLabel = find("#speed-value");

  draw({ cursor, moving, rate, speed }: Player): void {
    setAttribute(this.play, "data-moving", moving);
    setText(this.playLabel, moving ? t("Pause") : t("Play"));

    const { scrubber } = this;
    const { length, ending } = cursor.log;
    // Rescaling under the user's finger would pull the thumb away from it.
    if (!scrubber.dataset.held) {
      setAttribute(scrubber, "max", String(ending ? length : openScale(length)));
      scrubber.valueAsNumber = cursor.step;
    }
    const share = (steps: number) => `${Math.min(100, (100 * steps) / Number(scrubber.max))}%`;
    scrubber.style.setProperty("--played", share(cursor.step));
    scrubber.style.setProperty("--loaded", share(length));

    const pace = Number.isFinite(rate) ? t("{rate}/s", { rate }) : t("max");
    this.speed.valueAsNumber = speed;
    setAttribute(this.speed, "aria-valuetext", pace);
    setText(this.speedLabel, pace);
  }
}

/** A run's length is not known until it ends, so the scale doubles to stay ahead of it. */
function openScale(loaded: number): number {
  let scale = SHORTEST_OPEN_SCALE;
  while (scale < loaded * 1.02) scale *= 2;
  return scale;
}
