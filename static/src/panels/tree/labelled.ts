/** A tree whose labels are whole: all of it if that fits, or else the part around the present call. */

import type { Cursor } from "../../trace/cursor";
import { stackAt } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { countBelow } from "../../trace/words";
import { Surroundings } from "./around";
import { keyOf, type Wording } from "./labels";
import { ProgramCalls } from "./program-calls";
import { keepsShape, type PlacedNode, place, type Room, type TreeNode } from "./rows";
import { LINE, type Measure, Sizer } from "./sizing";
import { ATTEMPTS, fitWhole, levelsOf } from "./whole";

export interface LabelledTree {
  style: "nodes" | "part";
  boxes: PlacedNode[];
  font: number;
  isSideways: boolean;
  /** The lines of the key, which go under the nodes. */
  key: string[];
  /** How many callers the top nodes have that are not shown. */
  callersAbove: number;
  calls: ProgramCalls;
}

export interface LabelledScope {
  root: number;
  foldInstant: boolean;
  width: number;
  height: number;
  rem: number;
}

/** In pixels: no label is smaller, and the key is this size. */
export const SMALLEST_FONT = 13;
/** In rem. */
const FONTS = [1, 0.9375, 0.875, 0.8125];
/** In pixels: room for the outlines, and for the dots under a call whose callees are left out. */
export const MARGIN = 3;
const DOTS = 7;
const MAX_WHOLE_NODES = 400;
export const MAX_UNBOUNDED_NODES = 2000;
const PART_COLUMNS = 20;
/** A part keeps the function's name if so many labels still fit side by side. */
const NAMED_ABREAST = 6;

/** Remembers its last layout, since most steps change only the colours. */
export class LabelledLayout {
  private sizer: Sizer | null = null;
  private scope = "";
  private layOut: ((cursor: Cursor) => LabelledTree) | null = null;

  constructor(private readonly measure: Measure) {}

  /** Null if it does not fit. */
  whole(cursor: Cursor, scope: LabelledScope): LabelledTree | null {
    return wholeTree(new Sizer(new ProgramCalls(cursor, scope.foldInstant), this.measure), scope);
  }

  /** Nodes are placed for the whole log, so that none moves as the run reaches the next. */
  at(cursor: Cursor, scope: LabelledScope): LabelledTree {
    const { calls } = this.sizer ?? {};
    const isSame =
      calls?.cursor === cursor &&
      calls.length === cursor.log.length &&
      calls.foldsInstant === scope.foldInstant;
    if (!isSame || !this.sizer) {
      this.sizer = new Sizer(new ProgramCalls(cursor, scope.foldInstant), this.measure);
      this.layOut = null;
    }
    if (!this.layOut || this.scope !== JSON.stringify(scope)) {
      this.scope = JSON.stringify(scope);
      const root = scope.root !== NONE && this.sizer.calls.isDriver(scope.root) ? NONE : scope.root;
      const whole = wholeTree(this.sizer, { ...scope, root });
      this.layOut = whole ? () => whole : partOfTree(this.sizer, { ...scope, root });
    }
    return this.layOut(cursor);
  }
}

function wholeTree(sizer: Sizer, scope: LabelledScope): LabelledTree | null {
  const most = Number.isFinite(scope.width) ? MAX_WHOLE_NODES : MAX_UNBOUNDED_NODES;
  const levels = levelsOf(sizer, rootsOf(sizer, scope), most);
  if (!levels) return null;
  const sample = usualAmong(sizer, levels.flat());
  const fonts = fontsOf(scope);
  for (const attempt of ATTEMPTS) {
    const key = keyLines(sizer, sample, attempt.wording, scope.width);
    for (const font of fonts) {
      const room = roomOf(scope, key, font, attempt.isSideways ?? false);
      const roots = fitWhole(sizer, levels, attempt, room);
      // Larger type is not worth a tree that is pressed out of shape.
      const isGood = roots && (font === fonts.at(-1) || keepsShape(roots, room));
      if (isGood) return treeOf(sizer, "nodes", roots, room, key);
    }
  }
  return null;
}

