/** A run's worksheet, with its answers. It is read from the log alone, so one run gives one sheet. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import type { Draft } from "../../trace/draft";
import { CallParts, type TablePart, type TreePart } from "./call-parts";
import { callsFor, MAX_STEPS } from "./calls";
import { type Givens, givensOf } from "./givens";
import { type OutputPart, outputPart } from "./output";

export interface Sheet {
  /** The function that it starts from, if the program calls any. */
  name: string;
  givens: Givens;
  /** How calls are to be written, in the table and the tree alike. */
  conventions: string[];
  /** For the key. */
  remark: string;
  table: TablePart | null;
  tree: TreePart | null;
  output: OutputPart | null;
}

/** `start` is one of `startingFunctions`, or NONE. */
export function sheetOf(cursor: Cursor, draft: Draft | null, start: number): Sheet {
  const followed = callsFor(cursor, start);
  const givens = givensOf(cursor, draft, followed.horizon);
  const output = outputPart(cursor, Math.min(followed.horizon, MAX_STEPS));
  const parts = new CallParts(cursor, followed, output);
  const hasCalls = followed.calls.length > 0;
  if (!hasCalls && !output?.lines.length)
    throw new RefusalError(
      t("This run calls no function and prints nothing, so there is nothing to ask."),
    );
  return {
    name: cursor.listing.functions[start]?.name ?? "",
    givens,
    conventions: hasCalls ? parts.conventions() : [],
    remark:
      cursor.log.ending?.status === "depth-limit"
        ? t("The run ends when the stack overflows.")
        : "",
    table: hasCalls ? parts.table() : null,
    tree: followed.calls.length > 1 ? parts.tree() : null,
    output,
  };
}
