/** The call tree. It is loaded when its tab is first chosen. */

import { find, onEach, prefersDark, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Box } from "../../canvas/fit";
import { Surface } from "../../canvas/surface";
import { puzzleOf } from "../../puzzles/puzzle";
import type { Highlight } from "../../session/highlight";
import type { Viewer } from "../../session/viewer";
import { calleesOf, describeCall, endOf, stateOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { exitLabel } from "../../trace/exits";
import { stackAt, titleOf } from "../../trace/frames";
import { type Log, NONE } from "../../trace/log";
import { drawTree } from "./drawing";
import { describeEqualCalls, type EqualCalls, findEqualCalls } from "./equal-calls";
import { LabelledLayout } from "./labelled";
import * as layouts from "./layout";
import { isDriver } from "./program-calls";
import { paintShapes, shapesOf } from "./shapes";
import { canvasMeasure } from "./sizing";
import { TreeZoom } from "./zoom";

/** In CSS pixels: how far from a thin call a click may land. */
const REACH = 2;
const LOWEST_ROW = 5;
const WHEEL_NOTCH = 80;

interface Drawn {
  style: "nodes" | "part" | "icicle";
  boxes: (Box & { call: number })[];
}

export class TreeView {
  private readonly element: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly count: HTMLElement;
  private readonly surface: Surface;
  private readonly zoom = new TreeZoom();
  private readonly labelled = new LabelledLayout(canvasMeasure());
  private layout: Drawn = { style: "nodes", boxes: [] };
  /** Whether a program's tree that is too large for its labels is shown whole, as an icicle. */
  private isOverview = false;
  private chosen: (EqualCalls & { log: Log }) | null = null;
  private nodes: { log: Log; key: string; layout: layouts.TreeLayout | null } | null = null;
  private wheeled = 0;
  private callersAbove = 0;

  constructor(
    private readonly viewer: Viewer,
    within: ParentNode = document,
  ) {
    this.element = find('[data-testid="tree"]', within);
    this.caption = find(".tree-caption", within);
    this.count = find(".tree-count", within);
    const canvas = find<HTMLCanvasElement>("canvas", this.element);
    this.surface = new Surface(canvas, viewer.changed);
    canvas.addEventListener("click", (event) => this.choose(this.callAt(event)));
    canvas.addEventListener(
      "dblclick",
      () => this.chosen && this.rezoom(0, viewer.player.cursor.presentCall),
    );
    canvas.addEventListener("pointermove", (event) => {
      const call = this.callAt(event);
      viewer.ui.point(call === NONE ? null : { call });
    });
    canvas.addEventListener("pointerleave", () => viewer.ui.point(null));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.choose(NONE);
      const call = relativeOf(viewer.player.cursor, viewer.known, event.key);
      if (call === undefined) return;
      event.preventDefault();
      if (call !== NONE) this.choose(call);
    });
    onEach("[data-tree-zoom]", "click", ({ dataset }) => {
      const direction = Number(dataset.treeZoom);
      this.rezoom(direction, direction ? viewer.player.cursor.presentCall : NONE);
    });
  }

  draw(highlight: Highlight): void {
    const context = this.surface.begin();
    if (!context) return;
    const { player, known, state } = this.viewer;
    const { switches, pointed } = state;
    const { cursor } = player;
    const { width, height, rem } = this.surface;
    this.zoom.follow(cursor);
    const foldInstant = switches.fold ?? false;
    const scope = { log: cursor.log, root: this.zoom.root, known, foldInstant, width, height, rem };
    if (this.chosen?.log !== cursor.log) this.chosen = null;
    // A count that the run has outgrown is made again once it rests.
    else if (this.chosen.known !== known && !player.moving) this.light(this.chosen.chosen);
    const isLit = (call: number) => highlight.onCall(call) || this.chosen?.calls.has(call) === true;
    this.callersAbove = 0;
    const isProgram = !puzzleOf(this.viewer.display);
    if (!isProgram || !this.drawLabelled(context, scope, isLit)) {
      const layout = (isProgram ? null : this.asNodes(scope)) ?? this.asIcicle(scope);
      drawTree(context, layout, cursor, isLit);
      this.layout = layout;
    }

    setAttribute(this.element, "data-style", this.layout.style);
    setAttribute(this.element, "data-shown", String(this.layout.boxes.length));
    this.drawCaption(pointed && "call" in pointed ? pointed.call : cursor.presentCall);
  }

  /** Returns false, and draws nothing, if the user has asked for the overview in its place. */
  private drawLabelled(
    context: CanvasRenderingContext2D,
    { log: _, known, ...scope }: layouts.TreeScope,
    isLit: (call: number) => boolean,
  ): boolean {
    const { cursor } = this.viewer.player;
    const tree = this.labelled.at(cursor, scope);
    if (tree.style === "part" && this.isOverview) return false;
    paintShapes(
      context,
      shapesOf(tree, cursor, { known, bottom: scope.height, isDark: prefersDark(), isLit }),
    );
    this.layout = {
      style: tree.style,
      boxes: tree.boxes.filter(({ call }) => call !== NONE && call < known),
    };
    this.callersAbove = tree.callersAbove;
    return true;
  }

  private drawCaption(call: number): void {
    const { known, player } = this.viewer;
    const { cursor } = player;
    const { chosen, callersAbove } = this;
    const hint = known ? t("Click a call to go to it.") : t("The tree grows as calls are made.");
    const isCall = call !== NONE && !isDriver(cursor, call);
    const count = chosen?.known === known ? describeEqualCalls(cursor, chosen) : "";
    const lines = [
      isCall ? captionOf(cursor, call) : hint,
      callersAbove ? t("{count} more above", { count: callersAbove }) : "",
    ];
    setText(this.count, count);
    setText(this.caption, lines.filter(Boolean).join(count ? " · " : "\n"));
    setAttribute(this.caption, "title", this.caption.textContent ?? "");
  }

  /** Goes to a call, and lights those that equal it. NONE puts the lights out. */
  private choose(call: number): void {
    const { player, changed } = this.viewer;
    if (call !== NONE) player.seek(call + 1);
    this.light(call);
    changed();
  }

  private light(call: number): void {
    const { known, player } = this.viewer;
    const { cursor } = player;
    this.chosen =
      call === NONE ? null : { ...findEqualCalls(cursor, call, known), log: cursor.log };
  }

  private asNodes(scope: layouts.TreeScope): layouts.TreeLayout | null {
    const { log, ...rest } = scope;
    const key = JSON.stringify(rest);
    if (this.nodes?.log !== log || this.nodes.key !== key) {
      this.nodes = { log, key, layout: layouts.layOutNodes(scope) };
    }
    return this.nodes.layout;
  }

  /** A stack that is deeper than the panel is drawn from part of the way down. */
  private asIcicle(scope: layouts.TreeScope): layouts.TreeLayout {
    const { log, known } = scope;
    const { stack } = this.viewer.player.cursor;
    const depthUnder = (call: number) =>
      log.profile.deepestIn(Math.max(call, 0), endOf(log, call, known));
    let { root } = scope;
    let above = root === NONE ? 0 : stackAt(log, root).length;
    let levels = depthUnder(root) - above;
    if (levels > scope.height / LOWEST_ROW) {
      levels = Math.floor(scope.height / scope.rem);
      const stride = Math.ceil(levels / 2);
      if ((root === NONE || stack[above] === root) && stack.length - above > levels) {
        above = Math.ceil((stack.length - levels) / stride) * stride;
        root = stack[above] ?? root;
      }
    }
    this.callersAbove = above;
    return layouts.layOutIcicle({ ...scope, root }, levels, stack.slice(above, above + levels + 1));
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.wheeled += event.deltaY;
    if (Math.abs(this.wheeled) < WHEEL_NOTCH) return;
    this.rezoom(-Math.sign(this.wheeled), this.callAt(event));
    this.wheeled = 0;
  }

  /** In towards the call, out, or with 0 straight to it. */
  private rezoom(direction: number, call: number): void {
    const { known, player, changed } = this.viewer;
    const { log } = player.cursor;
    const { style, boxes } = this.layout;
    const deepest = boxes.at(-1)?.call ?? NONE;
    const isProgram = !puzzleOf(this.viewer.display);
    // A program's icicle is the farthest view, and one step in from it has the labels again.
    const wasOverview = isProgram && style === "icicle";
    this.isOverview = direction ? direction < 0 && this.zoom.root === NONE : call === NONE;
    if (direction > 0 && wasOverview) this.zoom.root = NONE;
    else if (direction > 0) this.zoom.zoomIn(log, known, call === NONE ? deepest : call);
    else if (direction < 0) this.zoom.zoomOut(log, known);
    else this.zoom.root = call;
    changed();
  }

  private callAt({ offsetX, offsetY }: MouseEvent): number {
    const within = (margin: number) =>
      this.layout.boxes.find(
        ({ x, y, width, height }) =>
          offsetX >= x - margin &&
          offsetX <= x + width + margin &&
          offsetY >= y - margin &&
          offsetY <= y + height + margin,
      );
    return (within(0) ?? within(REACH))?.call ?? NONE;
  }
}

function captionOf(cursor: Cursor, call: number): string {
  const { log } = cursor;
  const closing = log.returnOf(call);
  const isUnusual = stateOf(cursor, call) === "returned" && log.exit(closing) !== "return";
  const title = isUnusual
    ? `${titleOf(cursor, call)}: ${exitLabel(cursor, closing)}`
    : describeCall(cursor, call);
  return log.resumedFrom(call) === NONE ? title : `${title} (${t("resumed")})`;
}

/** The call that an arrow key leads to. Undefined for any other key. */
function relativeOf({ log, presentCall }: Cursor, known: number, key: string): number | undefined {
  const caller = presentCall === NONE ? NONE : log.owner(presentCall);
  if (key === "ArrowUp") return caller;
  if (key === "ArrowDown") return calleesOf(log, presentCall, known).next().value ?? NONE;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return undefined;
  const siblings = [...calleesOf(log, caller, known)];
  return siblings[siblings.indexOf(presentCall) + (key === "ArrowLeft" ? -1 : 1)] ?? NONE;
}
