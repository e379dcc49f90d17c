/** A turtle's picture at any step: its strokes, each with the event that drew it. */

import type { Drawing } from "../../trace/events";
import { type Log, NONE } from "../../trace/log";

export interface Stroke {
  /** The index of its event. */
  index: number;
  shape: "path" | "fill" | "dot" | "text";
  /** x, y, x, y… with y upward. */
  points: readonly number[];
  colour: string;
  /** A path's width, a dot's diameter or a text's size. */
  size: number;
  text?: string;
  align?: CanvasTextAlign;
  outline?: string;
}

export interface Turtle {
  x: number;
  y: number;
  /** Degrees, anticlockwise from east. */
  heading: number;
  visible: boolean;
}

/** What holds from an event until the next of these. */
interface Moment {
  index: number;
  /** The strokes on show: from the first since the last clearing, up to but not including `end`. */
  first: number;
  end: number;
  background: string;
  turtles: Readonly<Record<string, Turtle>>;
  /** The turtle that draws. */
  drawing: string;
}

const AT_HOME: Turtle = { x: 0, y: 0, heading: 0, visible: true };
const BLANK: Moment = {
  index: NONE,
  first: 0,
  end: 0,
  background: "#ffffff",
  turtles: {},
  drawing: "0",
};
const MAX_TURTLES = 50;

export class Picture {
  readonly strokes: Stroke[] = [];
  /** Around all the strokes that the log has, so that the view does not jump as they appear. */
  readonly bounds = { left: -20, right: 20, bottom: -20, top: 20 };
  private readonly moments: Moment[] = [];
  private read = 0;

  constructor(readonly log: Log) {}

  at(step: number): Moment {
    this.catchUp();
    let [low, high] = [0, this.moments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.moments[middle]?.index ?? step) < step) low = middle + 1;
      else high = middle;
    }
    return this.moments[low - 1] ?? BLANK;
  }

  private catchUp(): void {
    const { sideEvents, sideIndexes } = this.log;
    for (; this.read < sideEvents.length; this.read++) {
      const [event, index = NONE] = [sideEvents[this.read], sideIndexes[this.read]];
      if (event?.[0] === "draw") this.moments.push(this.after(event[2], index));
    }
  }

  private after(drawing: Drawing, index: number): Moment {
    const moment = { ...(this.moments.at(-1) ?? BLANK), index };
    const [shape, ...fields] = drawing;
    const place = (changes: Partial<Turtle>) => {
      const { turtles, drawing: name } = moment;
      if (name in turtles || Object.keys(turtles).length < MAX_TURTLES)
        moment.turtles = { ...turtles, [name]: { ...(turtles[name] ?? AT_HOME), ...changes } };
    };
    const stroke = strokeOf(drawing, index);
    if (stroke) {
      moment.end = this.strokes.push(stroke);
      this.include(stroke);
      const [x = 0, y = 0] = stroke.points.slice(-2);
      if (stroke.shape === "path") place({ x, y });
    } else if (shape === "turtle") {
      const [x = 0, y = 0, heading = 0, visible] = fields.slice(1).map(Number);
      moment.drawing = String(fields[0]);
      place({ x, y, heading, visible: Boolean(visible) });
    } else if (shape === "background") moment.background = String(fields[0]);
    else if (shape === "clear") moment.first = moment.end;
    return moment;
  }

  private include({ points, size, text }: Stroke): void {
    const { bounds } = this;
    const margin = text ? size * text.length : size / 2;
    for (let at = 0; at + 1 < points.length; at += 2) {
      const [x = 0, y = 0] = [points[at], points[at + 1]];
      bounds.left = Math.min(bounds.left, x - margin);
      bounds.right = Math.max(bounds.right, x + margin);
      bounds.bottom = Math.min(bounds.bottom, y - size);
      bounds.top = Math.max(bounds.top, y + (text ? 2 * size : size));
    }
  }
}

/** A student's code can forge a drawing, so each field is made into what it should be. */
function strokeOf([shape, ...fields]: Drawing, index: number): Stroke | null {
  const number = (at: number) => Number(fields[at]) || 0;
  const text = (at: number) => String(fields[at]);
  const listed = Array.isArray(fields[0]) ? fields[0] : [];
  const point = [number(0), number(1)];
  switch (shape) {
    case "line": {
      const points = [...point, number(2), number(3)];
      return { index, shape: "path", points, colour: text(4), size: number(5) };
    }
    case "path":
      return { index, shape, points: listed, colour: text(1), size: number(2) };
    case "fill": {
      const outline = fields[2] ? text(2) : undefined;
      return { index, shape, points: listed, colour: text(1), size: 1, outline };
    }
    case "dot":
      return { index, shape, points: point, colour: text(3), size: number(2) };
    case "text": {
      const align = (["center", "right"] as const).find((each) => each === fields[5]) ?? "left";
      return {
        index,
        shape,
        points: point,
        text: text(2),
        colour: text(3),
        size: number(4),
        align,
      };
    }
    default:
      return null;
  }
}

/** The stroke of these that passes nearest to a point, if any comes `within` so much. */
export function strokeNear(strokes: Stroke[], x: number, y: number, within: number): Stroke | null {
  let [nearest, least]: [Stroke | null, number] = [null, within];
  for (const stroke of strokes) {
    const { points } = stroke;
    for (let at = 0; at + 1 < points.length; at += 2) {
      const [ax = 0, ay = 0, bx = ax, by = ay] = points.slice(at, at + 4);
      const [dx, dy] = [bx - ax, by - ay];
      const along = Math.max(
        0,
        Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)),
      );
      const distance = Math.hypot(ax + along * dx - x, ay + along * dy - y);
      if (distance < least) [nearest, least] = [stroke, distance];
    }
  }
  return nearest;
}
