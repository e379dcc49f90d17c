/** A canvas that fills its place on the page, drawn in CSS pixels and sharp on any screen. */

import { remInPixels } from "../base/dom";
import { resizeCanvas } from "./cells";

export class Surface {
  width = 0;
  height = 0;
  rem = 16;

  constructor(
    readonly canvas: HTMLCanvasElement,
    resized: () => void,
  ) {
    new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.height = entry?.contentRect.height ?? 0;
      this.rem = remInPixels();
      resized();
    }).observe(canvas);
  }

  /** A cleared context, or null while the canvas is not on show. */
  begin(): CanvasRenderingContext2D | null {
    const context = this.width > 0 && this.height > 0 ? this.canvas.getContext("2d") : null;
    if (!context) return null;
    const ratio = devicePixelRatio;
    resizeCanvas(this.canvas, Math.round(this.width * ratio), Math.round(this.height * ratio));
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    return context;
  }
}
