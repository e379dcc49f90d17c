/** A sheet's tree as SVG, in millimetres. */

import { t } from "../../base/i18n";
import type { TreePart } from "./call-parts";
import { heightOf, LEVEL_GAP, LINE_HEIGHT, type TreeBox, type TreeLayout } from "./tree-layout";

/** Around the tree, for the strokes of its boxes. */
const MARGIN = 0.5;

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function treeFigure({ layout, calls }: TreePart, isKey: boolean): Element {
  const { boxes, boxWidth } = layout;
  const marks = boxes.map((box, at) => {
    const { caller = -1, isTitleGiven = false, isResultGiven = false } = calls[at] ?? {};
    const { x, y, title, result, titleHeight, resultHeight } = box;
    const from = boxes[caller];
    const written = (lines: string[], middle: number, isGiven: boolean) =>
      (isKey || isGiven ? lines : []).map((line, row) => {
        const place = {
          x: x + boxWidth / 2,
          y: middle + (row - (lines.length - 1) / 2) * LINE_HEIGHT,
        };
        return shape("text", { ...place, class: isGiven ? "" : "answer" }, line);
      });
    return shape(
      "g",
      {},
      from ? shape("path", { d: edge(layout, from, box) }) : "",
      shape("rect", { x, y, width: boxWidth, height: heightOf(box), rx: 1.5 }),
      resultHeight
        ? shape("path", { class: "dotted", d: `M${x} ${y + titleHeight}h${boxWidth}` })
        : "",
      ...written(title, y + titleHeight / 2, isTitleGiven),
      ...written(result, y + titleHeight + resultHeight / 2, isResultGiven),
    );
  });
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const said = calls.map(({ title, level, isTitleGiven }) =>
    t("Level {level}: {call}.", { level: level + 1, call: isKey || isTitleGiven ? title : "?" }),
  );
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const picture = { role: "img", "aria-label": said.join(" ") };
  return shape("svg", { class: "sheet-tree", width: `${width}mm`, viewBox, ...picture }, ...marks);
}

/** With square corners, since a slanted line to a far call would cross the boxes beside it. */
function edge({ isSideways, boxWidth }: TreeLayout, from: TreeBox, to: TreeBox): string {
  if (isSideways) {
    const start = `M${from.x + boxWidth} ${from.y + heightOf(from) / 2}`;
    return `${start}H${to.x - LEVEL_GAP / 2}V${to.y + heightOf(to) / 2}H${to.x}`;
  }
  const start = `M${from.x + boxWidth / 2} ${from.y + heightOf(from)}`;
  return `${start}V${to.y - LEVEL_GAP / 2}H${to.x + boxWidth / 2}V${to.y}`;
}
