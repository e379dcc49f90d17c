/** The work that waits for a call: its caller's statement, with a hole for the call's value. */

import type { Cursor } from "./cursor";
import type { CallSite } from "./events";
import { NONE } from "./log";
import { isCheckLine } from "./positions";
import { spell } from "./spelling";

export const HOLE = "□";
const VALUE_ROOM = 32;

export interface WaitingWork {
  before: string;
  after: string;
}

export function siteOf({ log, listing }: Cursor, call: number): CallSite | undefined {
  const wait = call === NONE ? NONE : log.waitOf(call);
  return wait === NONE ? undefined : listing.sites?.[log.site(wait)];
}

/** Null if the trace does not say, if the call is a statement by itself, or if Check makes it. */
export function workWaitingFor(cursor: Cursor, call: number): WaitingWork | null {
  const parts = siteOf(cursor, call)?.parts ?? [];
  const hole = parts.indexOf(null);
  if (hole < 0 || parts.length === 1) return null;
  if (isCheckLine(cursor.listing, cursor.log.line(call))) return null;
  const known = cursor.log.known(cursor.log.waitOf(call));
  const texts = parts.map((part) =>
    typeof part === "number" ? spell(cursor, known[part] ?? null, cursor.step, VALUE_ROOM) : part,
  );
  return { before: texts.slice(0, hole).join(""), after: texts.slice(hole + 1).join("") };
}

export const fillHole = ({ before, after }: WaitingWork, filling = HOLE): string =>
  before + filling + after;
