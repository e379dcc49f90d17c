/** Moves by meaning, breakpoints, bookmarks and pointing, by mouse and by key. */

import { hook, onEach } from "../dom";
import { type JumpName, jump } from "../lab/jumps";
import type { Viewer } from "../lab/viewer";
import { presentLine } from "../trace/frames";

/** As gdb has them: step, next, finish, continue. With Shift they go backward. */
const LETTERS: Record<string, JumpName> = {
  s: "into",
  n: "over",
  f: "out",
  c: "breakpoint",
  p: "path",
  d: "dead-end",
  m: "bookmark",
};

/** The action for a key, if it is one of the debugger's. */
export function debuggerKey(
  viewer: Viewer,
  { key, shiftKey, altKey }: KeyboardEvent,
): (() => void) | undefined {
  const functionKeys: Record<string, JumpName> = {
    F8: "breakpoint",
    F10: "over",
    F11: shiftKey ? "out" : "into",
  };
  const byFunctionKey = functionKeys[key];
  if (byFunctionKey) return () => jump(viewer, byFunctionKey, altKey ? -1 : 1);
  if (altKey) return undefined;
  const byLetter = LETTERS[key.toLowerCase()];
  if (byLetter) return () => jump(viewer, byLetter, shiftKey ? -1 : 1);
  if (key === "F9") {
    const place = viewer.focus ?? presentLine(viewer.player.cursor);
    return () => place && viewer.toggleBreakpoint(place);
  }
  // A clicker's blank-screen button sends B.
  const adds = key.toLowerCase() === "b" && !viewer.switches.has("presenting");
  return adds ? () => viewer.addBookmark() : undefined;
}

export function attachDebugger(viewer: Viewer): void {
  onEach("[data-jump]", "click", ({ dataset }) =>
    jump(viewer, dataset.jump as JumpName, dataset.direction === "back" ? -1 : 1),
  );
  onEach("[data-adds-bookmark]", "click", () => viewer.addBookmark());
  onEach("[data-clears-breakpoints]", "click", () => viewer.clearBreakpoints());

  const closest = ({ target }: Event, selector: string) =>
    target instanceof Element ? target.closest<HTMLElement>(selector) : null;
  hook("code").addEventListener("click", (event) => {
    const line = closest(event, ".number")?.dataset.breaksAt;
    if (line) viewer.toggleBreakpoint(Number(line));
  });
  document.addEventListener("pointerover", (event) => {
    const { line, call } = closest(event, "[data-line], [data-call]")?.dataset ?? {};
    viewer.point(line ? { line: Number(line) } : call ? { call: Number(call) } : null);
  });
}
