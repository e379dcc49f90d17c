/** Places the calls under one call: as nodes and edges if they fit, or else as an icicle. */

import { hierarchy, tree } from "d3-hierarchy";
import type { Box } from "../../canvas/fit";
import { calleesOf, endOf } from "../../trace/calls";
import { type Log, NONE } from "../../trace/log";

export interface Placed extends Box {
  call: number;
  /** Nodes only: where its edge comes from. */
  parent?: Placed;
}

export interface TreeLayout {
  style: "nodes" | "icicle";
  boxes: Placed[];
}

export interface TreeScope {
  log: Log;
  /** NONE for the whole run. */
  root: number;
  known: number;
  foldInstant: boolean;
  width: number;
  height: number;
  rem: number;
}

const MAX_NODES = 400;
const NARROWEST_NODE_REM = 1.1;
const LOWEST_NODE_REM = 0.75;

function* shownCallees({ log, known, foldInstant }: TreeScope, call: number): Generator<number> {
  for (const callee of calleesOf(log, call, known)) {
    if (!(foldInstant && log.isInstant(callee))) yield callee;
  }
}

/** Null if there are too many calls to read as nodes. */
export function layOutNodes(scope: TreeScope): TreeLayout | null {
  const { root, width, height, rem } = scope;
  const callees = new Map<number, number[]>([[root, []]]);
  for (const [call, own] of callees) {
    for (const callee of shownCallees(scope, call)) {
      own.push(callee);
      if (callees.set(callee, []).size > MAX_NODES) return null;
    }
  }
  const laidOut = tree<number>()
    .nodeSize([1, 1])
    .separation(() => 1)(hierarchy(root, (call) => callees.get(call)));
  const nodes = laidOut.descendants().filter((node) => node.data !== NONE);
  const top = root === NONE ? 1 : 0;
  const left = Math.min(...nodes.map(({ x }) => x));
  const columns = Math.max(...nodes.map(({ x }) => x)) - left + 1;
  const across = Math.min(11 * rem, width / columns);
  const down = Math.min(3 * rem, height / (laidOut.height + 1 - top));
  if (nodes.length > 0 && (across < NARROWEST_NODE_REM * rem || down < LOWEST_NODE_REM * rem))
    return null;

  const placed = new Map<number, Placed>();
  const inset = (width - columns * across) / 2;
  for (const { data: call, x, depth, parent } of nodes) {
    placed.set(call, {
      call,
      x: inset + (x - left + 0.04) * across,
      y: (depth - top) * down + 1,
      width: across * 0.92,
      height: Math.min(1.7 * rem, down * 0.78),
      parent: placed.get(parent?.data ?? NONE),
    });
  }
  return { style: "nodes", boxes: [...placed.values()] };
}

/** Time runs across and depth down. Calls under a pixel wide are left out, but for the open ones. */
export function layOutIcicle(
  scope: TreeScope,
  levels: number,
  open: readonly number[],
): TreeLayout {
  const { log, root, known, width, height, rem } = scope;
  const first = Math.max(root, 0);
  const scale = width / Math.max(1, endOf(log, root, known) - first);
  const row = Math.min(1.7 * rem, height / Math.max(1, levels));
  const isOpen = new Set(open);
  const boxes: Placed[] = [];
  const waiting = [{ call: root, level: root === NONE ? -1 : 0 }];
  for (const { call, level } of waiting) {
    if (call !== NONE) {
      const span = Math.max((endOf(log, call, known) - call) * scale, isOpen.has(call) ? 3 : 0);
      const x = Math.min((call - first) * scale, width - span);
      boxes.push({ call, x, y: level * row, width: span, height: row });
    }
    if ((level + 2) * row > height + 1) continue;
    for (const callee of shownCallees(scope, call)) {
      const isWide = (endOf(log, callee, known) - callee) * scale >= 1;
      if (isWide || isOpen.has(callee)) waiting.push({ call: callee, level: level + 1 });
    }
  }
  return { style: "icicle", boxes };
}
