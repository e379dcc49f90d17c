/** Paints laid-out views on a canvas. */

import { css, GRID_LINE, INK, NOW, ON_STACK, OPEN, RETURNED } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import {
  type Box,
  type Ink,
  type Mark,
  type Point,
  SMALL,
  TEXT_SIZE,
  TINTS,
  type Tone,
} from "./figure";
import { type Layout, TITLE_HEIGHT, TITLE_SIZE, titleWidth } from "./layout";

type Theme = Record<Ink | "card" | "nowTint" | "waitingTint" | "returnedTint" | "hitTint", string>;

/** As in css/base.css. A line or a word that means "now" is darker than the yellow, to be legible. */
const LIGHT: Theme = {
  text: "#1b212b",
  muted: "#4d5666",
  now: "#9a5b00",
  waiting: "#17549f",
  hit: "#14713d",
  card: "#ffffff",
  nowTint: "#ffeeb5",
  waitingTint: "#d9e8fb",
  returnedTint: "#e4e7ec",
  hitTint: "#c9ecd4",
};
const DARK: Theme = {
  text: "#e8ebf0",
  muted: "#aab3c2",
  now: "#ffc531",
  waiting: "#8fbdf7",
  hit: "#7ad8a0",
  card: "#1c222c",
  nowTint: "#54471a",
  waitingTint: "#1d3557",
  returnedTint: "#3a4453",
  hitTint: "#1d4a31",
};

type Look = [fill: string, edge: string, edgeWidth: number, text: string];

function looksOf(theme: Theme): Record<Tone, Look> {
  return {
    plain: [theme.card, css(GRID_LINE), 1, theme.text],
    faint: [theme.card, css(GRID_LINE), 1, theme.muted],
    now: [css(NOW), theme.text, 2, css(INK)],
    waiting: [css(ON_STACK), css(ON_STACK), 1, css(OPEN)],
    returned: [css(RETURNED), css(GRID_LINE), 1, css(INK)],
    nowTint: [theme.nowTint, theme.now, 1.5, theme.text],
    waitingTint: [theme.waitingTint, theme.waiting, 1, theme.text],
    returnedTint: [theme.returnedTint, css(GRID_LINE), 1, theme.text],
    hit: [theme.hitTint, theme.hit, 2.5, theme.text],
  };
}

interface Brush {
  theme: Theme;
  looks: Record<Tone, Look>;
  /** Of the context's font. Setting a font is slow, and so is asking for it. */
  size: number;
}

export function paintLayout(
  context: CanvasRenderingContext2D,
  { views }: Layout,
  isDark: boolean,
  hasMenus: boolean,
): void {
  const theme = isDark ? DARK : LIGHT;
  const looks = looksOf(theme);
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
  for (const view of views) {
    if (view.kind === "hidden" && !hasMenus) continue;
    const { title, standing, figure, kind } = view;
    const [width, y] = [titleWidth(view) - (hasMenus ? 0 : 14), -TITLE_HEIGHT / 2];
    const tone = kind === "hidden" ? "faint" : TINTS[standing];
    const heading: Mark[] = [
      { form: "box", tone, radius: 9, x: 0, y: y - 9, width, height: 18 },
      {
        form: "text",
        text: title,
        x: 6,
        y,
        size: TITLE_SIZE,
        align: "left",
        on: tone,
        maxWidth: width - 12,
      },
      {
        form: "text",
        text: figure.note,
        x: width + 6,
        y,
        size: SMALL,
        align: "left",
        ink: "muted",
      },
    ];
    const chevron: Point[] = [
      [width - 15, y - 2],
      [width - 11, y + 2],
      [width - 7, y - 2],
    ];
    if (hasMenus) heading.push({ form: "line", points: chevron, ink: "muted" });
    context.save();
    context.translate(view.x, view.y + TITLE_HEIGHT);
    const brush = { theme, looks, size: 0 };
    for (const mark of [...heading, ...figure.marks]) paintMark(context, mark, brush);
    context.restore();
  }
}

function paintMark(context: CanvasRenderingContext2D, mark: Mark, brush: Brush): void {
  const { theme, looks } = brush;
  if (mark.form === "text") {
    const { size = TEXT_SIZE } = mark;
    if (size !== brush.size) context.font = `600 ${size}px ${FONT}`;
    brush.size = size;
    context.textAlign = mark.align ?? "center";
    context.fillStyle = mark.on ? looks[mark.on][3] : theme[mark.ink ?? "text"];
    context.fillText(mark.text, mark.x, mark.y + 1, mark.maxWidth);
  } else if (mark.form === "box") {
    [context.fillStyle, context.strokeStyle, context.lineWidth] = looks[mark.tone];
    context.setLineDash(mark.tone === "faint" ? [3, 3] : []);
    traceBox(context, mark, mark.radius);
    context.fill();
    context.stroke();
  } else {
    const { points, width = 1.5, heads, isCurved, isDashed, ink = "muted" } = mark;
    const [first = [0, 0], second = first] = points;
    const [last = first, before = first] = [...points].reverse();
    context.strokeStyle = context.fillStyle = theme[ink];
    context.lineWidth = width;
    context.setLineDash(isDashed ? [3, 4] : []);
    context.beginPath();
    context.moveTo(...first);
    if (isCurved) context.quadraticCurveTo(...second, ...last);
    else for (const point of points) context.lineTo(...point);
    context.stroke();
    if (heads) paintHead(context, before, last, width);
    if (heads === "both") paintHead(context, second, first, width);
  }
}

/** The oldest browsers have no roundRect. */
function traceBox(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Box,
  radius: number,
): void {
  const [right, bottom, corner] = [
    x + width,
    y + height,
    Math.max(0, Math.min(radius, width / 2, height / 2)),
  ];
  context.beginPath();
  context.moveTo(x + corner, y);
  context.arcTo(right, y, right, bottom, corner);
  context.arcTo(right, bottom, x, bottom, corner);
  context.arcTo(x, bottom, x, y, corner);
  context.arcTo(x, y, right, y, corner);
  context.closePath();
}

function paintHead(
  context: CanvasRenderingContext2D,
  from: Point,
  [x, y]: Point,
  width: number,
): void {
  const angle = Math.atan2(y - from[1], x - from[0]);
  const size = 6 + width;
  const [tipX, tipY] = [x + Math.cos(angle) * width * 0.7, y + Math.sin(angle) * width * 0.7];
  context.beginPath();
  context.moveTo(tipX, tipY);
  for (const turn of [-0.5, 0.5]) {
    context.lineTo(tipX - size * Math.cos(angle + turn), tipY - size * Math.sin(angle + turn));
  }
  context.fill();
}
