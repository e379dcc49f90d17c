/** A tree's shapes as an SVG file. The DOM builds it, so a user's text can only be text. */

import { css, OPEN } from "../../canvas/palette";
import type { Shape } from "./shapes";
import { SANS } from "./sizing";

const SVG = "http://www.w3.org/2000/svg";
/** What XML cannot hold, even escaped. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function svgOf(shapes: Shape[], title: string, width: number, height: number): string {
  const picture = element("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": SANS,
  });
  picture.append(element("title", {}, title), element("rect", { width, height, fill: css(OPEN) }));
  for (const shape of shapes) picture.append(elementOf(shape));
  return new XMLSerializer().serializeToString(picture);
}

function elementOf(shape: Shape): Element {
  if ("text" in shape) {
    const { text, x, y, size, fill, anchor } = shape;
    const attributes = {
      x: x.toFixed(1),
      y: y.toFixed(1),
      fill,
      "font-size": size,
      "text-anchor": anchor,
    };
    return element("text", attributes, text);
  }
  const { path, fill = "none", stroke, width, dash } = shape;
  return element("path", {
    d: path,
    fill,
    stroke,
    "stroke-width": width,
    "stroke-dasharray": dash?.join(" "),
  });
}

function element(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  text = "",
): Element {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(name, String(value));
  made.textContent = text.replace(FORBIDDEN, "\ufffd");
  return made;
}
