/** The sentences that every iterative solver shares: those about its stack or queue. */

import { t } from "../base/i18n";
import type { Cursor } from "../trace/cursor";
import type { Value } from "../trace/events";
import { calleeOf } from "../trace/frames";
import { isAtRole } from "../trace/roles";
import { isReference, showValue } from "../trace/values";
import { showCell } from "./common";

export function narrateLoop(cursor: Cursor): string {
  const { log, event, listing, focus, worklist } = cursor;
  const kind = log.kind(event);
  const value = kind === "new" ? null : log.value(event);
  const isStack = worklist?.use === "stack";
  if (kind === "call") {
    const facts = { name: calleeOf(cursor, event)?.name ?? "", cell: showCell(focus ?? [0, 0]) };
    return t("{name} begins at {cell}, with a loop in place of recursion.", facts);
  }
  if (kind === "focus") {
    return focus
      ? t("{cell} is now the cell in hand.", { cell: showCell(focus) })
      : t("No cell is in hand any more.");
  }
  if (kind === "new" || isReference(value)) {
    return isStack ? t("The stack starts empty.") : t("The queue starts empty.");
  }
  if (kind === "local") {
    const facts = { name: String(log.args(event)), value: showValue(value, listing) };
    return t("{name} is now {value}.", facts);
  }
  if (isAtRole(cursor, "empty-test")) return narrateEmptyTest(isStack, value);
  if (isAtRole(cursor, "loop")) {
    return value ? t("The loop goes on.") : t("This loop has had its last turn.");
  }
  return t("Line {line} runs.", { line: log.line(event) });
}

function narrateEmptyTest(isStack: boolean, goesOn: Value): string {
  if (isStack) {
    return goesOn
      ? t("The stack is not empty, so look at its top entry.")
      : t("The stack is empty, so the loop ends.");
  }
  return goesOn
    ? t("The queue is not empty, so go on to its front.")
    : t("The queue is empty, so the loop ends.");
}
