/** The player's buttons and sliders. */

import { find, findAll, hook } from "../dom";
import { type Player, SPEEDS } from "../state/player";

type Control = "restart" | "back" | "toggle" | "step" | "end";

export function attachTransport(player: Player, changed: () => void): void {
  for (const button of findAll("[data-control]")) {
    button.addEventListener("click", () => player[button.dataset.control as Control]());
  }

  const scrubber = hook("timeline") as HTMLInputElement;
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  scrubber.addEventListener("pointerdown", () => {
    scrubber.dataset.held = "true";
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => {
      if (!scrubber.dataset.held) return;
      delete scrubber.dataset.held;
      changed();
    });
  }

  const speed = find<HTMLInputElement>("#speed");
  speed.max = String(SPEEDS.length - 1);
  speed.addEventListener("input", () => player.setSpeed(speed.valueAsNumber));
}
