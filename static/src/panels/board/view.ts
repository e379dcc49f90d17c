/** The board, or its arrays side by side. */

import { find, findAll, prefersStillness, setAttribute, setHidden, setText } from "../../base/dom";
import { Glide } from "../../canvas/glide";
import { heated, mostVisits } from "../../canvas/heat";
import type { CellNote } from "../../canvas/note";
import { Pane } from "../../canvas/pane";
import type { Highlight } from "../../session/highlight";
import type { Lab } from "../../session/lab";
import type { Viewer } from "../../session/viewer";
import { sameCell } from "../../setup/grid";
import type { Cell } from "../../trace/events";
import { presentCell, repeatingCalls, shiftOf } from "../../trace/frames";

const MAX_GLIDE_MS = 220;
/** In CSS pixels. Smaller cells are hard to hit, so zooming is offered. */
const COMFORTABLE_CELL = 22;

export class BoardView {
  readonly panes: Pane[];
  private readonly stage = find(".stage");
  private readonly zoomButtons = find(".board-panel .zoom");
  private readonly hottest = find(".hottest");
  private readonly glide = new Glide();
  private followed: Cell | null = null;

  constructor(
    private readonly viewer: Viewer,
    /** The viewer again, if it can be edited. */
    private readonly lab: Lab | null,
  ) {
    this.panes = findAll(".pane").map((pane) => new Pane(pane, viewer.changed));
  }

  draw(time: number, highlight: Highlight): void {
    const { scene, display, player, marks, state, terms } = this.viewer;
    const { cellFocus: focus, inspected, panel, list } = state;
    const { rows, cols } = scene.cursor;
    if (rows === 0) {
      for (const pane of this.panes) pane.show(false);
      return;
    }
    const heat = scene.switches.heat;
    const paintings = display
      .paintings(scene)
      .map((plain, index) => (heat && index === 0 ? heated(plain, scene.cursor) : plain));
    if (heat) setText(this.hottest, mostVisits(scene.cursor));
    const listed = inspected && panel === "moments" && list === "cell" ? [inspected] : [];
    const lit = [...highlight.cells, ...listed];
    const breakpoints = [...marks.cells].map((text): Cell => JSON.parse(`[${text}]`));
    const repeats = repeatingCalls(scene.cursor).flatMap((call): CellNote[] => {
      const cell = scene.cursor.log.cell(call);
      return cell ? [{ cell, tone: "wrong", text: "∞" }] : [];
    });
    const notes = [...repeats, ...terms.annotations.cells];
    const now = presentCell(scene.cursor);
    const glideMs = Math.min(MAX_GLIDE_MS, player.moving ? 700 / player.rate : Infinity);
    const enteredBy = now && shiftOf(scene.cursor.log, scene.cursor.presentCall);
    this.glide.aim(now, enteredBy, time, prefersStillness() ? 0 : glideMs);

    this.stage.style.setProperty("--shape", String((rows + 1) / (cols + 1) / paintings.length));
    const toggled = this.panes.filter((pane, index) => pane.show(index < paintings.length));
    if (toggled.length) for (const pane of this.panes) pane.measure();
    const follow = focus ?? now;
    for (const [index, painting] of paintings.entries()) {
      const pane = this.panes[index];
      pane?.fit(painting.size?.rows ?? rows, painting.size?.cols ?? cols, painting);
      if (follow && !sameCell(follow, this.followed)) pane?.view.bringIntoView(follow);
      pane?.draw(painting, {
        now,
        focus,
        lit,
        breakpoints,
        notes,
        runner: this.glide.runner(time),
      });
    }
    this.followed = follow;

    this.showGestures();
    if (this.glide.isMoving(time)) this.viewer.changed();
  }

  private showGestures(): void {
    const { draw = false, pan = false } = this.viewer.state.switches;
    const view = this.panes[0]?.view;
    const zoomed = view?.zoomed ?? false;
    const small = (view?.cellSize ?? 0) < COMFORTABLE_CELL * devicePixelRatio;
    setHidden(this.zoomButtons, !zoomed && !small);
    const drawing = draw && (this.lab?.puzzle.tools[this.viewer.tool]?.drags ?? false);
    setAttribute(this.stage, "data-holds-touch", zoomed || drawing);
    setAttribute(this.stage, "data-panning", zoomed && pan);
  }
}
