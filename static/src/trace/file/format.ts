/** The trace file: gzip around lines of JSON. docs/trace-format.md is its contract. */

import type { Draft } from "../draft";
import type { Bookmark, Header } from "../events";
import type { Log } from "../log";

export const FORMAT = "recursion-lab-trace";
export const VERSION = 1;
/** A student's own program needs this one, for its files and its side events. */
export const PLAYGROUND_VERSION = 3;
export const PLAYGROUND_VERSIONS: unknown[] = [2, PLAYGROUND_VERSION];
export const PLAYGROUND_PUZZLE = "code";
export const EXTENSION = ".rltrace";

const MIB = 1024 * 1024;
export const MAX_UNPACKED_BYTES = 320 * MIB;
export const MAX_LINE_BYTES = 8 * MIB;

export interface TraceHead extends Header {
  puzzle: string;
  solver: string;
  grid: string;
  settings: Record<string, string>;
  bookmarks: Bookmark[];
  /** From version 3, what a student's program was run from. */
  program?: Draft;
}

export interface Trace {
  head: TraceHead;
  log: Log;
}

/** An iterative solver's objects and focus came with the version of students' programs. */
export const versionOf = ({ puzzle, listing }: TraceHead): number =>
  puzzle === PLAYGROUND_PUZZLE || listing.roles?.iterative ? PLAYGROUND_VERSION : VERSION;

/** Told how much is done, from 0 to 1. It throws to cancel, and may let the page breathe. */
export type Progress = (share: number) => Promise<void>;
