/** Moves by meaning, breakpoints and bookmarks, by mouse and by key. */

import { onEach } from "../../base/dom";
import { type JumpName, jump } from "../../session/jumps";
import type { Viewer } from "../../session/viewer";
import { presentLine } from "../../trace/frames";

/** As gdb has them: step, next, finish, continue. With Shift they go backward. */
const LETTERS: Record<string, JumpName> = {
  s: "into",
  n: "over",
  f: "out",
  c: "breakpoint",
  p: "path",
  d: "dead-end",
  i: "prompt",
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
    const place =
      viewer.state.cellFocus ?? (viewer.state.lineFocus || presentLine(viewer.player.cursor));
    return () => place && viewer.toggleBreakpoint(place);
  }
  // A clicker's blank-screen button sends B.
  const adds = key.toLowerCase() === "b" && !viewer.state.presenting;
  return adds ? () => viewer.addBookmark() : undefined;
}

export function attachDebugger(viewer: Viewer): void {
  onEach("[data-jump]", "click", ({ dataset }) =>
    jump(viewer, dataset.jump as JumpName, dataset.direction === "back" ? -1 : 1),
  );
  onEach("[data-adds-bookmark]", "click", () => viewer.addBookmark());
  onEach("[data-clears-breakpoints]", "click", (button) => {
    // The menu would cover the message with its Undo.
    button.closest("details")?.removeAttribute("open");
    viewer.removeBreakpoints();
  });
}
