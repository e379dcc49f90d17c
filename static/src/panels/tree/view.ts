/** The call tree. It is loaded when its tab is first chosen. */

import { find, hook, onEach, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { Surface } from "../../canvas/surface";
import type { Highlight } from "../../session/highlight";
import type { Viewer } from "../../session/viewer";
import { calleesOf, describeCall, endOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { stackAt } from "../../trace/frames";
import { type Log, NONE } from "../../trace/log";
import { drawTree } from "./drawing";
import * as layouts from "./layout";
import { TreeZoom } from "./zoom";

/** In CSS pixels: how far from a thin call a click may land. */
const REACH = 2;
const LOWEST_ROW = 5;
const WHEEL_NOTCH = 80;

export class TreeView {
  private readonly element = hook("tree");
  private readonly caption = find(".tree-caption");
  private readonly surface: Surface;
  private readonly zoom = new TreeZoom();
  private layout: layouts.TreeLayout = { style: "nodes", boxes: [] };
  private nodes: { log: Log; key: string; layout: layouts.TreeLayout | null } | null = null;
  private wheeled = 0;
  private callersAbove = 0;

  constructor(private readonly viewer: Viewer) {
    const canvas = find<HTMLCanvasElement>("canvas", this.element);
    this.surface = new Surface(canvas, viewer.changed);
    const onCall = (use: (call: number) => void) => (event: MouseEvent) => {
      const call = this.callAt(event);
      if (call !== NONE) use(call);
    };
    canvas.addEventListener(
      "click",
      onCall((call) => viewer.player.seek(call + 1)),
    );
    canvas.addEventListener(
      "dblclick",
      onCall((call) => this.rezoom(0, call)),
    );
    canvas.addEventListener("pointermove", (event) => {
      const call = this.callAt(event);
      viewer.ui.point(call === NONE ? null : { call });
    });
    canvas.addEventListener("pointerleave", () => viewer.ui.point(null));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => {
      const call = relativeOf(viewer.player.cursor, viewer.known, event.key);
      if (call === undefined) return;
      event.preventDefault();
      if (call !== NONE) viewer.player.seek(call + 1);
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
    this.callersAbove = 0;
    this.layout = this.asNodes(scope) ?? this.asIcicle(scope);
    drawTree(context, this.layout, cursor, highlight.onCall);

    setAttribute(this.element, "data-style", this.layout.style);
    setAttribute(this.element, "data-shown", String(this.layout.boxes.length));
    const call = pointed && "call" in pointed ? pointed.call : cursor.presentCall;
    const hint = known ? t("Click a call to go to it.") : t("The tree grows as calls are made.");
    const above = this.callersAbove
      ? `\n${t("{count} more above", { count: this.callersAbove })}`
      : "";
    setText(this.caption, (call === NONE ? hint : describeCall(cursor, call)) + above);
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
    const deepest = this.layout.boxes.at(-1)?.call ?? NONE;
    if (direction > 0) this.zoom.zoomIn(log, known, call === NONE ? deepest : call);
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

/** The call that an arrow key leads to. Undefined for any other key. */
function relativeOf({ log, presentCall }: Cursor, known: number, key: string): number | undefined {
  const caller = presentCall === NONE ? NONE : log.owner(presentCall);
  if (key === "ArrowUp") return caller;
  if (key === "ArrowDown") return calleesOf(log, presentCall, known).next().value ?? NONE;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return undefined;
  const siblings = [...calleesOf(log, caller, known)];
  return siblings[siblings.indexOf(presentCall) + (key === "ArrowLeft" ? -1 : 1)] ?? NONE;
}
