/** Unpacks the events that webapp/classroom/packing.py has packed. */

import { inflateSync, strFromU8 } from "fflate";
import { bytesOf } from "../../base/base64";
import type { Cell, TraceEvent } from "../../trace/events";

/** Events from a step on. A few come plain, and more come packed. */
export interface Batch {
  from: number;
  events?: TraceEvent[];
  packed?: string;
}

type Shifted = [down: number, right: number, kind: string, ...fields: unknown[]];
type Packed = [origin: Cell, table: (TraceEvent | Shifted)[], symbols: string];

const FIRST_CHARACTER = 35;

export function eventsIn({ events, packed }: Batch): TraceEvent[] {
  if (!packed) return events ?? [];
  // Not DecompressionStream, which older phones lack.
  const [origin, table, symbols]: Packed = JSON.parse(strFromU8(inflateSync(bytesOf(packed))));
  let [row, col] = origin;
  return Array.from(symbols, (symbol) => {
    const entry = table[symbol.charCodeAt(0) - FIRST_CHARACTER];
    if (typeof entry?.[0] !== "number") return entry as TraceEvent;
    const [down, right, kind, socket, subject, ...rest] = entry as Shifted;
    row += down;
    col += right;
    const cell = kind === "write" || kind === "reveal" ? [row, col] : [[row, col]];
    return [kind, socket, subject, ...cell, ...rest] as TraceEvent;
  });
}
