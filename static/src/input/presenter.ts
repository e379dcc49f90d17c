/** Presenter mode goes with the full screen, where the browser allows one. */

import { onEach } from "../dom";
import type { Viewer } from "../lab/viewer";

export function attachPresenter(viewer: Viewer): void {
  const present = (on: boolean) => {
    viewer.setSwitch("presenting", on);
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  };
  onEach("[data-presents]", "click", ({ dataset }) => present(dataset.presents === "on"));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) viewer.setSwitch("presenting", false);
  });
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]"))
      present(false);
  });
}
