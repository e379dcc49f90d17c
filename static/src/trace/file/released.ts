/** Supplies the roles of a trace that was saved before listings had them. */

// solvers/released_traces.py explains this table, and reads it for a class.
import RULES_BY_PUZZLE from "../../../../solvers/released_roles.json";
import type { TraceHead } from "./format";

export function withRoles(head: TraceHead): TraceHead {
  const { listing } = head;
  const rules = new Map(Object.entries(RULES_BY_PUZZLE)).get(head.puzzle);
  if (!rules || listing.roles) return head;
  const roles: Record<string, number[]> = {};
  let inHelper = false;
  for (const [index, line] of listing.source.split("\n").entries()) {
    const names = rules.find(([text = ""]) => line.includes(text))?.[1]?.split(" ") ?? [];
    if (!line.startsWith(" ")) inHelper = names.includes("helper");
    else if (inHelper) continue;
    for (const name of names) roles[name] = [...(roles[name] ?? []), index + 1];
  }
  return { ...head, listing: { ...listing, roles } };
}
