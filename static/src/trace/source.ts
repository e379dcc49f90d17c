/** How events get into a log, whether from a socket or from anywhere else. */

import type { Header, TraceEvent } from "./events";

export interface Sink {
  /** Called before the first events, and again whenever the run is taken up after a break. */
  begin(header: Header): void;
  append(events: TraceEvent[]): void;
  fail(message: string): void;
}

export interface Source {
  /** Deliver events until there are this many. A later call replaces an earlier one. */
  want(steps: number): void;
  close(): void;
}

export type OpenSource = (sink: Sink) => Source;