function partOfTree(sizer: Sizer, scope: LabelledScope): (cursor: Cursor) => LabelledTree {
  const roots = rootsOf(sizer, scope);
  const near = roots.slice(0, 8).flatMap((call) => [call, ...sizer.calls.under(call).slice(0, 8)]);
  const sample = usualAmong(sizer, near);
  const font = fontsOf(scope).at(-1) ?? SMALLEST_FONT;
  const styleOf = (wording: Wording) => ({ wording, font, columns: PART_COLUMNS });
  const isNarrow = (call: number) =>
    sizer
      .nodeFor(call, styleOf("no-items"))
      .title.every((line) => sizer.measure(line) * font * NAMED_ABREAST <= scope.width);
  const style = styleOf(near.every(isNarrow) ? "no-items" : "no-shared");
  const key = keyLines(sizer, sample, style.wording, scope.width);
  const room = roomOf({ ...scope, height: scope.height - DOTS }, key, font, false);
  const surroundings = new Surroundings(sizer, scope.root, style, room);
  let last: { place: string; tree: LabelledTree } | null = null;
  return (cursor) => {
    const centre = surroundings.centreFor(nearestShown(sizer.calls, roots, cursor.step));
    const callee = surroundings.calleeAt(centre, cursor.step);
    const place = `${centre} ${callee}`;
    if (last?.place !== place)
      last = { place, tree: treeOf(sizer, "part", surroundings.around(centre, callee), room, key) };
    return last.tree;
  };
}

/** The deepest open call that the tree shows. With none open, the root that the run is nearest to. */
function nearestShown(calls: ProgramCalls, roots: number[], step: number): number {
  const { log, cursor } = calls;
  const root = roots[Math.max(0, countBelow(roots, step) - 1)] ?? NONE;
  const isOpen = root < step && (log.returnOf(root) === NONE || log.returnOf(root) >= step);
  if (!isOpen) return root;
  const call = cursor.presentCall;
  const siblings = call === root ? roots : calls.under(calls.callerOf(call));
  return siblings[countBelow(siblings, call)] === call ? call : calls.callerOf(call);
}

function treeOf(
  { calls }: Sizer,
  style: LabelledTree["style"],
  roots: TreeNode[],
  room: Room,
  key: string[],
): LabelledTree {
  const boxes = place(roots, room);
  for (const box of boxes) [box.x, box.y] = [box.x + MARGIN, box.y + MARGIN];
  const callers = roots[0] ? stackAt(calls.log, roots[0].first) : [];
  const callersAbove = callers.filter((call) => !calls.isDriver(call)).length;
  return { style, boxes, font: room.font, isSideways: room.isSideways, key, callersAbove, calls };
}

const rootsOf = ({ calls }: Sizer, { root }: LabelledScope) =>
  root === NONE ? calls.under(NONE) : [root];

const usualAmong = ({ calls }: Sizer, some: number[]) =>
  some.find((call) => calls.log.subject(call) === calls.usualFunction) ?? NONE;

const fontsOf = ({ rem }: LabelledScope) => {
  const sizes = FONTS.map((size) => Math.max(SMALLEST_FONT, Math.floor(size * rem)));
  return [...new Set([...sizes, ...(rem <= 20 ? [SMALLEST_FONT] : [])])];
};

function roomOf(
  { width, height }: LabelledScope,
  key: string[],
  font: number,
  isSideways: boolean,
): Room {
  const keyHeight = key.length * LINE * SMALLEST_FONT + (key.length ? MARGIN : 0);
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - keyHeight, font, isSideways };
}

function keyLines(
  { calls, measure }: Sizer,
  sample: number,
  wording: Wording,
  width: number,
): string[] {
  const lines: string[] = [];
  for (const note of keyOf(calls, sample, wording)) {
    const longer = `${lines.at(-1)}  ·  ${note}`;
    if (lines.length && measure(longer) * SMALLEST_FONT <= width - 2 * MARGIN)
      lines[lines.length - 1] = longer;
    else lines.push(note);
  }
  return lines;
}
