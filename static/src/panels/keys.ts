/** The keyboard: playing from anywhere on the page, and editing on the board. */

import { find, storage } from "../base/dom";
import type { Viewport } from "../canvas/viewport";
import type { Lab } from "../session/lab";
import type { Viewer } from "../session/viewer";
import type { Cell } from "../trace/events";
import type { Player } from "../trace/player";
import { debuggerKey } from "./transport/jump-input";

const ARROWS: Record<string, Cell> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};
const ZOOM_STEP = 2;

const SHORTCUTS_KEY = "recursion-lab-shortcuts.1";

export function playerKeys(player: Player): Record<string, () => void> {
  return {
    " ": () => player.toggle(),
    arrowright: () => player.step(),
    arrowleft: () => player.back(),
    pagedown: () => player.step(),
    pageup: () => player.back(),
    home: () => player.restart(),
    end: () => player.end(),
    "+": () => player.setSpeed(player.speed + 1),
    "=": () => player.setSpeed(player.speed + 1),
    "-": () => player.setSpeed(player.speed - 1),
  };
}

/** Speech input types letters, so those that act alone can be turned off. */
function rememberedShortcuts(): () => boolean {
  const box = find<HTMLInputElement>("#shortcuts");
  const kept = storage("localStorage");
  box.checked = kept?.getItem(SHORTCUTS_KEY) !== "off";
  box.addEventListener("change", () => kept?.setItem(SHORTCUTS_KEY, box.checked ? "on" : "off"));
  return () => box.checked;
}

export function attachPageKeys(viewer: Viewer, lab: Lab | null): void {
  const { player } = viewer;
  const plain: Record<string, () => void> = {
    ...playerKeys(player),
    l: () => viewer.ui.toggleSwitch("lines"),
    a: () => viewer.ui.toggleSwitch("array"),
    h: () => viewer.ui.toggleSwitch("heat"),
    "?": () => find<HTMLDialogElement>("#keys").showModal(),
  };
  const hasShortcuts = rememberedShortcuts();
  releaseFocusAfterPointing();
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || belongsToTarget(event.target, key)) return;
    const isCharacter = key.trim().length === 1 && !event.ctrlKey && !event.metaKey;
    if (isCharacter && !hasShortcuts()) return;
    const history: Record<string, () => void> = {
      z: () => (event.shiftKey ? lab?.redo() : lab?.undo()),
      y: () => lab?.redo(),
    };
    const usual = event.altKey ? undefined : plain[key];
    const action =
      event.ctrlKey || event.metaKey ? history[key] : (usual ?? debuggerKey(viewer, event));
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** A control that was clicked would keep the focus, and take Space and the arrows for itself. */
export function releaseFocusAfterPointing(): void {
  let pointing = false;
  const note = ({ type }: Event) => {
    pointing = type === "pointerdown";
  };
  const release = (selector: string) => () => {
    const focused = document.activeElement;
    if (pointing && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  document.addEventListener("pointerdown", note, true);
  document.addEventListener("keydown", note, true);
  document.addEventListener(
    "click",
    release("main :is(button, summary, [type=checkbox], [type=range])"),
  );
  document.addEventListener("change", release("select, [type=checkbox]"));
}

export function belongsToTarget(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (
    target.closest(
      "dialog, select, textarea, [contenteditable], input:not([type=range], [type=checkbox])",
    )
  )
    return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  return target.matches("#speed") && (key in ARROWS || key === "home" || key === "end");
}

export function attachBoardKeys(
  canvas: HTMLCanvasElement,
  view: Viewport,
  viewer: Viewer,
  lab: Lab | null,
): void {
  let last: Cell = [0, 0];
  const moveTo = ([row, col]: Cell): Cell => {
    const { rows, cols } = viewer.player.cursor;
    last = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    viewer.ui.focusCell(last);
    return last;
  };
  canvas.addEventListener("focus", () => moveTo(last));
  canvas.addEventListener("blur", () => viewer.ui.focusCell(null));
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const cell = moveTo(last);
    const [shift, tool] = [ARROWS[key], !viewer.recorded && lab?.puzzle.toolKeys[key]];
    if (shift) moveTo([cell[0] + shift[0], cell[1] + shift[1]]);
    else if (key === "enter" || key === " ") viewer.tap(cell);
    else if (tool) viewer.tap(cell, tool);
    else if (key === "escape") canvas.blur();
    else if (key === "]" || key === "[") {
      view.zoomBy(key === "]" ? ZOOM_STEP : 1 / ZOOM_STEP);
      view.bringIntoView(cell);
    } else return;
    event.preventDefault();
  });
}
