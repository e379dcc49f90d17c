/** The boards on a slide, drawn pixel for pixel at its scale. */

import { drawCells, resizeCanvas } from "../../canvas/cells";
import { type Box, fitBoard } from "../../canvas/fit";
import { heated } from "../../canvas/heat";
import { INK } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import { drawSurround } from "../../canvas/surround";
import { Viewport } from "../../canvas/viewport";
import type { Display, Scene } from "../../puzzles/display";
import { presentCell, shiftOf } from "../../trace/frames";
import { contextOf, type SlidePen } from "./slide-pen";

export class SlideBoards {
  private readonly scratch = contextOf(1, 1);
  private readonly view = new Viewport();

  constructor(
    private readonly pen: SlidePen,
    private readonly scale: number,
  ) {}

  draw(display: Display, scene: Scene, box: Box): void {
    const { scratch, scale, view } = this;
    const { context } = this.pen;
    const { cursor, switches } = scene;
    const paintings = display.paintings(scene);
    const now = presentCell(cursor);
    const runner = now && {
      at: now,
      heading: Math.atan2(...(shiftOf(cursor.log, cursor.presentCall) ?? [0, 1])),
    };
    const room = {
      width: box.width * scale,
      height: (box.height * scale) / paintings.length,
      rem: 18 * scale,
    };
    context.resetTransform();
    for (const [index, plain] of paintings.entries()) {
      const painting = switches.heat && index === 0 ? heated(plain, cursor) : plain;
      const { gutter, surround, cells, captionY } = fitBoard(
        view,
        painting.size ?? cursor,
        painting,
        room,
      );
      const [left, top] = [
        Math.round(box.x * scale),
        Math.round(box.y * scale + index * room.height),
      ];
      resizeCanvas(scratch.canvas, surround.width, surround.height);
      drawSurround(scratch, view, gutter, painting, now, false);
      context.drawImage(scratch.canvas, left + surround.x, top + surround.y);
      resizeCanvas(scratch.canvas, cells.width, cells.height);
      drawCells(scratch, view, scale, painting, runner);
      this.pen.box(INK, left + cells.x - 1, top + cells.y - 1, cells.width + 2, cells.height + 2);
      context.drawImage(scratch.canvas, left + cells.x, top + cells.y);
      const font = `700 ${room.rem}px ${FONT}`;
      this.pen.text(
        painting.caption ?? "",
        font,
        INK,
        left + cells.x,
        top + captionY + room.rem,
        room.width,
      );
    }
  }
}
