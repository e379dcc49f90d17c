/** The paths or the solutions found, as small pictures. */

import { find, make, setAttribute, setText } from "../../base/dom";
import { grouped, t } from "../../base/i18n";
import { VirtualList } from "../../base/virtual-list";
import { drawCells, fillsOf, imageOf, resizeCanvas } from "../../canvas/cells";
import { css, INK, NOW, ON_STACK } from "../../canvas/palette";
import { Viewport } from "../../canvas/viewport";
import type { Viewer } from "../../session/viewer";
import { Cursor } from "../../trace/cursor";
import type { Cell } from "../../trace/events";
import { pathAt } from "../../trace/frames";
import type { Log } from "../../trace/log";

const PICTURE_PIXELS = 160;

interface Tile {
  element: HTMLElement;
  picture: HTMLCanvasElement;
  label: HTMLElement;
  /** The solution that it shows. */
  solution: number;
  log: Log | null;
}

export class GalleryView {
  private readonly summary = find(".paths .summary");
  private readonly sorting = find<HTMLSelectElement>(".paths select");
  private readonly list: VirtualList<Tile>;
  private readonly background = document.createElement("canvas");
  private log: Log | null = null;
  /** It goes to each solution that is drawn, so that the page's own cursor can stay. */
  private scout: Cursor | null = null;
  private order: number[] = [];
  private sortedBy = "";

  constructor(private readonly viewer: Viewer) {
    const items = { width: 5.9, height: 7.1, create: () => this.createTile() };
    this.list = new VirtualList(find(".paths .list"), items, viewer.changed);
    this.sorting.addEventListener("change", () => {
      this.list.toTop();
      viewer.changed();
    });
  }

  draw(): void {
    const { log, solutions } = this.viewer.player.cursor;
    if (log !== this.log) {
      [this.log, this.order, this.scout] = [log, [], null];
      this.paintBackground();
    }
    this.catchUp(log);
    const count = this.order.length;
    const areBoards = this.viewer.display.finds === "solutions";
    setText(
      this.summary,
      areBoards
        ? t("Solutions found: {count}.", { count: grouped(count) })
        : t("Paths found: {paths}.", { paths: grouped(count) }),
    );
    this.list.draw(count, (tile, place) => {
      const number = this.order[place] ?? 0;
      const solution = log.solutions[number] ?? 0;
      setAttribute(tile.element, "aria-current", number === solutions - 1);
      if (tile.solution === solution && tile.log === log) return;
      Object.assign(tile, { solution, log });
      if (areBoards) {
        setText(tile.label, `#${number + 1}`);
        this.paintBoard(tile.picture, solution);
        return;
      }
      const path = pathAt(this.viewer.player.cursor, solution);
      const facts = { number: number + 1, length: path.length };
      setText(tile.label, t("#{number}, length {length}", facts));
      this.paintPath(tile.picture, path);
    });
  }

  private catchUp(log: Log): void {
    const { order } = this;
    const before = order.length;
    while ((log.solutions[order.length] ?? Infinity) < this.viewer.known) order.push(order.length);
    if (order.length === before && this.sortedBy === this.sorting.value) return;
    this.sortedBy = this.sorting.value;
    const sign = Number(this.sortedBy);
    const length = (number: number) => log.pathLength(log.solutions[number] ?? 0);
    order.sort((a, b) => (sign && sign * (length(a) - length(b))) || a - b);
  }

  private createTile(): Tile {
    const picture = document.createElement("canvas");
    const label = make("span", "");
    const element = make("button", "tile", picture, label);
    const tile = { element, picture, label, solution: 0, log: null };
    element.addEventListener("click", () => this.viewer.player.seek(tile.solution + 1));
    return tile;
  }

  /** The board before the first step, one pixel a cell. */
  private paintBackground(): void {
    const { scene, display } = this.viewer;
    const { header, listing, log } = scene.cursor;
    const cursor = new Cursor({ ...header, listing }, log);
    const context = this.background.getContext("2d");
    if (cursor.rows === 0 || !context) return;
    const [painting] = display.paintings({ ...scene, cursor, switches: {} });
    resizeCanvas(this.background, cursor.cols, cursor.rows);
    if (painting)
      context.putImageData(
        imageOf(fillsOf(painting, [0, 0], [cursor.rows - 1, cursor.cols - 1])),
        0,
        0,
      );
  }

  private paintBoard(picture: HTMLCanvasElement, solution: number): void {
    const { scene, display } = this.viewer;
    const { header, listing, log } = scene.cursor;
    this.scout ??= new Cursor({ ...header, listing }, log);
    const cursor = this.scout;
    cursor.seek(solution + 1);
    const [painting] = display.paintings({ ...scene, cursor, switches: {}, thumbnail: true });
    const view = new Viewport();
    view.fit(cursor.rows, cursor.cols, PICTURE_PIXELS, PICTURE_PIXELS, PICTURE_PIXELS);
    resizeCanvas(picture, view.width, view.height);
    const context = picture.getContext("2d");
    if (context && painting) drawCells(context, view, 1, painting, null);
  }

  private paintPath(picture: HTMLCanvasElement, path: Cell[]): void {
    const { width: cols, height: rows } = this.background;
    const cell = PICTURE_PIXELS / Math.max(rows, cols);
    resizeCanvas(picture, Math.ceil(cols * cell), Math.ceil(rows * cell));
    const context = picture.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = cell < 1;
    context.drawImage(this.background, 0, 0, picture.width, picture.height);
    context.lineCap = context.lineJoin = "round";
    const points = path.map(([row, col]) => [(col + 0.5) * cell, (row + 0.5) * cell] as const);
    const stroke = (through: typeof points, colour: number, width: number) => {
      context.strokeStyle = css(colour);
      context.lineWidth = Math.max(2, width * cell);
      context.beginPath();
      for (const [x, y] of through) context.lineTo(x, y);
      context.stroke();
    };
    stroke(points, ON_STACK, 0.45);
    const last = points.slice(-1).flatMap(([x, y]) => [[x, y] as const, [x + 0.01, y] as const]);
    stroke(last, INK, 0.8);
    stroke(last, NOW, 0.6);
  }
}
