/** Trees, top down. Of a large one, the part around the present call's node. */

import { cellWidthFor, Figure, GAP_TEXT, type Point, pillWidth, SMALL } from "./figure";
import { stubKey } from "./node-calls";
import { NODE_HEIGHT, type NodeScene, OLD_LINK } from "./node-scene";
import { isBackLink, type Key, type Link, type Vertex } from "./vertices";
import { GAP, windowOf } from "./window";

const LEVEL = 46;
const TOP = 18;
const MAX_LEVELS = 8;
const WINDOW_LEVELS = 5;
/** Beside each leaf, for its variables and its result. */
const MARGIN = 30;
const NARROWEST_MARGIN = 8;
const STUB_DROP = 30;

/** A node that is drawn, a null link, or a stretch that is left out. */
interface Branch {
  vertex: Vertex | null;
  link: Link | null;
  children: Branch[];
  x: number;
  level: number;
}

const branchOf = (vertex: Vertex | null, link: Link | null, level: number): Branch => ({
  vertex,
  link,
  children: [],
  x: 0,
  level,
});

/** Opens nodes level by level while their leaves fit, and those on `path` whatever it costs. */
function grow(scene: NodeScene, tops: Key[], path: Set<Key>, levels: number, leaves: number) {
  const { vertices, parents } = scene.walk;
  const roots = tops.map((key) => branchOf(vertices.get(key) ?? null, null, 0));
  const queue = [...roots];
  let [used, isWhole] = [roots.length, true];
  for (const branch of queue) {
    const { vertex, level } = branch;
    if (!vertex) continue;
    const seen = new Set<Key>();
    const links = vertex.links.filter((link) => {
      if (isBackLink(link) || (link.to !== null && seen.has(link.to))) return false;
      if (link.to !== null) seen.add(link.to);
      return link.to === null || parents.get(link.to) === vertex.key || !vertices.has(link.to);
    });
    const count = links.filter(({ to }) => to !== null).length;
    const onPath = links.findIndex(({ to }) => to !== null && path.has(to));
    const fits = level + 1 < levels && used + count - 1 <= leaves;
    const room = fits || !count ? links.length : onPath >= 0 || !level ? leaves - used + 1 : 0;
    const places = room || !count ? windowOf(links.length, [onPath], room) : [GAP];
    isWhole &&= !places.includes(GAP);
    used += Math.max(0, places.filter((place) => links[place]?.to !== null).length - 1);
    branch.children = places.map((place) => {
      const link = links[place] ?? null;
      return branchOf(vertices.get(link?.to ?? "") ?? null, link, level + 1);
    });
    queue.push(...branch.children);
  }
  return { roots, branches: queue, isWhole };
}

function branchesOf(scene: NodeScene, leaves: number) {
  const { roots, parents } = scene.walk;
  const whole = grow(scene, roots.slice(0, leaves), new Set(), MAX_LEVELS, leaves);
  if (whole.isWhole && roots.length <= leaves) return { ...whole, above: 0 };
  const line = new Set<Key>();
  for (
    let key = scene.focus ?? roots[0];
    key !== undefined && !line.has(key);
    key = parents.get(key)
  ) {
    line.add(key);
  }
  const path = [...line].reverse();
  // The window moves two levels at a time, so that it does not move at every call.
  const above = Math.max(0, Math.ceil((path.length - WINDOW_LEVELS + 1) / 2) * 2);
  return { ...grow(scene, path.slice(above, above + 1), line, WINDOW_LEVELS, leaves), above };
}

/** Leaves stand side by side and a parent over their middle. Returns where the next may begin. */
function place(branch: Branch, left: number): number {
  const { children, vertex } = branch;
  const own = vertex ? 1 : 0.5;
  const isAlone = children.length === 1 && !children[0]?.vertex;
  const right = children.reduce((edge, child) => place(child, edge), isAlone ? left + 0.25 : left);
  branch.x = children.length
    ? ((children[0]?.x ?? 0) + (children.at(-1)?.x ?? 0)) / 2
    : left + own / 2;
  return Math.max(right, left + own);
}

