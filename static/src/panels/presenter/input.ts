/** Presenter mode goes with the full screen, where the browser allows one. */

import { onEach } from "../../base/dom";
import type { Ui } from "../../session/ui";

export function attachPresenter(ui: Ui): void {
  const present = (on: boolean) => {
    ui.setPresenting(on);
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  };
  onEach("[data-presents]", "click", ({ dataset }) => present(dataset.presents === "on"));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) ui.setPresenting(false);
  });
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]"))
      present(false);
  });
}
