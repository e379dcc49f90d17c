/** Paints the views of a cursor into any canvas. Load it with `import()`. */

import type { Cursor } from "../../trace/cursor";
import type { Log } from "../../trace/log";
import type { Box } from "./figure";
import { choices } from "./findings";
import { type Layout, layOut, type Survey, survey } from "./layout";
import { paintLayout } from "./paint";

export interface Look {
  isDark?: boolean;
  /** The size of ordinary text, in the canvas's units. */
  rem?: number;
}

const REM = 16;
/** Views are made for widths in steps of this, so that dragging a pane's edge surveys the run seldom. */
const WIDTH_STEP = 20;
const MAX_SURVEYS = 6;
const LARGEST = 1.5;
const CROWDED = 0.82;
const surveys = new WeakMap<Log, Map<string, Survey & { length: number }>>();

function surveyOf(cursor: Cursor, width: number): Survey {
  const { log } = cursor;
  const known = surveys.get(log) ?? new Map<string, Survey & { length: number }>();
  const key = `${width} ${[...choices]}`;
  let result = known.get(key);
  // While a run is still arriving, it is surveyed each time that it has doubled.
  if (
    !result ||
    (log.ending || log.isWaiting ? log.length > result.length : log.length > 2 * result.length)
  ) {
    result = { ...survey(cursor, width, choices), length: log.length };
    if (known.size >= MAX_SURVEYS) known.clear();
    surveys.set(log, known.set(key, result));
  }
  return result;
}

const stepped = (width: number): number =>
  Math.max(200, Math.floor(width / WIDTH_STEP) * WIDTH_STEP);

/** The height that the views would like at a width. It is the same at every step of a run. */
export function dataHeight(cursor: Cursor, width: number, rem = REM): number {
  return Math.ceil((surveyOf(cursor, stepped((width * REM) / rem)).height * rem) / REM);
}

/** The views for a room, and how many of its pixels each of theirs takes. `least` bounds the shrinking. */
export function fit(
  cursor: Cursor,
  { width, height }: Pick<Box, "width" | "height">,
  rem: number,
  least: number,
): Layout & { scale: number } {
  const usual = rem / REM;
  const [plain, wide] = [stepped(width / usual), stepped(width / (CROWDED * usual))];
  const needs = surveyOf(cursor, plain);
  // Views that have to shrink for the height gain width by it. They also shrink to be seen whole,
  // or to show more of a solver's worklist.
  const isCrowded =
    needs.height * usual * CROWDED > height ||
    (!needs.isWhole && (cursor.worklist !== null || surveyOf(cursor, wide).isWhole));
  // Type that is enlarged for a projector gives that up, too, if the views are then whole.
  const unenlarged = stepped(width / CROWDED);
  const givesUpSize =
    usual > 1 &&
    !needs.isWhole &&
    !surveyOf(cursor, wide).isWhole &&
    surveyOf(cursor, unenlarged).isWhole;
  const room = givesUpSize ? unenlarged : isCrowded ? wide : plain;
  const plan = surveyOf(cursor, room);
  const layout = layOut(cursor, room, choices, plan);
  const widest = Math.max(plan.width, layout.width, 1);
  const wanted = Math.min(height / Math.max(plan.height, 1), LARGEST * usual);
  const scale = Math.min(Math.max(wanted, least * usual), width / widest);
  const margin = Math.max(0, (width / scale - widest) / 2);
  return { ...layout, views: layout.views.map((view) => ({ ...view, x: view.x + margin })), scale };
}

/** Paints no background, and nothing outside the rectangle. */
export function paintData(
  context: CanvasRenderingContext2D,
  cursor: Cursor,
  rectangle: Box,
  { isDark = false, rem = REM }: Look = {},
): void {
  const { x, y, width, height } = rectangle;
  const layout = fit(cursor, rectangle, rem, 0);
  const scale = Math.min(layout.scale, height / Math.max(layout.height, 1));
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.translate(x, y);
  context.scale(scale, scale);
  paintLayout(context, layout, isDark, false);
  context.restore();
}
