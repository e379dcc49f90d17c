/** Whether an answer could be worked out, rather than hanging on chance or on input to come. */

import type { Cursor } from "../../trace/cursor";
import { hasRole } from "../../trace/roles";

/** The roles of the helpers with which a built-in solver draws lots. */
const CHANCE_ROLES = ["shuffle", "choose"];

export function isForeseeable({ log, listing, step }: Cursor, shownAt: number): boolean {
  const sideEvents = log.sideEvents.slice(log.sideEventsAt(step), log.sideEventsAt(shownAt));
  if (sideEvents.some(([kind]) => kind === "input" || kind === "warning")) return false;
  const lines = new Set(listing.chance);
  const draws = listing.functions.map(
    ({ line, stepped_over }) =>
      stepped_over && CHANCE_ROLES.some((role) => hasRole(listing, line, role)),
  );
  if (lines.size === 0 && !draws.includes(true)) return true;
  // The present line has been reached, and has not yet run.
  for (let index = step - Number(log.kind(step - 1) === "line"); index < shownAt; index++) {
    if (lines.has(log.line(index))) return false;
    if (log.kind(index) === "look" && draws[log.subject(index)]) return false;
  }
  return true;
}
