/** The player's buttons, and its speed. */

import { find, onEach } from "../../base/dom";
import { SPEEDS } from "../../trace/pace";
import type { Player } from "../../trace/player";

type Control = "restart" | "back" | "toggle" | "step" | "end";

export function attachTransport(player: Player): void {
  onEach("[data-control]", "click", ({ dataset }) => player[dataset.control as Control]());
  const speed = find<HTMLInputElement>("#speed");
  speed.max = String(SPEEDS.length - 1);
  speed.addEventListener("input", () => player.setSpeed(speed.valueAsNumber));
}
