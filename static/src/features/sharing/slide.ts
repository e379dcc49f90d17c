/** Draws one step as a slide: board, code, stack and narration, always in the light theme. */

import { t } from "../../base/i18n";
import { drawCells, resizeCanvas } from "../../canvas/cells";
import { fitBoard } from "../../canvas/fit";
import { heated } from "../../canvas/heat";
import { css, INK, inkOn, LABEL, LIT, NOW, ON_STACK, OPEN, RETURNED } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import { drawSurround } from "../../canvas/surround";
import { Viewport } from "../../canvas/viewport";
import type { Display, Scene } from "../../puzzles/display";
import { narration } from "../../session/status";
import { describeCall } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { frameAt, presentCell, presentLine, returnedCall, shiftOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { frameLabel, positionOf, spanOf } from "../../trace/positions";
import { wrapText } from "./wrapping";

const [WIDTH, HEIGHT] = [1280, 720];
const TOP = 20;
const WORDS = { x: 36, width: WIDTH - 52, bottom: 706 };
const BOARD = { x: 16, width: 530 };
const CODE = { x: 560, width: 490 };
const STACK = { x: 1064, width: 200, pitch: 50 };
const MAX_LINES = 40;
/** The longest note, in Chinese, takes nine. A program's error message can take more. */
const MAX_WORD_LINES = 10;
const MIN_LINE_PITCH = 14;
const FILE_NAME_HEIGHT = 24;
const PAPER = 0xf7f4ec;
const WAITING_LINE = 0xe3eefb;
const SANS = 'system-ui, "Noto Sans", "PingFang SC", "Microsoft YaHei", sans-serif';

export class Slide {
  readonly context: CanvasRenderingContext2D;
  private readonly scratch = contextOf(1, 1);
  private readonly view = new Viewport();
  /** Where the panels end. The words below them take the room that they need. */
  private bottom = HEIGHT;

  constructor(private readonly scale: number) {
    this.context = contextOf(WIDTH * scale, HEIGHT * scale);
  }

  draw(display: Display, scene: Scene, note = ""): void {
    const { context, scale } = this;
    const { cursor } = scene;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.textBaseline = "middle";
    this.box(PAPER, 0, 0, WIDTH, HEIGHT);
    const { step, calls, depth } = cursor;
    const counts = `${t("Steps")} ${step}    ${t("Calls")} ${calls}    ${t("Depth")} ${depth}`;
    this.text(counts, `16px ${SANS}`, LABEL, WORDS.x, WORDS.bottom - 12, WORDS.width);
    const sentence = narration(display, scene).replace(/`|[*][*]/g, "");
    const narrationTop = this.drawWords(sentence, 25, NOW, WORDS.bottom - 24);
    const wordsTop = note ? this.drawWords(note, 20, LIT, narrationTop - 8) : narrationTop;
    this.bottom = wordsTop - 18;
    this.drawCode(cursor);
    this.drawStack(cursor);
    this.drawBoards(display, scene);
  }

  /** Wraps a paragraph that ends at `bottom`, beside a bar of its colour. Returns its top. */
  private drawWords(text: string, size: number, bar: number, bottom: number): number {
    const { context } = this;
    const font = `500 ${size}px ${SANS}`;
    context.font = font;
    const lines = wrapText(text, WORDS.width, (line) => context.measureText(line).width);
    const shown =
      lines.length > MAX_WORD_LINES ? [...lines.slice(0, MAX_WORD_LINES - 1), "…"] : lines;
    const pitch = Math.round(size * 1.3);
    const top = bottom - shown.length * pitch;
    this.box(bar, 16, top, 6, bottom - top);
    for (const [index, line] of shown.entries()) {
      this.text(line, font, INK, WORDS.x, top + (index + 0.5) * pitch, WORDS.width);
    }
    return top;
  }

  private drawBoards(display: Display, scene: Scene): void {
    const { context, scratch, scale, view } = this;
    const { cursor, switches } = scene;
    const paintings = display.paintings(scene);
    const now = presentCell(cursor);
    const runner = now && {
      at: now,
      heading: Math.atan2(...(shiftOf(cursor.log, cursor.presentCall) ?? [0, 1])),
    };
    const room = {
      width: BOARD.width * scale,
      height: ((this.bottom - TOP) * scale) / paintings.length,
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
        Math.round(BOARD.x * scale),
        Math.round(TOP * scale + index * room.height),
      ];
      resizeCanvas(scratch.canvas, surround.width, surround.height);
      drawSurround(scratch, view, gutter, painting, now, false);
      context.drawImage(scratch.canvas, left + surround.x, top + surround.y);
      resizeCanvas(scratch.canvas, cells.width, cells.height);
      drawCells(scratch, view, scale, painting, runner);
      this.box(INK, left + cells.x - 1, top + cells.y - 1, cells.width + 2, cells.height + 2);
      context.drawImage(scratch.canvas, left + cells.x, top + cells.y);
      const font = `700 ${room.rem}px ${FONT}`;
      this.text(
        painting.caption ?? "",
        font,
        INK,
        left + cells.x,
        top + captionY + room.rem,
        room.width,
      );
    }
  }

  private drawCode(cursor: Cursor): void {
    const { listing } = cursor;
    const { file, line: present } = positionOf(listing, presentLine(cursor) || 1);
    const [start, end] = spanOf(listing, file);
    const all = listing.source.split("\n").slice(start - 1, end);
    const heading = (listing.files?.length ?? 0) > 1 ? file : null;
    const top = heading ? TOP + FILE_NAME_HEIGHT : TOP;
    const count = Math.min(MAX_LINES, Math.floor((this.bottom - top - 16) / MIN_LINE_PITCH));
    const first = Math.max(0, Math.min(present - Math.ceil(count / 2), all.length - count));
    const lines = all.slice(first, first + count);
    const pitch = Math.min(28, (this.bottom - top - 16) / lines.length);
    const font = `${Math.min(16, pitch * 0.85)}px ${FONT}`;
    const waiting = new Set(cursor.stack.map((call) => cursor.log.line(call)));
    this.box(OPEN, CODE.x, TOP, CODE.width, this.bottom - TOP);
    if (heading) this.text(heading, `700 16px ${FONT}`, INK, CODE.x + 8, TOP + 16, CODE.width - 16);
    for (const [index, line] of lines.entries()) {
      const [number, y] = [start + first + index, top + 8 + index * pitch];
      if (number === presentLine(cursor)) this.box(NOW, CODE.x, y, CODE.width, pitch);
      else if (waiting.has(number)) this.box(WAITING_LINE, CODE.x, y, CODE.width, pitch);
      this.text(String(first + index + 1).padStart(2), font, LABEL, CODE.x + 4, y + pitch / 2, 24);
      this.text(line, font, INK, CODE.x + 34, y + pitch / 2, CODE.width - 38);
    }
  }

  private drawStack(cursor: Cursor): void {
    const depth = cursor.stack.length;
    const places = Math.max(3, Math.floor((this.bottom - TOP) / STACK.pitch) - 1);
    const folded = depth > places ? depth - places + 1 : 0;
    let y = this.bottom + 4;
    const card = (fill: number, title: string, where: string) => {
      y -= STACK.pitch;
      this.box(fill, STACK.x, y, STACK.width, STACK.pitch - 4);
      this.text(title, `700 17px ${FONT}`, inkOn(fill), STACK.x + 8, y + 14, STACK.width - 16);
      this.text(where, `14px ${SANS}`, inkOn(fill), STACK.x + 8, y + 34, STACK.width - 16);
    };
    for (let level = 0; level < depth; level++) {
      if (level === 1 && folded) {
        card(WAITING_LINE, "…", t("{count} more waiting", { count: folded }));
        level += folded;
      }
      const { title, line } = frameAt(cursor, level);
      const isTop = level === depth - 1;
      card(isTop ? NOW : ON_STACK, title, frameLabel(cursor.listing, line, isTop));
    }
    const returned = returnedCall(cursor);
    if (returned !== NONE) card(RETURNED, describeCall(cursor, returned), t("returned"));
  }

  private box(colour: number, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = css(colour);
    this.context.fillRect(x, y, width, height);
  }

  private text(
    text: string,
    font: string,
    colour: number,
    x: number,
    y: number,
    widest: number,
  ): void {
    Object.assign(this.context, { font, fillStyle: css(colour) });
    this.context.fillText(text, x, y, widest);
  }
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}
