/** The buttons, the slider and the keys that move both runs. */

import { find, hook } from "../../base/dom";
import { belongsToTarget, playerKeys, releaseFocusAfterPointing } from "../../panels/keys";
import { attachTransport } from "../../panels/transport/input";
import type { Player } from "../../trace/player";

export function attachSharedControls(player: Player): void {
  const slider = find<HTMLInputElement>("input", hook("timeline"));
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented) return;
    const isFree = key.trim().length !== 1 && !event.altKey && !belongsToTarget(event.target, key);
    const action = isFree && playerKeys(player)[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  releaseFocusAfterPointing();
  attachTransport(player);
}