export function treeFigure(scene: NodeScene, width: number): Figure {
  const figure = new Figure();
  const sample = [...scene.walk.vertices.values()].slice(0, 24);
  const node = cellWidthFor(
    sample.map((vertex) => vertex.label()),
    NODE_HEIGHT + 2,
  );
  const free = width - 2 * MARGIN;
  const { roots, branches, above } = branchesOf(
    scene,
    Math.max(2, Math.floor(free / (node + NARROWEST_MARGIN))),
  );
  const span = roots.reduce((edge, root) => place(root, edge), 0);
  const unit = Math.max(node + NARROWEST_MARGIN, Math.min(node + MARGIN + 8, free / span));
  const pointOf = ({ x, level, vertex }: Branch): Point => [
    MARGIN + x * unit,
    TOP + NODE_HEIGHT / 2 + level * LEVEL - (vertex ? 0 : LEVEL - STUB_DROP),
  ];
  const points = new Map(
    branches.flatMap((each) => (each.vertex ? [[each.vertex.key, pointOf(each)]] : [])),
  );
  for (const branch of branches) drawLinks(figure, scene, branch, pointOf, points, unit);
  for (const branch of branches) {
    const [[x, y], { vertex }] = [pointOf(branch), branch];
    if (!vertex) continue;
    const box = { x: x - node / 2, y: y - NODE_HEIGHT / 2, width: node, height: NODE_HEIGHT };
    scene.drawNode(figure, vertex, box, NODE_HEIGHT / 2);
    if (above && !branch.level) figure.small("⋮", x, y - 22);
  }
  for (const [key, point] of points) drawNotes(figure, scene, key, point, node);
  figure.extendTo(2 * MARGIN + span * unit, figure.height + 2);
  return figure;
}

/** A node's variables go at its upper left, and its result at its right. */
export function drawNotes(
  figure: Figure,
  scene: NodeScene,
  key: Key,
  [x, y]: Point,
  node: number,
): void {
  let right = x - node / 2 + 6;
  for (const [line, { text, isNow }] of scene.tagsOf(key).entries()) {
    const left = Math.max(1, right - pillWidth(text));
    figure.pill(text, left, y - 19 + line * 17, isNow ? "nowTint" : "plain");
    right -= 8;
  }
  const result = scene.resultOf(key);
  if (result) figure.pill(`→${result}`, x + node / 2 - 5, y - 11, "returnedTint");
}

function drawLinks(
  figure: Figure,
  scene: NodeScene,
  branch: Branch,
  pointOf: (branch: Branch) => Point,
  points: Map<Key, Point>,
  unit: number,
): void {
  const { vertex, children } = branch;
  if (!vertex) return;
  const from = pointOf(branch);
  for (const child of children) {
    const [x, y] = pointOf(child);
    const { link } = child;
    if (!link || (link.to !== null && !child.vertex)) {
      figure.line([from, [x, y - 6]], OLD_LINK);
      figure.small(GAP_TEXT, x, y - 1);
      continue;
    }
    const style = scene.styleOf(vertex, link);
    if (link.to !== null) {
      figure.line([from, [x, y]], style);
      const beside = {
        ink: "text",
        align: x < from[0] ? "right" : "left",
        maxWidth: unit,
      } as const;
      if (link.label) figure.small(link.label, x + (x < from[0] ? -1 : 5), y - 22, beside);
      continue;
    }
    const stub = stubKey(vertex.key, link.name);
    const near: Point = [from[0] + Math.max(-22, Math.min(22, x - from[0])), y];
    const [tone, result] = [scene.toneOf(stub), scene.resultOf(stub)];
    figure.line([from, near], { width: 1, ...style });
    const size = tone === "plain" ? 5 : 15;
    const wide = Math.min(
      Math.max(size, pillWidth(result) * Number(Boolean(result))),
      unit / 2 + 2,
    );
    const box = { x: near[0] - wide / 2, y: y - size / 2, width: wide, height: size };
    figure.cell(
      box,
      result,
      tone === "plain" ? "returned" : tone === "returned" ? "returnedTint" : tone,
      2,
      SMALL,
    );
  }
  const isCross = (link: Link) =>
    !isBackLink(link) && !children.some((child) => child.link === link);
  for (const link of [...scene.lostBy(vertex), ...vertex.links.filter(isCross)]) {
    const to = points.get(link.to ?? "");
    if (to)
      drawArc(
        figure,
        from,
        to,
        vertex.links.includes(link) ? scene.styleOf(vertex, link) : OLD_LINK,
      );
  }
}

/** An arrow that bends clear of the straight links, from the edge of one node to that of another. */
export function drawArc(figure: Figure, from: Point, to: Point, style: typeof OLD_LINK): void {
  const arrow = { ...style, isCurved: true, heads: "end" } as const;
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  if (!across && !down) {
    const [x, y] = from;
    figure.line(
      [
        [x + 13, y + 5],
        [x + 42, y + 36],
        [x + 4, y + 14],
      ],
      arrow,
    );
    return;
  }
  const length = Math.hypot(across, down);
  const bend: Point = [
    from[0] + across / 2 - (down / length) * 26,
    from[1] + down / 2 + (across / length) * 26,
  ];
  figure.line([towards(from, bend, 14), bend, towards(to, bend, 16)], arrow);
}

export function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / (Math.hypot(toX - x, toY - y) || 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
}
