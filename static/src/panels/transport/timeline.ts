/** The scrubber, drawn as the depth of the stack over time. A slider lies unseen on top of it. */

import { find, hook, setAttribute } from "../../base/dom";
import { css, INK, LIT, NOW, ON_STACK, OPEN, RETURNED } from "../../canvas/palette";
import { Surface } from "../../canvas/surface";
import type { Viewer } from "../../session/viewer";
import type { Exit } from "../../trace/events";
import { EXIT_MARKS } from "../../trace/exits";

const MIN_OPEN_SCALE = 1250;
/** In CSS pixels: the band for flags along the top, and how near a click must be to take one. */
const FLAG_BAND = 10;
const SNAP = 5;
const PATH_FLAG = 0xe8502a;

export class TimelineView {
  private readonly slider = find<HTMLInputElement>("input", hook("timeline"));
  private readonly surface: Surface;
  /** The steps that have a flag drawn. */
  private flagged: number[] = [];
  private held = false;
  private justPressed = false;

  constructor(private readonly viewer: Viewer) {
    const { slider } = this;
    this.surface = new Surface(find("canvas", hook("timeline")), viewer.changed);
    slider.addEventListener("input", () => viewer.player.seek(this.chosenStep()));
    slider.addEventListener("pointerdown", () => {
      this.held = this.justPressed = true;
    });
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, () => {
        if (this.held) viewer.changed();
        this.held = this.justPressed = false;
      });
    }
  }

  draw(): void {
    const { slider, surface, viewer } = this;
    const { log, step } = viewer.player.cursor;
    const limit = viewer.terms.hidesAhead ? step : viewer.terms.limit;
    // Rescaling under the user's finger would pull the run away from it.
    if (!this.held) {
      setAttribute(slider, "max", String(log.ending ? log.length : openScale(log.length)));
      slider.valueAsNumber = step;
    }
    const context = surface.begin();
    if (!context) return;
    const { width, height } = surface;
    const scale = Number(slider.max) / width;
    const { profile } = viewer.player.cursor.worklist ?? log;
    const tall = (height - FLAG_BAND - 2) / Math.max(profile.deepest, 4);
    const [played, ahead] = [new Path2D(), new Path2D()];
    for (let x = 0; x < Math.min(width, Math.min(log.length, limit) / scale); x++) {
      const depth = profile.deepestIn(Math.floor(x * scale), Math.ceil((x + 1) * scale));
      (x * scale < step ? played : ahead).rect(x, height, 1, -2 - depth * tall);
    }
    context.fillStyle = css(ON_STACK);
    context.fill(played);
    context.fillStyle = css(RETURNED);
    context.fill(ahead);

    this.flagged = [];
    context.fillStyle = css(PATH_FLAG);
    for (const solution of thinned(log.solutions, viewer.known, 12 * scale)) {
      this.flag(context, solution + 1, scale, [
        0,
        0,
        7,
        3.5,
        1.2,
        7,
        1.2,
        FLAG_BAND + 2,
        0,
        FLAG_BAND + 2,
      ]);
    }
    for (const closing of thinned(log.unusualExits, viewer.known, 12 * scale)) {
      this.markExit(context, closing + 1, scale, log.exit(closing));
    }
    context.fillStyle = css(LIT);
    for (const { step: at } of viewer.marks.bookmarks) {
      this.flag(context, at, scale, [
        -4,
        0,
        4,
        0,
        4,
        FLAG_BAND + 2,
        0,
        FLAG_BAND - 2,
        -4,
        FLAG_BAND + 2,
      ]);
    }

    const x = Math.max(3, Math.min(step / scale, width - 3));
    context.fillStyle = css(INK);
    context.fillRect(x - 3, FLAG_BAND - 2, 6, height);
    context.fillStyle = css(NOW);
    context.fillRect(x - 1.5, FLAG_BAND - 0.5, 3, height - FLAG_BAND - 1);
  }

  private flag(
    context: CanvasRenderingContext2D,
    step: number,
    scale: number,
    corners: number[],
  ): void {
    this.flagged.push(step);
    context.beginPath();
    for (let at = 0; at < corners.length; at += 2) {
      context.lineTo(step / scale + (corners[at] ?? 0), corners[at + 1] ?? 0);
    }
    context.fill();
  }

  private markExit(
    context: CanvasRenderingContext2D,
    step: number,
    scale: number,
    exit: Exit,
  ): void {
    const { symbol, colour } = EXIT_MARKS[exit];
    const [x, radius] = [step / scale, FLAG_BAND / 2 + 1];
    this.flagged.push(step);
    context.fillStyle = css(colour);
    context.beginPath();
    context.arc(x, radius, radius, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = css(OPEN);
    Object.assign(context, {
      font: "bold 9px sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(symbol, x, radius + 0.5);
  }

  /** A press that lands near a flag means the flag; a drag means just where it is. */
  private chosenStep(): number {
    const step = this.slider.valueAsNumber;
    const margin = this.justPressed ? (SNAP * Number(this.slider.max)) / this.surface.width : 0;
    this.justPressed = false;
    const near = this.flagged.filter((flag) => Math.abs(flag - step) <= margin);
    return near.sort((a, b) => Math.abs(a - step) - Math.abs(b - step))[0] ?? step;
  }
}

/** A run's length is not known until it ends, so the scale doubles to stay ahead of it. */
function openScale(loaded: number): number {
  let scale = MIN_OPEN_SCALE;
  while (scale < loaded * 1.02) scale *= 2;
  return scale;
}

function* thinned(indexes: readonly number[], end: number, gap: number): Generator<number> {
  let last = Number.NEGATIVE_INFINITY;
  for (const index of indexes) {
    if (index >= end) return;
    if (index - last < gap) continue;
    last = index;
    yield index;
  }
}
