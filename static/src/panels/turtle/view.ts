/** A turtle's drawing, in the board's place. Each stroke belongs to the call that drew it. */

import { find, setAttribute } from "../../base/dom";
import { t } from "../../base/i18n";
import { Surface } from "../../canvas/surface";
import { highlightOf } from "../../session/highlight";
import type { Viewer } from "../../session/viewer";
import { TurtlePainter } from "./painter";

export class TurtleView {
  private readonly surface: Surface;
  private readonly painter = new TurtlePainter();

  constructor(private readonly viewer: Viewer) {
    const canvas = find<HTMLCanvasElement>(".drawing");
    this.surface = new Surface(canvas, viewer.changed);
    canvas.addEventListener("pointermove", (event) => {
      const stroke = this.painter.strokeAt(event, viewer.player.cursor.step);
      viewer.ui.point(stroke && { call: viewer.player.cursor.log.owner(stroke.index) });
    });
    canvas.addEventListener("click", (event) => {
      const stroke = this.painter.strokeAt(event, viewer.player.cursor.step);
      if (stroke && !viewer.terms.following) viewer.player.seek(stroke.index + 1);
    });
  }

  draw(): void {
    const { cursor } = this.viewer.player;
    const context = this.surface.begin();
    if (!context) return;
    const { width, height, canvas } = this.surface;
    const highlight = highlightOf(cursor, this.viewer.state.pointed);
    const count = this.painter.draw(
      context,
      cursor,
      { width, height, ratio: devicePixelRatio },
      highlight,
    );
    setAttribute(
      canvas,
      "aria-label",
      t("The turtle's drawing. Strokes so far: {count}.", { count }),
    );
  }
}
