/** Draws the page's SVG symbols (templates/sprites.html) on a canvas. */

/** What follows `sprite-` in a symbol's id. */
export type Sprite = string;

interface Shape {
  path: Path2D;
  fill: string | null;
  stroke: string | null;
  width: number;
}

const VIEW_BOX = 100;
const loaded = new Map<Sprite, Shape[]>();

function shapesOf(sprite: Sprite): Shape[] {
  const shapes =
    loaded.get(sprite) ??
    Array.from(document.querySelectorAll(`#sprite-${sprite} path`), (element) => ({
      path: new Path2D(element.getAttribute("d") ?? ""),
      fill: element.getAttribute("fill"),
      stroke: element.getAttribute("stroke"),
      width: Number(element.getAttribute("stroke-width")),
    }));
  loaded.set(sprite, shapes);
  return shapes;
}

/** Centred on the context's origin. `colour` stands in for currentColor. */
export function drawSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  size: number,
  colour: string,
): void {
  const paint = (given: string) => (given === "currentColor" ? colour : given);
  context.scale(size / VIEW_BOX, size / VIEW_BOX);
  context.translate(-VIEW_BOX / 2, -VIEW_BOX / 2);
  for (const { path, fill, stroke, width } of shapesOf(sprite)) {
    if (fill && fill !== "none") {
      context.fillStyle = paint(fill);
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = paint(stroke);
      context.lineWidth = width;
      context.stroke(path);
    }
  }
}
