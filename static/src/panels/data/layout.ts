/** Places the views in the panel. Each has the room that it comes to need, so that the others stay still. */

import type { Cursor } from "../../trace/cursor";
import { opens } from "../../trace/log";
import { GAP_TEXT, SMALL, widthOf } from "./figure";
import { momentAt } from "./moment";
import { type Choices, type View, viewsAt } from "./views";

export interface PlacedView extends View {
  x: number;
  y: number;
}

export interface Layout {
  views: PlacedView[];
  width: number;
  height: number;
}

type Size = [width: number, height: number];

/** What some steps, spread over a run, show of the room that it needs. */
export interface Survey {
  sizes: Map<string, Size>;
  /** Whether no view leaves out items for want of width. */
  isWhole: boolean;
  width: number;
  height: number;
}

export const PADDING = 10;
export const TITLE_HEIGHT = 20;
export const TITLE_SIZE = 14;
const GAP: Size = [22, 8];
const SAMPLES = 20;
/** A short run is read at more of its steps, since that costs little. */
const SHORT_RUN = 1500;

export const titleWidth = ({ title }: View): number => widthOf(title, TITLE_SIZE) + 26;

function sizeOf(view: View): Size {
  const { figure } = view;
  const heading = titleWidth(view) + widthOf(figure.note, SMALL) + 6;
  return [Math.max(heading, figure.width), TITLE_HEIGHT + figure.height];
}

/** From left to right, and then down, as words are. */
function flow(views: View[], width: number, sizes: Survey["sizes"]): Layout {
  let [x, y, right, bottom] = [PADDING, PADDING - 3, 0, 0];
  const placed = views.map((view) => {
    const [own, kept = own] = [sizeOf(view), sizes.get(view.key)];
    const [wide, high] = [Math.max(own[0], kept[0]), Math.max(own[1], kept[1])];
    if (x > PADDING && x + wide > width - PADDING) [x, y] = [PADDING, bottom + GAP[1]];
    const place = { ...view, x, y };
    right = Math.max(right, x + wide);
    x += wide + GAP[0];
    bottom = Math.max(bottom, y + high);
    return place;
  });
  return { views: placed, width: right + PADDING, height: bottom + PADDING - 3 };
}

export function survey(cursor: Cursor, width: number, choices: Choices): Survey {
  const { log } = cursor;
  const count = log.length < SHORT_RUN ? 4 * SAMPLES : SAMPLES;
  const steps = new Set<number>();
  for (let sample = 1; sample <= count; sample++) {
    let step = Math.ceil((sample * log.length) / (count + 0.01));
    // Every other sample moves on to a call, where the stack is at its deepest.
    for (let ahead = 0; sample % 2 && ahead < 16 && step < log.length; ahead++, step++) {
      if (opens(log.kind(step - 1))) break;
    }
    steps.add(step);
  }
  const moments = [...steps].map((step) =>
    viewsAt(momentAt(cursor, step), width - 2 * PADDING, choices),
  );
  const sizes = new Map<string, Size>();
  for (const view of moments.flat()) {
    const [own, kept = own] = [sizeOf(view), sizes.get(view.key)];
    sizes.set(view.key, [Math.max(own[0], kept[0]), Math.max(own[1], kept[1])]);
  }
  const layouts = moments.map((views) => flow(views, width, sizes));
  const greatest = (side: "width" | "height") =>
    Math.max(0, ...layouts.map((layout) => layout[side]));
  const isWhole = !moments
    .flat()
    .some(({ figure }) =>
      figure.marks.some((mark) => mark.form === "text" && mark.text === GAP_TEXT),
    );
  return { sizes, isWhole, width: greatest("width"), height: greatest("height") };
}

export function layOut(cursor: Cursor, width: number, choices: Choices, { sizes }: Survey): Layout {
  return flow(viewsAt(momentAt(cursor), width - 2 * PADDING, choices), width, sizes);
}
