/** Presenter mode goes with the full screen, where the browser allows one. */

import { onEach } from "../../base/dom";
import { INSPECT, type Viewer } from "../../session/viewer";

const STAGE = ["no-board", "no-code", "no-side"];

export function attachPresenter(viewer: Viewer): void {
  let heldTool: string | null = null;
  const setPresenting = (on: boolean) => {
    if (on === viewer.switches.has("presenting")) return;
    viewer.setSwitch("presenting", on);
    if (on && viewer.panel === "choices") viewer.show("stack");
    // The tools are out of sight, so a stray click must not paint over the prepared run.
    if (on) heldTool = viewer.puzzle.tools[viewer.tool]?.drags ? viewer.tool : null;
    if (heldTool) viewer.chooseTool(on ? INSPECT : heldTool);
  };
  const present = (on: boolean) => {
    setPresenting(on);
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  };
  onEach(".presenter-bar [data-switch]", "click", ({ dataset }) => {
    const isEmpty = STAGE.every((name) => viewer.switches.has(name));
    if (isEmpty) viewer.setSwitch(dataset.switch ?? "", false);
  });
  onEach("[data-presents]", "click", ({ dataset }) => present(dataset.presents === "on"));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setPresenting(false);
  });
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]"))
      present(false);
  });
}
