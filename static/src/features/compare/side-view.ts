/** One of the two runs on the compare page: its board, its present line, and its numbers. */

import {
  find,
  findAll,
  prefersStillness,
  setAttribute,
  setHidden,
  setSentence,
  setText,
} from "../../base/dom";
import { Glide } from "../../canvas/glide";
import { Pane } from "../../canvas/pane";
import { countersOf, narration } from "../../session/status";
import { presentCell, presentLine, shiftOf, sourceLine } from "../../trace/frames";
import type { Side } from "./comparison";

const GLIDE_MS = 150;

export class SideView {
  private readonly pane: Pane;
  private readonly glide = new Glide();

  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
  ) {
    this.pane = new Pane(find(".pane", element), changed);
  }

  draw({ puzzle, scene, setup, cursor }: Side, time: number, moving: boolean): void {
    const { element, pane, glide } = this;
    const now = presentCell(cursor);
    const enteredBy = now && shiftOf(cursor.log, cursor.presentCall);
    glide.aim(now, enteredBy, time, prefersStillness() ? 0 : GLIDE_MS);
    for (const painting of puzzle.paintings(scene)) {
      pane.fit(cursor.rows, cursor.cols, painting);
      pane.draw(painting, {
        now,
        runner: glide.runner(time),
        focus: null,
        lit: [],
        breakpoints: [],
        notes: [],
      });
    }
    const line = presentLine(cursor);
    setText(find(".present-line", element), line ? `${line}  ${sourceLine(cursor, line)}` : "");
    const sentence = find(".narration", element);
    setAttribute(sentence, "aria-live", moving ? "off" : "polite");
    setSentence(sentence, narration(puzzle, scene));
    const numbers = countersOf(cursor, puzzle);
    for (const counter of findAll("[data-counter]", element)) {
      const name = counter.dataset.counter ?? "";
      setText(counter, numbers[name] ?? 0);
      setHidden(counter.parentElement ?? counter, !(name in numbers));
    }
    for (const select of findAll<HTMLSelectElement>("select", element)) {
      const name = select.dataset.option;
      const value = name ? (setup.options[name] ?? "") : setup.solver;
      if (select.value !== value) select.value = value;
    }
    if (glide.isMoving(time)) this.changed();
  }
}
