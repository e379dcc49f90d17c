/** Mouse, pen and touch on a board. */

import { t } from "../../base/i18n";
import type { Viewport } from "../../canvas/viewport";
import type { Lab } from "../../session/lab";
import type { Viewer } from "../../session/viewer";
import { sameCell } from "../../setup/grid";
import type { Cell } from "../../trace/events";

const PRIMARY = 0;
const MIDDLE = 1;
const SECONDARY = 2;
/** In CSS pixels: a finger that moves less than this has tapped. */
const TAP_SLOP = 10;
const LONG_PRESS_MS = 500;
const WHEEL_DOUBLING = 400;

interface Point {
  x: number;
  y: number;
}

type Gesture =
  { kind: "paint"; last: Cell | null } | { kind: "tap"; from: Point; cell: Cell } | { kind: "pan" };

export class BoardPointer {
  private readonly down = new Map<number, Point>();
  private gesture: Gesture | null = null;
  private longPress: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly view: Viewport,
    private readonly viewer: Viewer,
    /** The viewer again, if it can be edited. */
    private readonly lab: Lab | null,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.lift(event, true));
    canvas.addEventListener("pointercancel", (event) => this.lift(event, false));
    canvas.addEventListener("lostpointercapture", (event) => this.lift(event, false));
    canvas.addEventListener("pointerleave", () => viewer.ui.point(null));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    const keepFromScrolling = (event: Event) => {
      if (this.gesture?.kind === "paint") event.preventDefault();
    };
    canvas.addEventListener("touchstart", keepFromScrolling, { passive: false });
    // A click must not give the board the focus, or the arrow keys would stop stepping.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("contextmenu", (event) => {
      if (lab?.puzzle.secondTool) event.preventDefault();
    });
  }

  private press(event: PointerEvent): void {
    const { lab, viewer, view } = this;
    const point = this.pointOf(event);
    const cell = view.cellAt(point.x, point.y);
    const secondTool = lab?.puzzle.secondTool;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (event.button === SECONDARY && cell && secondTool) viewer.tap(cell, secondTool);
    if (event.button !== PRIMARY && event.button !== MIDDLE) return;

    this.canvas.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, point);
    this.finish();
    const tool = lab?.puzzle.tools[viewer.tool];
    const isTouch = event.pointerType === "touch";
    const wantsPan = view.zoomed && (event.shiftKey || viewer.state.switches.pan);
    if (!cell || wantsPan || this.down.size > 1 || event.button === MIDDLE) {
      this.gesture = { kind: "pan" };
    } else if (
      tool?.drags &&
      (!isTouch || viewer.state.switches.draw || tool.grabs?.(viewer.setup, cell))
    ) {
      this.gesture = { kind: "paint", last: cell };
      lab?.press(cell);
    } else {
      this.gesture = { kind: "tap", from: point, cell };
      if (isTouch && secondTool) {
        this.longPress = setTimeout(() => {
          this.finish();
          viewer.tap(cell, secondTool);
        }, LONG_PRESS_MS);
      }
    }
  }

  private move(event: PointerEvent): void {
    const before = this.down.get(event.pointerId);
    const { gesture, view } = this;
    if (!before || !gesture) {
      const { x, y } = this.pointOf(event);
      const cell = view.cellAt(x, y);
      this.viewer.ui.point(cell && { cell });
      return;
    }
    // The button came up where the page could not see it.
    if (event.buttons === 0) {
      this.lift(event, false);
      return;
    }
    const point = this.pointOf(event);
    this.down.set(event.pointerId, point);
    if (gesture.kind === "paint") {
      const cell = view.cellAt(point.x, point.y);
      if (cell && !sameCell(cell, gesture.last))
        this.lab?.dragOver(walk(gesture.last ?? cell, cell));
      gesture.last = cell;
    } else if (gesture.kind === "pan") {
      this.pan(before, point);
    } else if (distance(gesture.from, point) > TAP_SLOP * devicePixelRatio) {
      const slidWithinCell =
        event.pointerType !== "touch" && sameCell(view.cellAt(point.x, point.y), gesture.cell);
      if (slidWithinCell) return;
      const sideways = Math.abs(point.x - gesture.from.x) > Math.abs(point.y - gesture.from.y);
      if (sideways && !view.zoomed && this.lab?.puzzle.tools[this.viewer.tool]?.drags) {
        this.viewer.ui.showError(
          t("To paint with a finger, turn on Drag, among the tools above the board."),
        );
      }
      this.finish();
      this.gesture = { kind: "pan" };
    }
  }

  private pan(before: Point, point: Point): void {
    const other = [...this.down.values()].find((held) => held !== point);
    if (other) {
      const spread = distance(point, other) / Math.max(1, distance(before, other));
      this.view.zoomBy(spread, (point.x + other.x) / 2, (point.y + other.y) / 2);
    }
    const share = 1 / this.down.size;
    this.view.panBy((before.x - point.x) * share, (before.y - point.y) * share);
    this.viewer.changed();
  }

  private lift(event: PointerEvent, deliberate: boolean): void {
    if (!this.down.delete(event.pointerId) || this.down.size > 0) return;
    const { gesture } = this;
    this.finish();
    if (deliberate && gesture?.kind === "tap") this.viewer.tap(gesture.cell);
  }

  private finish(): void {
    clearTimeout(this.longPress);
    if (this.gesture?.kind === "paint") this.lab?.release();
    this.gesture = null;
  }

  /** The wheel zooms only with Ctrl, or once zoomed, so that it can still scroll the page. */
  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !this.view.zoomed) return;
    event.preventDefault();
    const { x, y } = this.pointOf(event);
    this.view.zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING), x, y);
    this.viewer.changed();
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.canvas.width) / box.width,
      y: ((clientY - box.top) * this.canvas.height) / box.height,
    };
  }
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Every cell on the way, since a quick drag reports only a few. */
function walk(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}
