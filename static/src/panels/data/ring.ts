/** A graph, with its nodes in a ring, where no link can pass through a node. */

import { t } from "../../base/i18n";
import { cellWidthFor, Figure, type Point } from "./figure";
import { NODE_HEIGHT, type NodeScene, OLD_LINK } from "./node-scene";
import { drawArc, drawNotes, towards } from "./node-tree";
import { isBackLink, type Key, walk } from "./vertices";

const MAX_NODES = 16;
const MARGIN = 44;

export function ringFigure(scene: NodeScene, width: number): Figure {
  const figure = new Figure();
  const { reading, moment, focus } = scene;
  const all = scene.walk.vertices;
  const near =
    all.size > MAX_NODES && focus !== undefined
      ? walk(reading, [focus], moment.step).vertices
      : all;
  const shown = new Set([...near.keys()].slice(0, MAX_NODES));
  const keys = inDepthOrder(scene, shown);
  const vertices = keys.flatMap((key) => all.get(key) ?? near.get(key) ?? []);
  const node = cellWidthFor(
    vertices.map((vertex) => vertex.label()),
    NODE_HEIGHT + 2,
  );
  const down = Math.max(44, keys.length * 9);
  const across = Math.max(down, Math.min(1.8 * down + node, width / 2 - MARGIN - node / 2));
  const points = new Map(
    keys.map((key, at): [Key, Point] => {
      const angle = (2 * Math.PI * at) / keys.length;
      return [
        key,
        [MARGIN + node / 2 + across * (1 - Math.cos(angle)), 30 + down * (1 - Math.sin(angle))],
      ];
    }),
  );
  for (const vertex of vertices) {
    const from = points.get(vertex.key) ?? [0, 0];
    for (const link of [...scene.lostBy(vertex), ...vertex.links]) {
      const to = points.get(link.to ?? "");
      if (!to || isBackLink(link)) continue;
      const style = vertex.links.includes(link) ? scene.styleOf(vertex, link) : OLD_LINK;
      const back = all.get(link.to ?? "")?.links.find((other) => other.to === vertex.key);
      if (to === from || (back && back.label !== link.label)) drawArc(figure, from, to, style);
      else if (back) {
        // One line stands for both links, so the plain one must not cover the other.
        const isOutdone =
          style.ink === "muted" &&
          scene.styleOf(all.get(link.to ?? "") ?? vertex, back).ink !== "muted";
        if (!isOutdone) figure.line([from, to], style);
      } else figure.line([from, towards(to, from, node / 2 + 2)], { ...style, heads: "end" });
      const [x, y] = towards(
        from,
        to,
        Math.hypot(to[0] - from[0], to[1] - from[1]) * (back?.label === link.label ? 0.5 : 0.35),
      );
      if (link.label) figure.small(link.label, x, y - 7, { ink: "text" });
    }
  }
  for (const vertex of vertices) {
    const [x, y] = points.get(vertex.key) ?? [0, 0];
    const box = { x: x - node / 2, y: y - NODE_HEIGHT / 2, width: node, height: NODE_HEIGHT };
    scene.drawNode(figure, vertex, box, NODE_HEIGHT / 2);
  }
  for (const [key, point] of points) drawNotes(figure, scene, key, point, node);
  figure.extendTo(2 * (MARGIN + across) + node, 2 * down + 46);
  if (all.size > keys.length) figure.note = t("the {count} nearest nodes", { count: keys.length });
  return figure;
}

/** Neighbours come next to each other in this order, so fewer links cross. It is the same for any focus. */
function inDepthOrder({ walk: { vertices } }: NodeScene, shown: Set<Key>): Key[] {
  const order = new Set<Key>();
  const enter = (key: Key | null) => {
    if (key === null || !shown.has(key) || order.has(key)) return;
    order.add(key);
    for (const { to } of vertices.get(key)?.links ?? []) enter(to);
  };
  for (const key of [...vertices.keys(), ...shown]) enter(key);
  return [...order];
}
