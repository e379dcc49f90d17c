/** The call tree at the present step, as an SVG file. */

import { RefusalError } from "../../base/errors";
import { grouped, t } from "../../base/i18n";
import {
  LabelledLayout,
  MARGIN,
  MAX_UNBOUNDED_NODES,
  SMALLEST_FONT,
} from "../../panels/tree/labelled";
import { shapesOf } from "../../panels/tree/shapes";
import { canvasMeasure, LINE } from "../../panels/tree/sizing";
import { svgOf } from "../../panels/tree/svg";
import { download } from "../../session/download";
import type { Viewer } from "../../session/viewer";
import { NONE } from "../../trace/log";

const UNBOUNDED = { width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };
/** For the part of a tree that is too large to save whole. */
const PAGE = { width: 1920, height: 1080 };
const FOOT = 14;

export function saveSvg(viewer: Viewer): void {
  const { known, state, player } = viewer;
  const { cursor } = player;
  const measure = canvasMeasure();
  const layout = new LabelledLayout(measure);
  const scope = { root: NONE, foldInstant: state.switches.fold ?? false, rem: 16 };
  const tree =
    layout.whole(cursor, { ...scope, ...UNBOUNDED }) ?? layout.at(cursor, { ...scope, ...PAGE });
  const boxes = tree.boxes.filter(({ first }) => first < known);
  if (!boxes.length) throw new RefusalError(t("The tree has no calls yet. Press Step first."));
  const widths = [
    ...boxes.map(({ x, width }) => x + width),
    ...tree.key.map((line) => MARGIN + measure(line) * SMALLEST_FONT),
  ];
  const width = Math.ceil(Math.max(...widths) + MARGIN);
  const keyHeight = tree.key.length * LINE * SMALLEST_FONT;
  const height = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height)) + FOOT + keyHeight);
  const title = t("The call tree at step {step}", { step: cursor.step });
  const svg = svgOf(shapesOf(tree, cursor, { known, bottom: height }), title, width, height);
  download(viewer, new Blob([svg], { type: "image/svg+xml" }), `-tree-${cursor.step}.svg`);
  if (tree.style === "part") {
    const count = grouped(MAX_UNBOUNDED_NODES);
    viewer.ui.showInfo(
      t("The tree has more than {count} calls, so the picture has those around this step.", {
        count,
      }),
    );
  }
}
