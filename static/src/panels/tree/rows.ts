/** A tree's nodes level by level: whether they fit, and where each one goes. */

import { hierarchy, tree } from "d3-hierarchy";
import type { Label } from "./labels";

export interface TreeNode extends Label {
  /** NONE for a node that stands for some calls that are left out. */
  call: number;
  /** The first of the calls that it is or stands for. */
  first: number;
  width: number;
  height: number;
  children: TreeNode[];
}

export interface PlacedNode extends TreeNode {
  x: number;
  y: number;
  parent?: PlacedNode;
}

export interface Room {
  width: number;
  height: number;
  /** The size of the labels' text, which the gaps follow. */
  font: number;
  /** Whether the levels run from left to right, and not downward. */
  isSideways: boolean;
}

/** In font sizes. */
const LEAST_GAP = 0.24;
const LEVEL_GAP = { least: 0.9, most: 2.6 };
const SIDEWAYS_LEVEL_GAP = { least: 1.3, most: 5 };
const MAX_PRESSING = 1.1;
const MAX_STRETCHING = 1.35;

/** The room that each level has taken so far. A level may have any number, also below 0. */
export class Rows {
  private readonly used = new Map<number, { breadth: number; depth: number }>();

  constructor(private readonly room: Room) {}

  /** Takes room for the nodes, if there is enough for all of them. */
  take(level: number, nodes: TreeNode[], isForced = false): boolean {
    const { room, used } = this;
    const gap = LEAST_GAP * room.font;
    const row = { ...(used.get(level) ?? { breadth: -gap, depth: 0 }) };
    for (const node of nodes) {
      row.breadth += breadthOf(node, room) + gap;
      row.depth = Math.max(row.depth, depthOf(node, room));
    }
    let depth = row.depth;
    for (const [other, taken] of used) if (other !== level) depth += taken.depth + levelGap(room);
    const fits = row.breadth <= breadthOf(room, room) && depth <= depthOf(room, room);
    if (fits || isForced) used.set(level, row);
    return fits || isForced;
  }
}

type Size = Pick<Room, "width" | "height">;
const breadthOf = ({ width, height }: Size, room: Room) => (room.isSideways ? height : width);
const depthOf = ({ width, height }: Size, room: Room) => (room.isSideways ? width : height);
const levelGap = ({ font, isSideways }: Room) =>
  font * (isSideways ? SIDEWAYS_LEVEL_GAP : LEVEL_GAP).least;

/** Where the nodes would go with no bounds, each caller over the middle of its callees. */
function tidyTree(roots: TreeNode[], room: Room) {
  const half = ({ data }: { data: TreeNode }) => breadthOf(data, room) / 2;
  const top = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => half(a) + half(b) + room.font / 2)(
    hierarchy({ children: roots } as TreeNode),
  );
  const nodes = top.descendants().slice(1);
  const start = Math.min(...nodes.map((node) => node.x - half(node)));
  const extent = Math.max(...nodes.map((node) => node.x + half(node))) - start;
  return { top, nodes, half, start, extent };
}

/** Whether a tree fits with so little pressing that it keeps its shape. */
export const keepsShape = (roots: TreeNode[], room: Room): boolean =>
  tidyTree(roots, room).extent <= MAX_PRESSING * breadthOf(room, room);

/** A tidy tree, pressed together level by level where it is wider than the room. In a room with
 * no bounds, it keeps its own size. */
export function place(roots: TreeNode[], room: Room): PlacedNode[] {
  if (!roots.length) return [];
  const { font, isSideways } = room;
  const { top, nodes, half, start, extent } = tidyTree(roots, room);
  const isBounded = Number.isFinite(room.width);
  const breadth = isBounded ? breadthOf(room, room) : extent;
  const scale = Math.min(breadth / extent, MAX_STRETCHING);
  const inset = (breadth - extent * scale) / 2;

  const levels = Array.from({ length: top.height }, (_, level) =>
    nodes.filter(({ depth }) => depth === level + 1),
  );
  const depths = levels.map((level) => Math.max(...level.map(({ data }) => depthOf(data, room))));
  const spare = depthOf(room, room) - depths.reduce((sum, depth) => sum + depth);
  const gap = Math.min(
    (isSideways ? SIDEWAYS_LEVEL_GAP : LEVEL_GAP).most * font,
    spare / Math.max(1, levels.length - 1),
  );
  // From the leaves up, so that a caller follows callees that have been pushed aside.
  for (const level of [...levels].reverse()) {
    const wanted = level.map(({ x, children }) =>
      children
        ? ((children[0]?.x ?? 0) + (children.at(-1)?.x ?? 0)) / 2
        : inset + (x - start) * scale,
    );
    const sizes = level.map((node) => 2 * half(node));
    const starts = spreadOut(
      wanted.map((middle, at) => middle - (sizes[at] ?? 0) / 2),
      sizes,
      breadth,
      font,
    );
    for (const [at, node] of level.entries()) node.x = (starts[at] ?? 0) + half(node);
  }
  const placed = new Map<TreeNode | undefined, PlacedNode>();
  let along = 0;
  for (const [index, level] of levels.entries()) {
    for (const node of level) {
      const across = node.x - half(node);
      const [x, y] = isSideways ? [along, across] : [across, along];
      placed.set(node.data, { ...node.data, x, y, parent: placed.get(node.parent?.data) });
    }
    along += (depths[index] ?? 0) + gap;
  }
  return [...placed.values()];
}

/** The starts nearest to those wanted at which nothing overlaps or passes `limit`: an isotonic
 * regression, by pooling neighbours that are in each other's way. */
function spreadOut(wanted: number[], sizes: number[], limit: number, font: number): number[] {
  const free = limit - sizes.reduce((sum, size) => sum + size);
  const gap = Math.max(0, Math.min(font / 2, free / Math.max(1, sizes.length - 1)));
  const offsets: number[] = [];
  const pools: { sum: number; count: number }[] = [];
  let offset = 0;
  for (const [at, size] of sizes.entries()) {
    const pool = { sum: (wanted[at] ?? 0) - offset, count: 1 };
    for (
      let last = pools.at(-1);
      last && last.sum / last.count > pool.sum / pool.count;
      last = pools.at(-1)
    ) {
      pool.sum += last.sum;
      pool.count += last.count;
      pools.pop();
    }
    pools.push(pool);
    offsets.push(offset);
    offset += size + gap;
  }
  const slack = limit - (offset - gap);
  const shifts = pools.flatMap(({ sum, count }) =>
    new Array<number>(count).fill(Math.max(0, Math.min(slack, sum / count))),
  );
  return offsets.map((each, at) => each + (shifts[at] ?? 0));
}
