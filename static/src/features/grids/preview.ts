/** A small picture of a board before its run, with nothing on it hidden. */

import { drawCells, resizeCanvas } from "../../canvas/cells";
import type { Pen } from "../../canvas/pen";
import { Viewport } from "../../canvas/viewport";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Setup } from "../../setup/editor";
import { Cursor } from "../../trace/cursor";
import { Log } from "../../trace/log";

export function drawPreview(
  canvas: HTMLCanvasElement,
  puzzle: Puzzle,
  setup: Setup,
  pixels: number,
): Pen | null {
  const header = { listing: { source: "", functions: [] }, boards: puzzle.boards(setup) };
  const cursor = new Cursor(header, new Log());
  const [painting] = puzzle.paintings({
    setup,
    cursor,
    tool: "",
    recorded: true,
    switches: {},
    revealing: true,
  });
  const view = new Viewport();
  view.fit(setup.grid.rows, setup.grid.cols, pixels, pixels, pixels / 4);
  resizeCanvas(canvas, view.width, view.height);
  const context = canvas.getContext("2d");
  return context && painting
    ? drawCells(context, view, pixels > 200 ? 2 : 1, painting, null)
    : null;
}
