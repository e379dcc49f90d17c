/** Draws a laid-out call tree. */

import { css, GRID_LINE, INK, inkOn, LIT, NOW, ON_STACK, RETURNED } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import { type CallState, describeCall, resultOf, stateOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import type { Placed, TreeLayout } from "./layout";

const FILLS: Record<CallState, number> = {
  now: NOW,
  waiting: ON_STACK,
  returned: RETURNED,
  "to-come": RETURNED,
};
const TO_COME_OPACITY = 0.4;
const MIN_FONT = 9;
/** The width of a character, in font sizes. */
const CHARACTER = 0.61;

export function drawTree(
  context: CanvasRenderingContext2D,
  { style, boxes }: TreeLayout,
  cursor: Cursor,
  isLit: (call: number) => boolean,
): void {
  const states = new Map(boxes.map((box) => [box, stateOf(cursor, box.call)]));
  const isOpen = (box: Placed) => states.get(box) === "now" || states.get(box) === "waiting";
  const font = Math.floor(Math.min(16, (boxes[0]?.height ?? 0) * 0.86));
  const fade = (box: Placed) => {
    context.globalAlpha = states.get(box) === "to-come" ? TO_COME_OPACITY : 1;
  };
  context.font = `600 ${font}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";

  for (const box of boxes) {
    if (!box.parent) continue;
    fade(box);
    context.strokeStyle = css(isOpen(box) ? ON_STACK : GRID_LINE);
    context.lineWidth = isOpen(box) ? 3 : 1.25;
    context.beginPath();
    context.moveTo(box.parent.x + box.width / 2, box.parent.y + box.height * 0.6);
    context.lineTo(box.x + box.width / 2, box.y + box.height * 0.4);
    context.stroke();
  }
  const gap = style === "icicle" ? 0.7 : 0;
  // Open calls go on top, since in an icicle they may be thinner than they are drawn.
  for (const box of [...boxes.filter((box) => !isOpen(box)), ...boxes.filter(isOpen)]) {
    const { call, x, y, width, height } = box;
    const fill = FILLS[states.get(box) ?? "returned"];
    fade(box);
    context.fillStyle = css(fill);
    context.fillRect(x, y, Math.max(0.5, width - gap), height - gap);
    if (font >= MIN_FONT && width >= 3 * MIN_FONT * CHARACTER) {
      context.fillStyle = css(inkOn(fill));
      const label = labelOf(
        cursor,
        call,
        (width - (style === "icicle" ? 8 : 0)) / (font * CHARACTER),
      );
      context.fillText(
        label,
        x + width / 2,
        y + height / 2 + 0.5,
        width - (style === "icicle" ? 8 : 2),
      );
    }
    if (fill === NOW) outline(context, box, INK);
  }
  context.globalAlpha = 1;
  for (const box of boxes) {
    if (isLit(box.call)) outline(context, box, LIT);
    else if (style === "nodes" && isExit(cursor, box.call)) underline(context, box);
  }
}

/** The fullest label that fits, if a little squeezed. */
function labelOf(cursor: Cursor, call: number, characters: number): string {
  const args = String(cursor.log.args(call));
  const result = resultOf(cursor, call);
  const labels = [
    describeCall(cursor, call),
    args + (result && `→${result}`),
    args + (result && `→${result.charAt(0)}`),
    args + (result && ` ${result.charAt(0)}`),
    args,
    // With no board, the first argument is usually the size of the problem.
    cursor.rows === 0 ? `${args.split(",")[0]},…` : args,
  ];
  return labels.find((label) => label.length <= characters * 1.25) ?? "";
}

function isExit({ log, solutions }: Cursor, call: number): boolean {
  return solutions < 500 && log.solutions.some((at, n) => n < solutions && log.owner(at) === call);
}

function underline(context: CanvasRenderingContext2D, { x, y, width, height }: Placed): void {
  context.fillStyle = css(ON_STACK);
  context.fillRect(x, y + height, width, 3);
}

function outline(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Placed,
  colour: number,
): void {
  context.strokeStyle = css(colour);
  context.lineWidth = colour === LIT ? 3 : 1.5;
  context.strokeRect(x, y, width, height);
}
