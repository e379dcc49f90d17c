/** Draws one step as a slide: its picture, data, code, stack and narration, always in the light theme. */

import { t } from "../../base/i18n";
import type { Box } from "../../canvas/fit";
import { INK, LABEL, LIT, NOW, OPEN } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import { dataHeight, paintData } from "../../panels/data/picture";
import { hasData } from "../../panels/data/presence";
import { LabelledLayout } from "../../panels/tree/labelled";
import { paintShapes, shapesOf } from "../../panels/tree/shapes";
import { canvasMeasure } from "../../panels/tree/sizing";
import { TurtlePainter } from "../../panels/turtle/painter";
import type { Display, Scene } from "../../puzzles/display";
import { puzzleOf } from "../../puzzles/puzzle";
import { highlightOf } from "../../session/highlight";
import { narration } from "../../session/status";
import type { Cursor } from "../../trace/cursor";
import { presentLine } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { positionOf, spanOf } from "../../trace/positions";
import { SlideBoards } from "./slide-boards";
import { contextOf, SANS, SlidePen, WAITING_TINT } from "./slide-pen";
import { drawStack } from "./slide-stack";
import { wrapText } from "./wrapping";

const [WIDTH, HEIGHT] = [1280, 720];
const TOP = 20;
const WORDS = { x: 36, width: WIDTH - 52, bottom: 706 };
const MARGIN = 16;
const GAP = 14;
const CODE_WIDTH = { least: 330, most: 490, character: 9.7, gutter: 44 };
const STACK_WIDTH = { solver: 200, program: 250 };
/** The most of the picture's height that the data takes, beside a board and beside a tree. */
const DATA_SHARE = { board: 0.3, tree: 0.42 };
const PADDING = 6;
const MAX_LINES = 40;
/** The longest note, in Chinese, takes nine. A program's error message can take more. */
const MAX_WORD_LINES = 10;
const MIN_LINE_PITCH = 14;
const FILE_NAME_HEIGHT = 24;
const PAPER = 0xf7f4ec;

export interface TreeOnSlide {
  /** How many events it may tell of, if the slide's step is no further. */
  known: number;
  /** Whether its tab is in front. It then has the code's place beside a board, or else the stack's too. */
  isInFront: boolean;
}

export class Slide {
  readonly context: CanvasRenderingContext2D;
  private readonly pen: SlidePen;
  private readonly tree = new LabelledLayout(canvasMeasure());
  private readonly turtle = new TurtlePainter();
  private readonly boards: SlideBoards;
  /** Where the panels end. The words below them take the room that they need. */
  private bottom = HEIGHT;

  constructor(
    private readonly scale: number,
    private readonly treeView: TreeOnSlide,
  ) {
    this.context = contextOf(WIDTH * scale, HEIGHT * scale);
    this.pen = new SlidePen(this.context);
    this.boards = new SlideBoards(this.pen, scale);
  }

  draw(display: Display, scene: Scene, note = ""): void {
    const { context, scale } = this;
    const { cursor } = scene;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.textBaseline = "middle";
    this.pen.box(PAPER, 0, 0, WIDTH, HEIGHT);
    const { step, calls, depth } = cursor;
    const counts = `${t("Steps")} ${step}    ${t("Calls")} ${calls}    ${t("Depth")} ${depth}`;
    this.pen.text(counts, `16px ${SANS}`, LABEL, WORDS.x, WORDS.bottom - 12, WORDS.width);
    const sentence = narration(display, scene).replace(/`|[*][*]/g, "");
    const narrationTop = this.drawWords(sentence, 25, NOW, WORDS.bottom - 24);
    const wordsTop = note ? this.drawWords(note, 20, LIT, narrationTop - 8) : narrationTop;
    this.bottom = wordsTop - 18;
    this.drawPanels(display, scene);
  }

  private drawPanels(display: Display, scene: Scene): void {
    const { cursor } = scene;
    const { isBoardless } = cursor;
    const { isInFront } = this.treeView;
    const isProgram = !puzzleOf(display);
    let right = WIDTH - MARGIN;
    const column = (width: number): Box => {
      right -= width + GAP;
      return { x: right + GAP, y: TOP, width, height: this.bottom - TOP };
    };
    if (!(isBoardless && isInFront))
      drawStack(this.pen, cursor, column(STACK_WIDTH[isProgram ? "program" : "solver"]), isProgram);
    const middle = column(isBoardless ? codeWidthOf(cursor) : CODE_WIDTH.most);
    if (isInFront && !isBoardless) this.drawTree(scene, middle);
    else this.drawCode(cursor, middle);
    const picture = column(right - MARGIN);
    if (hasData(cursor)) {
      const most = picture.height * DATA_SHARE[isBoardless ? "tree" : "board"];
      const height = Math.min(dataHeight(cursor, picture.width), most);
      picture.height -= height + GAP;
      this.inside({ ...picture, y: this.bottom - height, height }, ({ width }) =>
        paintData(this.context, cursor, { x: 0, y: 0, width, height }),
      );
    }
    if (isBoardless) this.drawTree(scene, picture);
    else if (cursor.rows > 0) this.boards.draw(display, scene, picture);
    else {
      const sheet = { ...picture, ratio: this.scale };
      this.inside(picture, () =>
        this.turtle.draw(this.context, cursor, sheet, highlightOf(cursor, null)),
      );
    }
  }

  /** Draws on a white box, from its corner, and leaves the context as it was. */
  private inside(box: Box, draw: (box: Box) => void): void {
    const { context } = this;
    context.save();
    this.pen.box(OPEN, box.x, box.y, box.width, box.height);
    context.translate(box.x, box.y);
    draw(box);
    context.restore();
  }

  private drawTree({ cursor, switches }: Scene, box: Box): void {
    this.inside(box, () => {
      const [width, height] = [box.width - 2 * PADDING, box.height - 2 * PADDING];
      const scope = { root: NONE, foldInstant: switches.fold ?? false, width, height, rem: 18 };
      const look = { known: Math.max(this.treeView.known, cursor.step), bottom: height };
      this.context.translate(PADDING, PADDING);
      paintShapes(this.context, shapesOf(this.tree.at(cursor, scope), cursor, look));
    });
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
    this.pen.box(bar, 16, top, 6, bottom - top);
    for (const [index, line] of shown.entries()) {
      this.pen.text(line, font, INK, WORDS.x, top + (index + 0.5) * pitch, WORDS.width);
    }
    return top;
  }

  private drawCode(cursor: Cursor, box: Box): void {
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
    this.pen.box(OPEN, box.x, TOP, box.width, this.bottom - TOP);
    if (heading)
      this.pen.text(heading, `700 16px ${FONT}`, INK, box.x + 8, TOP + 16, box.width - 16);
    for (const [index, line] of lines.entries()) {
      const [number, y] = [start + first + index, top + 8 + index * pitch];
      if (number === presentLine(cursor)) this.pen.box(NOW, box.x, y, box.width, pitch);
      else if (waiting.has(number)) this.pen.box(WAITING_TINT, box.x, y, box.width, pitch);
      this.pen.text(
        String(first + index + 1).padStart(2),
        font,
        LABEL,
        box.x + 4,
        y + pitch / 2,
        24,
      );
      this.pen.text(line, font, INK, box.x + 34, y + pitch / 2, box.width - 38);
    }
  }
}

function codeWidthOf({ listing }: Cursor): number {
  const { least, most, character, gutter } = CODE_WIDTH;
  const longest = Math.max(...listing.source.split("\n").map((line) => line.length));
  return Math.round(Math.max(least, Math.min(most, gutter + longest * character)));
}
