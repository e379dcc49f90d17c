/** As much of a large tree as can be read, around one call. */

import { NONE } from "../../trace/log";
import { countBelow } from "../../trace/words";
import { type Room, Rows, type TreeNode } from "./rows";
import type { Sizer, Style } from "./sizing";
import { fitWhole, levelsOf } from "./whole";

const MAX_NODES = 150;
/** In font sizes: the room that a part which is shown whole leaves for its callers. */
const CALLERS_ROOM = 7;
/** The leaves side by side, in widths of the room. Past this the edges slant too much to follow. */
const MAX_SPREAD = 1.1;
const WHOLE_SPREAD = 0.8;

const leavesWidth = (nodes: TreeNode[]): number =>
  nodes.reduce((sum, { width, children }) => sum + Math.max(width, leavesWidth(children)), 0);

export class Surroundings {
  private readonly wholes = new Map<number, boolean>();

  /** `root` is the highest call to show, or NONE. */
  constructor(
    private readonly sizer: Sizer,
    private readonly root: number,
    private readonly style: Style,
    private readonly room: Room,
  ) {}

  /** The highest call above this one that can be shown whole, so that the picture stays as it is
   * while the run is inside it. Failing that, the call itself. */
  centreFor(call: number): number {
    let centre = call;
    while (centre !== this.root) {
      const caller = this.sizer.calls.callerOf(centre);
      if (caller === NONE || !this.fitsWhole(caller)) break;
      centre = caller;
    }
    return centre;
  }

  /** Which of its callees a call is at, if only some of them can be shown. */
  calleeAt(centre: number, step: number): number {
    if (this.fitsWhole(centre)) return 0;
    return Math.max(0, countBelow(this.sizer.calls.under(centre), step) - 1);
  }

  /** The top nodes. The centre's own calls come first, then its callers, and then their calls. */
  around(centre: number, callee: number): TreeNode[] {
    const { sizer, style, room } = this;
    const { calls } = sizer;
    const rows = new Rows(room);
    let node =
      (this.fitsWhole(centre) && this.whole(centre, room, rows)) || sizer.nodeFor(centre, style);
    const unopened: [TreeNode, number][] = [];
    const addRow = (level: number, siblings: number[], at: number, middle: TreeNode) => {
      const row = this.rowAround(rows, level, siblings, at, middle);
      for (const each of row) unopened.push([each, level]);
      return row;
    };
    if (!this.fitsWhole(centre)) {
      rows.take(0, [node], true);
      const first = calls.under(centre)[callee];
      const middle = first === undefined ? null : sizer.nodeFor(first, style);
      if (middle && rows.take(1, [middle]))
        node.children = addRow(1, calls.under(centre), callee, middle);
    }
    let top = [node];
    for (let level = 0; node.call !== this.root; level--) {
      const caller = calls.callerOf(node.call);
      const siblings = calls.under(caller);
      top = addRow(level, siblings, countBelow(siblings, node.call), node);
      if (caller === NONE) break;
      node = { ...sizer.nodeFor(caller, style), children: top };
      if (!rows.take(level - 1, [node])) break;
      top = [node];
    }
    let spread = leavesWidth(top);
    for (const [parent, level] of unopened) {
      const callees =
        parent.call === NONE || parent.children.length ? [] : calls.under(parent.call);
      if (!callees.length || unopened.length + callees.length > MAX_NODES) continue;
      const children = callees.map((call) => sizer.nodeFor(call, style));
      const wider = spread + Math.max(0, leavesWidth(children) - parent.width);
      if ((wider > spread && wider > MAX_SPREAD * room.width) || !rows.take(level + 1, children))
        continue;
      spread = wider;
      parent.children = children;
      for (const child of children) unopened.push([child, level + 1]);
    }
    return top;
  }

  /** `middle`, which has its room already, with the nearest of its siblings and counts of the rest. */
  private rowAround(
    rows: Rows,
    level: number,
    siblings: number[],
    at: number,
    middle: TreeNode,
  ): TreeNode[] {
    const { sizer, style } = this;
    const nodeAt = (place: number) =>
      place === at ? middle : sizer.nodeFor(siblings[place] ?? NONE, style);
    const others = (from: number, to: number) =>
      from < to ? [sizer.others(siblings[from] ?? NONE, to - from, style.font)] : [];
    const rowOf = (reach: number) => {
      const [from, to] = [Math.max(0, at - reach), Math.min(siblings.length, at + reach + 1)];
      const near = Array.from({ length: to - from }, (_, place) => nodeAt(from + place));
      return [...others(0, from), ...near, ...others(to, siblings.length)];
    };
    for (let reach = Math.min(siblings.length, 12); ; reach--) {
      const row = rowOf(reach);
      const added = row.filter((node) => node !== middle);
      if (rows.take(level, added, reach === 0)) return row;
    }
  }

  private fitsWhole(call: number): boolean {
    if (!this.wholes.has(call)) {
      const room = { ...this.room, height: this.room.height - CALLERS_ROOM * this.room.font };
      const node = this.whole(call, room, new Rows(room));
      this.wholes.set(call, node !== undefined && leavesWidth([node]) <= WHOLE_SPREAD * room.width);
    }
    return this.wholes.get(call) === true;
  }

  private whole(call: number, room: Room, rows: Rows): TreeNode | undefined {
    const { sizer, style } = this;
    const levels = levelsOf(sizer, [call], MAX_NODES);
    return (levels && fitWhole(sizer, levels, style, room, rows, [style.columns]))?.[0];
  }
}
