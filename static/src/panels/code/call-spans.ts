/** The stretches of code to mark: each call that is open, and the one just made or left. */

import type { Cursor } from "../../trace/cursor";
import { returnedCall } from "../../trace/frames";
import { opens } from "../../trace/log";
import { siteOf } from "../../trace/waiting";

/** A part of one line. Its columns count code points, and `to` may be past the line's end. */
export interface CallSpan {
  line: number;
  from: number;
  to: number;
  state: "now" | "waiting";
}

/** In a deep stack the same few sites come round again, so the newest frames are enough. */
const MAX_FRAMES = 200;
const MAX_LINES = 20;
const LINE_END = 1_000_000;

/** The one that is "now" comes last. */
export function callSpans(cursor: Cursor): CallSpan[] {
  if (!cursor.listing.sites) return [];
  const isMade = cursor.step > 0 && opens(cursor.log.kind(cursor.event));
  const now = siteOf(cursor, isMade ? cursor.presentCall : returnedCall(cursor));
  const sites = new Set(cursor.stack.slice(-MAX_FRAMES).map((call) => siteOf(cursor, call)));
  sites.delete(now);
  return [...sites, now].flatMap((site) => {
    if (!site) return [];
    const [first, from, last, to] = site.span;
    return Array.from({ length: Math.min(last - first + 1, MAX_LINES) }, (_, offset) => ({
      line: first + offset,
      from: offset ? 0 : from,
      to: first + offset < last ? LINE_END : to,
      state: site === now ? "now" : "waiting",
    }));
  });
}

/** Where a span starts and ends in its line's text, as JavaScript counts, less any indent. */
export function offsetsOf({ from, to }: CallSpan, text: string): [from: number, to: number] {
  const offset = (column: number) => [...text].slice(0, column).join("").length;
  return [Math.max(offset(from), text.search(/\S/)), offset(to)];
}
