/** What the parts of a slide are drawn with. */

import { css } from "../../canvas/palette";

export const WAITING_TINT = 0xe3eefb;
export const SANS = 'system-ui, "Noto Sans", "PingFang SC", "Microsoft YaHei", sans-serif';
const MAX_SQUEEZE = 1.2;

export class SlidePen {
  constructor(readonly context: CanvasRenderingContext2D) {}

  box(colour: number, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = css(colour);
    this.context.fillRect(x, y, width, height);
  }

  text(text: string, font: string, colour: number, x: number, y: number, widest: number): void {
    Object.assign(this.context, { font, fillStyle: css(colour) });
    this.context.fillText(text, x, y, widest);
  }

  /** For a text of any length, which is cut where it would be squeezed past reading. */
  cutText(text: string, font: string, colour: number, x: number, y: number, widest: number): void {
    this.context.font = font;
    const characters = [...text];
    const fitting = Math.floor(
      (characters.length * widest * MAX_SQUEEZE) / this.context.measureText(text).width,
    );
    const shown =
      fitting < characters.length ? `${characters.slice(0, fitting - 1).join("")}…` : text;
    this.text(shown, font, colour, x, y, widest);
  }
}

export function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}
