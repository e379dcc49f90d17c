/** Paints a turtle's drawing at a step, on the page or on a slide. */

import { css, INK, LIT, NOW, ON_STACK } from "../../canvas/palette";
import type { Highlight } from "../../session/highlight";
import type { Cursor } from "../../trace/cursor";
import { Picture, type Stroke, strokeNear, type Turtle } from "./picture";

/** The room to fill, from the context's origin. `ratio` is the pixels to one of its units. */
export interface Sheet {
  width: number;
  height: number;
  ratio: number;
}

/** In CSS pixels. */
const MARGIN = 14;
const HALO = 7;
const POINTING_DISTANCE = 12;
const MAX_SCALE = 4;

export class TurtlePainter {
  /** The strokes so far, kept so that a step forward draws only its own. */
  private readonly paper = document.createElement("canvas");
  private painted = { look: "", end: 0 };
  private picture: Picture | null = null;
  /** From the turtle's coordinates to the canvas's. */
  private transform = new DOMMatrix();

  /** Returns how many strokes are on show. */
  draw(
    context: CanvasRenderingContext2D,
    cursor: Cursor,
    sheet: Sheet,
    highlight: Highlight,
  ): number {
    if (this.picture?.log !== cursor.log) {
      this.picture = new Picture(cursor.log);
      this.painted.look = "";
    }
    const { first, end, background, turtles } = this.picture.at(cursor.step);
    const { width, height } = sheet;
    this.fit(this.picture, sheet);
    this.paint(this.picture, first, end, sheet);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    const strokes = this.picture.strokes.slice(first, end);
    this.drawHalos(context, strokes, cursor, highlight);
    context.drawImage(this.paper, 0, 0, width, height);
    for (const turtle of Object.values(turtles))
      if (turtle.visible) this.drawTurtle(context, turtle);
    return strokes.length;
  }

  strokeAt({ offsetX, offsetY }: MouseEvent, step: number): Stroke | null {
    if (!this.picture) return null;
    const { first, end } = this.picture.at(step);
    const { x, y } = this.transform.inverse().transformPoint({ x: offsetX, y: offsetY });
    const strokes = this.picture.strokes.slice(first, end);
    return strokeNear(strokes, x, y, POINTING_DISTANCE / this.transform.a);
  }

  private fit({ bounds: { left, right, bottom, top } }: Picture, { width, height }: Sheet): void {
    const room = [(width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (top - bottom)];
    const scale = Math.min(MAX_SCALE, ...room);
    const [x, y] = [width - scale * (left + right), height + scale * (top + bottom)];
    this.transform = new DOMMatrix([scale, 0, 0, -scale, x / 2, y / 2]);
  }

  private paint({ strokes }: Picture, first: number, end: number, sheet: Sheet): void {
    const { paper, painted } = this;
    const { ratio } = sheet;
    const [width, height] = [Math.round(sheet.width * ratio), Math.round(sheet.height * ratio)];
    const look = `${width} ${height} ${this.transform} ${first}`;
    const isAfresh = look !== painted.look || end < painted.end;
    // Setting its size clears a canvas.
    if (isAfresh) Object.assign(paper, { width, height });
    const context = paper.getContext("2d");
    if (!context) return;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    for (const stroke of strokes.slice(isAfresh ? first : painted.end, end))
      this.drawStroke(context, stroke);
    this.painted = { look, end };
  }

  /** Yellow behind the present call's strokes, and blue behind those of the calls that wait. */
  private drawHalos(
    context: CanvasRenderingContext2D,
    strokes: Stroke[],
    { log, stack, presentCall }: Cursor,
    highlight: Highlight,
  ): void {
    // The first frame is the program itself, whose strokes are no recursion's.
    const waiting = new Set(stack.slice(1));
    for (const stroke of strokes) {
      const call = log.owner(stroke.index);
      const isLit = highlight.onCall(call);
      if (!isLit && !waiting.has(call)) continue;
      const colour = css(isLit ? LIT : call === presentCall ? NOW : ON_STACK);
      context.globalAlpha = colour === css(NOW) ? 1 : 0.4;
      const halo = HALO * (call === presentCall ? 1.5 : 1);
      const size = stroke.size + halo / this.transform.a;
      if (stroke.shape !== "text")
        this.drawStroke(context, {
          ...stroke,
          shape: stroke.shape === "dot" ? "dot" : "path",
          colour,
          size,
        });
    }
    context.globalAlpha = 1;
  }

  private drawStroke(context: CanvasRenderingContext2D, stroke: Stroke): void {
    const { shape, points, colour, outline } = stroke;
    const { a: scale, e: x0, f: y0 } = this.transform;
    const size = Math.max(1, stroke.size * scale);
    const [x, y] = [x0 + scale * (points[0] ?? 0), y0 - scale * (points[1] ?? 0)];
    Object.assign(context, { fillStyle: colour, lineCap: "round", lineJoin: "round" });
    if (shape === "text") {
      Object.assign(context, { font: `${size}pt sans-serif`, textAlign: stroke.align });
      context.textBaseline = "bottom";
      context.fillText(stroke.text ?? "", x, y);
      return;
    }
    context.beginPath();
    if (shape === "dot") context.arc(x, y, size / 2, 0, 2 * Math.PI);
    else {
      for (let at = 0; at + 1 < points.length; at += 2)
        context.lineTo(x0 + scale * (points[at] ?? 0), y0 - scale * (points[at + 1] ?? 0));
    }
    if (shape !== "path") context.fill("evenodd");
    if (shape !== "path" && !outline) return;
    Object.assign(context, { strokeStyle: outline ?? colour, lineWidth: size });
    context.stroke();
  }

  private drawTurtle(context: CanvasRenderingContext2D, { x, y, heading }: Turtle): void {
    const at = this.transform.transformPoint({ x, y });
    context.save();
    context.translate(at.x, at.y);
    context.rotate((-heading * Math.PI) / 180);
    const arrow = new Path2D("M3 0L-11 -7L-7 0L-11 7Z");
    Object.assign(context, { fillStyle: css(NOW), strokeStyle: css(INK), lineWidth: 1.5 });
    context.fill(arrow);
    context.stroke(arrow);
    context.restore();
  }
}
