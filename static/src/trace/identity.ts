/** The label that tells one object from another, in every panel. */

import type { Run } from "./spelling";

/** Empty for a string or a tuple, which cannot change, so that sharing one does not matter. */
export function identityMark({ log, listing }: Run, id: number): string {
  const shape = log.heap.shapeOf(id);
  const isFixed = shape === "tuple" || (shape === "string" && listing.language !== "c");
  return isFixed ? "" : `#${id + 1}`;
}
