/** What a listing's lines are for. docs/trace-format.md lists the roles. */

import type { Cursor } from "./cursor";
import type { ListedFunction, Listing } from "./events";

export function hasRole({ roles }: Listing, line: number, role: string): boolean {
  return roles?.[role]?.includes(line) ?? false;
}

/** Whether the line of the present event has the role. */
export function isAtRole({ listing, log, event }: Cursor, role: string): boolean {
  return hasRole(listing, log.line(event), role);
}

/** The function whose first line has the role. */
export function functionWithRole(listing: Listing, role: string): ListedFunction | undefined {
  return listing.functions.find(({ line }) => hasRole(listing, line, role));
}
