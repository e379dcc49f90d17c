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
  /** Whether its items were copied from just those places of the root. */
  isSlice: boolean;
}

/** A longer line of descent is worked out in stretches of this, to spare the stack. */
const MAX_DESCENT = 500;
const OBJECTS_READ = 48;

export function anchorOf(run: Run, id: number): Anchor {
  return found(run.log, `anchor ${id}`, () => {
    const line = [id];
    for (let parent = parentOf(run, id); parent; parent = parentOf(run, parent.id)) {
      if (line.length === MAX_DESCENT) break;
      line.push(parent.id);
    }
    return descend(run, line);
  });
}

function descend(run: Run, line: number[]): Anchor {
  const anchor = { root: line.at(-1) ?? 0, offset: 0, isSlice: true };
  for (const id of line.slice(0, -1)) {
    const start = parentOf(run, id)?.start ?? null;
    anchor.offset += start ?? 0;
    anchor.isSlice &&= start !== null;
  }
  return anchor;
}

/** `start` is null unless it is a slice. A parent is always older than its child. */
function parentOf(run: Run, id: number): { id: number; start: number | null } | null {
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
