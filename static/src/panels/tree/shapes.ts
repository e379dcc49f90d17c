/** A labelled tree at one step, as plain shapes, which a canvas and an SVG file both show. */

import {
  css,
  GRID_LINE,
  INK,
  inkOn,
  LABEL,
  LIT,
  NOW,
  ON_STACK,
  OPEN,
  RETURNED,
} from "../../canvas/palette";
import { stateOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { EXIT_MARKS } from "../../trace/exits";
import { NONE } from "../../trace/log";
import { type LabelledTree, MARGIN, SMALLEST_FONT } from "./labelled";
import type { PlacedNode } from "./rows";
import { LINE, PADDING, partHeight, SANS } from "./sizing";

export type Shape =
  | { path: string; fill?: string; stroke?: string; width?: number; dash?: number[] }
  /** `y` is the baseline. */
  | { text: string; x: number; y: number; size: number; fill: string; anchor: "start" | "middle" };

export interface TreeLook {
  /** How many of the log's events may be told of. */
  known: number;
  /** Where the key ends. */
  bottom: number;
  isDark?: boolean;
  isLit?(call: number): boolean;
}

const THEMES = { light: { paper: OPEN, muted: LABEL }, dark: { paper: 0x1c222c, muted: 0xaab3c2 } };
const FILLS = { now: NOW, waiting: ON_STACK, returned: RETURNED };
const RADIUS = 4;
/** From the top of a line to its baseline, in font sizes. */
const BASELINE = 0.93;

export function shapesOf(tree: LabelledTree, cursor: Cursor, look: TreeLook): Shape[] {
  const { muted } = THEMES[look.isDark ? "dark" : "light"];
  const boxes = tree.boxes.filter(({ first }) => first < look.known);
  const key = tree.key.map((text, line): Shape => {
    const y = look.bottom - (tree.key.length - line - BASELINE / LINE) * LINE * SMALLEST_FONT - 1;
    return { text, x: MARGIN, y, size: SMALLEST_FONT, fill: css(muted), anchor: "start" };
  });
  return [
    ...boxes.flatMap((box) => edgeOf(tree, box, cursor)),
    ...boxes.flatMap((box) => nodeOf(tree, box, cursor, look)),
    ...(boxes.length ? key : []),
  ];
}

const stateOfBox = ({ call }: PlacedNode, cursor: Cursor) =>
  call === NONE ? "to-come" : stateOf(cursor, call);

/** A resumed generator's edge is dashed. */
function edgeOf({ font, isSideways }: LabelledTree, box: PlacedNode, cursor: Cursor): Shape[] {
  const { parent, call, x, y, width, title } = box;
  if (!parent) return [];
  const state = stateOfBox(box, cursor);
  const isOpen = state === "now" || state === "waiting";
  const head = partHeight(parent.title, font);
  const middle = parent.x + parent.width / 2;
  const path = isSideways
    ? curve(parent.x + parent.width, parent.y + head / 2, x, y + partHeight(title, font) / 2)
    : `M${point(middle, parent.y + head)}V${round(parent.y + parent.height)}L${point(x + width / 2, y)}`;
  const dash = call !== NONE && cursor.log.resumedFrom(call) !== NONE ? [4, 3] : undefined;
  const stroke = css(isOpen ? ON_STACK : state === "to-come" ? RETURNED : GRID_LINE);
  return [{ path, stroke, width: isOpen ? 3 : 1.25, dash }];
}

function nodeOf(
  { font, calls }: LabelledTree,
  box: PlacedNode,
  cursor: Cursor,
  look: TreeLook,
): Shape[] {
  const { call, x, y, width, title, result } = box;
  const { paper, muted } = THEMES[look.isDark ? "dark" : "light"];
  const state = stateOfBox(box, cursor);
  const head = partHeight(title, font);
  const hasFailed = cursor.atEnd && call !== NONE && call === calls.failedCall;
  const hasResult = (state === "returned" || hasFailed) && result.length > 0;
  const height = hasResult ? box.height : head;
  const lines = (texts: string[], top: number, ink: number) =>
    texts.map((text, line): Shape => {
      const baseline = top + font * (PADDING.down + BASELINE + line * LINE);
      return { text, x: x + width / 2, y: baseline, size: font, fill: css(ink), anchor: "middle" };
    });
  const outline = rounded(x, y, width, height);
  const shapes: Shape[] = [];
  if (state === "to-come") {
    shapes.push({
      path: outline,
      fill: css(paper),
      stroke: css(GRID_LINE),
      width: 1,
      dash: [2, 2],
    });
    shapes.push(...lines(title, y, muted));
  } else {
    const closing = cursor.log.returnOf(call);
    const exit = hasFailed ? "raise" : hasResult ? cursor.log.exit(closing) : "return";
    const [ground, ink] = exit === "return" ? [OPEN, INK] : [EXIT_MARKS[exit].colour, OPEN];
    if (hasResult)
      shapes.push({ path: outline, fill: css(ground), stroke: css(GRID_LINE), width: 1 });
    const fill = FILLS[state];
    const edge = state === "now" ? { stroke: css(INK), width: 2 } : {};
    shapes.push({
      path: rounded(x, y, width, head, hasResult ? 0 : RADIUS),
      fill: css(fill),
      ...edge,
    });
    shapes.push(...lines(title, y, inkOn(fill)), ...lines(hasResult ? result : [], y + head, ink));
  }
  if (call === NONE) return shapes;
  if (look.isLit?.(call)) shapes.push({ path: outline, stroke: css(LIT), width: 3 });
  // Three dots stand for callees that are left out.
  if (!box.children.length && (calls.under(call)[0] ?? look.known) < look.known) {
    const path = `M${point(x + width / 2 - 7.5, y + height + 4.5)}h15`;
    shapes.push({ path, stroke: css(muted), width: 3, dash: [3, 3] });
  }
  return shapes;
}

const round = (value: number) => Math.round(value * 10) / 10;
const point = (x: number, y: number) => `${round(x)} ${round(y)}`;
const curve = (x1: number, y1: number, x2: number, y2: number) =>
  `M${point(x1, y1)}C${point((x1 + x2) / 2, y1)} ${point((x1 + x2) / 2, y2)} ${point(x2, y2)}`;

/** `low` is the radius of the two lower corners. */
function rounded(x: number, y: number, width: number, height: number, low = RADIUS): string {
  const [right, bottom] = [x + width, y + height];
  return [
    `M${point(x, y + RADIUS)}Q${point(x, y)} ${point(x + RADIUS, y)}`,
    `L${point(right - RADIUS, y)}Q${point(right, y)} ${point(right, y + RADIUS)}`,
    `L${point(right, bottom - low)}Q${point(right, bottom)} ${point(right - low, bottom)}`,
    `L${point(x + low, bottom)}Q${point(x, bottom)} ${point(x, bottom - low)}Z`,
  ].join("");
}

export function paintShapes(context: CanvasRenderingContext2D, shapes: Shape[]): void {
  context.save();
  context.textBaseline = "alphabetic";
  let size = 0;
  for (const shape of shapes) {
    if (shape.fill) context.fillStyle = shape.fill;
    if ("text" in shape) {
      // Setting a font is slow, even to the same one.
      if (shape.size !== size) context.font = `${shape.size}px ${SANS}`;
      size = shape.size;
      context.textAlign = shape.anchor === "middle" ? "center" : "left";
      context.fillText(shape.text, shape.x, shape.y);
      continue;
    }
    const path = new Path2D(shape.path);
    if (shape.fill) context.fill(path);
    if (!shape.stroke) continue;
    Object.assign(context, { strokeStyle: shape.stroke, lineWidth: shape.width });
    context.setLineDash(shape.dash ?? []);
    context.stroke(path);
  }
  context.restore();
}
