/** Pointing at lines and frames, and choosing them: for a breakpoint, or as an answer. */

import { hook } from "../base/dom";
import type { Pointed } from "../session/highlight";
import type { Viewer } from "../session/viewer";
import { isBare, presentLine, sourceLine } from "../trace/frames";

const closest = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

function placeOf(event: Event): Pointed | null {
  const { line, call } = closest(event, "[data-line], [data-call]")?.dataset ?? {};
  return line ? { line: Number(line) } : call ? { call: Number(call) } : null;
}

export function attachPlaces(viewer: Viewer): void {
  document.addEventListener("pointerover", (event) => viewer.ui.point(placeOf(event)));
  for (const panel of [hook("code"), hook("stack")]) {
    panel.addEventListener("click", (event) => {
      const [place, gutter] = [placeOf(event), closest(event, ".number")];
      if (viewer.terms.picker && place) viewer.terms.picker(place);
      else if (gutter) viewer.toggleBreakpoint(Number(gutter.dataset.breaksAt));
    });
  }
  // A click that answers must not also put the caret in an editor.
  const keepCaretOut = (event: Event) => {
    if (!viewer.terms.picker || !closest(event, ".cm-line[data-line]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  hook("code").addEventListener("mousedown", keepCaretOut, true);
  // An editor has keys of its own.
  if (hook("code").matches(".code")) attachLineKeys(hook("code"), viewer);
}

function attachLineKeys(code: HTMLElement, viewer: Viewer): void {
  const moveTo = (line: number) => viewer.ui.focusLine(line);
  const firstLine = () => presentLine(viewer.player.cursor) || 1;
  code.addEventListener("focus", () => code.matches(":focus-visible") && moveTo(firstLine()));
  code.addEventListener("blur", () => moveTo(0));
  code.addEventListener("keydown", (event) => {
    const { cursor } = viewer.player;
    const line = viewer.state.lineFocus || firstLine();
    const shift = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (shift) {
      moveTo([1, 2, 3].map((n) => line + n * shift).find((n) => sourceLine(cursor, n)) ?? line);
    } else if (event.key !== "Enter") return;
    else if (viewer.terms.picker) viewer.terms.picker({ line });
    else viewer.toggleBreakpoint(isBare(sourceLine(cursor, line)) ? line + 1 : line);
    event.preventDefault();
  });
}
