/** One sentence for each step of a maze builder. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import { calleeOf, titleOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { hasRole, isAtRole } from "../../trace/roles";
import { showValue } from "../../trace/values";
import { isStatement, narrateStatement, returnFacts, showCell } from "../common";
import type { Scene } from "../display";

export function narrate({ setup, cursor }: Scene): string {
  const { log, event } = cursor;
  const divides = setup.solver === "division";
  if (event === NONE) {
    return divides
      ? t("Press Play to divide one empty room into a maze.")
      : t("Press Play to dig a maze out of solid rock.");
  }
  const cell = showCell(log.cell(event) ?? [0, 0]);
  switch (log.kind(event)) {
    case "visit":
      return divides
        ? t("{call} takes the yellow room.", { call: titleOf(cursor, event) })
        : t("{call} moves into solid rock.", { call: titleOf(cursor, event) });
    case "write":
      if (isAtRole(cursor, "wall")) return t("Build the wall at {cell}.", { cell });
      return isAtRole(cursor, "door")
        ? t("Leave one door, at {cell}, so that the two halves stay joined.", { cell })
        : t("Dig out {cell}.", { cell });
    case "look":
      return narrateLook(cursor, cell);
    case "local":
      return t("This call's own {name} is now {value}.", {
        name: String(log.args(event)),
        value: showValue(log.value(event), cursor.listing),
      });
    case "backtrack":
      if (cursor.presentCall === NONE) return t("The first call returns, and the stack is empty.");
      return divides
        ? t(
            "That room is done: back to {caller}, which resumes at line {line}.",
            returnFacts(cursor),
          )
        : t(
            "No rock is left to dig: back to {caller}, which resumes at line {line}.",
            returnFacts(cursor),
          );
    case "end":
      return t("Finished: between any two cells there is exactly one path.");
    default:
      return isStatement(cursor) ? narrateStatement(cursor) : narrateTest(cursor);
  }
}

function narrateLook(cursor: Cursor, cell: string): string {
  const value = cursor.log.value(cursor.event);
  const helper = calleeOf(cursor, cursor.event);
  const helperHas = (role: string) => hasRole(cursor.listing, helper?.line ?? 0, role);
  if (helperHas("shuffle")) return t("Shuffle the four directions, for this call alone.");
  if (helperHas("choose")) {
    const facts = { name: helper?.name ?? "", value: showValue(value, cursor.listing) };
    return t("{name} chooses {value} at random.", facts);
  }
  return value
    ? t("{cell} is still solid, so dig that way.", { cell })
    : t("{cell} is dug already, or too near the edge.", { cell });
}

function narrateTest(cursor: Cursor): string {
  const holds = cursor.log.value(cursor.event);
  if (isAtRole(cursor, "size-test")) {
    return holds
      ? t("This room is too narrow to divide: the base case.")
      : t("This room is large enough to divide.");
  }
  return holds
    ? t("It is taller than wide, so the wall goes across.")
    : t("It is not taller than wide, so the wall goes down.");
}
