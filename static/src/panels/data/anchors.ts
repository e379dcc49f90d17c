/** Where a slice, or a list that a call makes from its arguments, is drawn under the first array. */

import type { Value } from "../../trace/events";
import { NONE, opens } from "../../trace/log";
import type { Run } from "../../trace/spelling";
import { prepares } from "../../trace/stops";
import { isReference } from "../../trace/values";
import { found } from "./findings";
import { argsOf } from "./moment";

export interface Anchor {
  root: number;
  offset: number;
}

const OBJECTS_READ = 48;
/** A long line of slices is followed in stretches, and each one's answer is remembered. */
const IDS_A_STRETCH = 256;

export function anchorOf(run: Run, id: number): Anchor {
  return found(run.log, `anchor ${id}`, () => {
    const anchor = { root: id, offset: 0 };
    for (let parent = parentOf(run, id); parent; parent = parentOf(run, parent.id)) {
      anchor.root = parent.id;
      anchor.offset += parent.start ?? 0;
      if (Math.floor(parent.id / IDS_A_STRETCH) === Math.floor(id / IDS_A_STRETCH)) continue;
      const { root, offset } = anchorOf(run, parent.id);
      return { root, offset: offset + anchor.offset };
    }
    return anchor;
  });
}

/** `start` is null unless it is a slice. A parent is always older than its child. */
export function parentOf(run: Run, id: number): { id: number; start: number | null } | null {
  const { log } = run;
  const { from } = log.heap.detailOf(id);
  if (from) return from[0] < id ? { id: from[0], start: from[1] } : null;
  const birth = log.heap.birthOf(id);
  const maker = log.owner(birth);
  if (maker === NONE) return null;
  const shape = log.heap.shapeOf(id);
  const isAlike = (value: Value | undefined) =>
    isReference(value) && value.ref < id && log.heap.shapeOf(value.ref) === shape;
  const args = argsOf(run, maker);
  // A new value for one of the maker's own parameters goes under the old one.
  let next = birth + 1;
  while (next < log.length && prepares(log.kind(next))) next++;
  const isRecursive = opens(log.kind(next)) && log.subject(next) === log.subject(maker);
  const passed = isRecursive ? argsOf(run, next) : [];
  const same = args[passed.findIndex((value) => isReference(value) && value.ref === id)];
  const parent = isAlike(same) ? same : args.find(isAlike);
  return isReference(parent) ? { id: parent.ref, start: null } : null;
}

/** Whether other strips come to be drawn under it, for whose labels it must leave room from the start. */
export function hasDescendants(run: Run, root: number): boolean {
  const { log } = run;
  return found(log, `descendants ${root}`, () => {
    const end = Math.min(root + OBJECTS_READ, log.heap.sizeAt(log.length));
    for (let id = root + 1; id < end; id++) if (parentOf(run, id)?.id === root) return true;
    return false;
  });
}
