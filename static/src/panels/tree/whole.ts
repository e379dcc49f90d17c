/** The whole of a tree, in the fullest and largest labels that fit. */

import type { Wording } from "./labels";
import { type Room, Rows, type TreeNode } from "./rows";
import type { Sizer } from "./sizing";

export const UNBROKEN = 200;
const BREAKS = [UNBROKEN, 26, 18, 13, 9, 6];

export interface Attempt {
  wording: Wording;
  isSideways?: boolean;
  /** Whether a crowded level may break its labels into lines. */
  breaks?: boolean;
}

/** Best first. */
export const ATTEMPTS: Attempt[] = [
  { wording: "whole" },
  { wording: "no-items" },
  { wording: "whole", isSideways: true },
  { wording: "no-name" },
  { wording: "no-shared" },
  { wording: "no-items", isSideways: true },
  { wording: "no-name", isSideways: true },
  { wording: "no-shared", breaks: true },
  { wording: "no-spaces", breaks: true },
  { wording: "no-shared", isSideways: true },
  { wording: "no-brackets", breaks: true },
  { wording: "no-spaces", isSideways: true },
];

/** The calls from `roots` down, level by level. Null if there are more than `most`. */
export function levelsOf({ calls }: Sizer, roots: number[], most: number): number[][] | null {
  const levels: number[][] = [];
  let count = 0;
  for (let level = roots; level.length; level = level.flatMap((call) => calls.under(call))) {
    count += level.length;
    if (count > most) return null;
    levels.push(level);
  }
  return levels;
}

/** The first level's nodes, with the rest under them. Null if they do not fit. */
export function fitWhole(
  sizer: Sizer,
  levels: number[][],
  { wording, breaks }: Attempt,
  room: Room,
  rows = new Rows(room),
  widths = breaks ? BREAKS : [UNBROKEN],
): TreeNode[] | null {
  const nodes = new Map<number, TreeNode>();
  for (const [depth, level] of levels.entries()) {
    const fits = widths.some((columns) => {
      const row = level.map((call) => sizer.nodeFor(call, { wording, font: room.font, columns }));
      for (const node of row) nodes.set(node.call, node);
      return rows.take(depth, row);
    });
    if (!fits) return null;
  }
  const nodesOf = (calls: number[]) => calls.flatMap((call) => nodes.get(call) ?? []);
  for (const node of nodes.values()) node.children = nodesOf(sizer.calls.under(node.call));
  return nodesOf(levels[0] ?? []);
}
