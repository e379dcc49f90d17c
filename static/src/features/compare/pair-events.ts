/** The events of the third log, which has one for each pair of stops, so that a player drives both. */

import type { Listing, TraceEvent } from "../../trace/events";

export const NO_CODE: Listing = { source: "", functions: [] };
export const ALIKE: TraceEvent = ["write", 0, 0, 0, 0, 0, 0];
/** A player lingers on these. */
export const FIRST_UNLIKE: TraceEvent = ["solution", 0];
export const OVER: TraceEvent = ["end", 0, "done", {}];
