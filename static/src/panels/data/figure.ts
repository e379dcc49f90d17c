/** A view as plain shapes, in pixels at a rem of 16. Making one needs no canvas. */

import type { Standing } from "./moment";

/** How a box is filled. A tint is the lighter form, for what a call holds and does not stand on. */
export type Tone =
  | "plain"
  | "faint"
  | "now"
  | "waiting"
  | "returned"
  | "nowTint"
  | "waitingTint"
  | "returnedTint"
  | "hit";
export type Ink = "text" | "muted" | "now" | "waiting" | "hit";
export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size?: number;
  ink?: Ink;
  /** The tone of the box that it is written on, which decides its colour. */
  on?: Tone;
  align?: "left" | "center" | "right";
  maxWidth?: number;
}

export interface LineStyle {
  ink?: Ink;
  width?: number;
  isDashed?: boolean;
  /** With three points, the second is the control point of a curve. */
  isCurved?: boolean;
  heads?: "end" | "both";
}

export type Mark =
  | ({ form: "box"; tone: Tone; radius: number } & Box)
  | ({ form: "text"; text: string; x: number; y: number } & TextStyle)
  | ({ form: "line"; points: Point[] } & LineStyle);

export const TEXT_SIZE = 15;
export const SMALL = 12;
export const CELL_HEIGHT = 26;
export const GAP_TEXT = "…";

export const TINTS: Record<Standing, Tone> = {
  now: "nowTint",
  waiting: "waitingTint",
  returned: "returnedTint",
  global: "plain",
};
export const INKS: Record<Standing, Ink> = {
  now: "now",
  waiting: "waiting",
  returned: "muted",
  global: "text",
};

/** In the monospace font. Chinese characters are square. */
export function widthOf(text: string, size = TEXT_SIZE): number {
  let width = 0;
  for (const character of text) width += character > "\u2e7f" ? 1 : 0.61;
  return width * size;
}

export function cut(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** Of cells that all have room for their texts. */
export const cellWidthFor = (texts: string[], least = 30, size = TEXT_SIZE): number =>
  Math.ceil(Math.max(least, ...texts.map((text) => widthOf(text, size) + 10)));

export class Figure {
  readonly marks: Mark[] = [];
  /** What it shows, in sentences for a screen reader. */
  readonly sentences: string[] = [];
  /** A few words beside the title. */
  note = "";
  width = 0;
  height = 0;

  box(box: Box, tone: Tone, radius = 3): void {
    this.marks.push({ form: "box", tone, radius, ...box });
    this.extendTo(box.x + box.width, box.y + box.height);
  }

  /** `y` is the middle of the line of text. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { size = TEXT_SIZE, align = "center", maxWidth = Number.POSITIVE_INFINITY } = style;
    const width = Math.min(widthOf(text, size), maxWidth);
    const before = { left: 0, center: width / 2, right: width }[align];
    const inside = Math.max(x, before);
    this.marks.push({ form: "text", text, x: inside, y, ...style });
    this.extendTo(inside - before + width, y + size / 2);
  }

  small(text: string, x: number, y: number, style: TextStyle = {}): void {
    this.text(text, x, y, { size: SMALL, ink: "muted", ...style });
  }

  line(points: Point[], style: LineStyle = {}): void {
    this.marks.push({ form: "line", points, ...style });
    const [first, control, last] = points;
    // A curve goes only halfway to its control point.
    if (style.isCurved && first && control && last) {
      const middle = (axis: 0 | 1) => (first[axis] + 2 * control[axis] + last[axis]) / 4;
      this.extendTo(middle(0), middle(1));
    } else for (const [x, y] of points) this.extendTo(x, y);
  }

  cell(box: Box, text: string, tone: Tone, radius = 3, size = TEXT_SIZE): void {
    const { x, y, width, height } = box;
    this.box(box, tone, radius);
    this.text(text, x + width / 2, y + height / 2, { on: tone, size, maxWidth: width - 4 });
  }

  /** A small label on a pill, which begins at `x`. */
  pill(text: string, x: number, y: number, tone: Tone): void {
    this.cell({ x, y: y - 8, width: pillWidth(text), height: 16 }, text, tone, 8, SMALL);
  }

  extendTo(x: number, y: number): void {
    this.width = Math.max(this.width, x);
    this.height = Math.max(this.height, y);
  }
}

export const pillWidth = (text: string): number => widthOf(text, SMALL) + 8;
