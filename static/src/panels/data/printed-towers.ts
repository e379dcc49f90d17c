/** Most programs for Hanoi keep no pegs, and only print their moves. This reads the moves back. */

import type { Value } from "../../trace/events";
import { opens } from "../../trace/log";
import { type Run, spell } from "../../trace/spelling";
import { found, toldOf } from "./findings";

export interface PrintedTowers {
  /** The first call. */
  call: number;
  labels: { name: string; value: Value }[];
  source: number;
  disks: number;
  /** Each is three times the peg that it leaves, plus the one that it reaches. */
  moves: number[];
  /** The index of the output that ends each move's line. */
  indexes: number[];
}

const EVENTS_SEARCHED = 400;
const MAX_DISKS = 14;

/** Null unless a call has a count and three names, and each line that it prints is a legal move. */
export function printedTowers(run: Run): PrintedTowers | null {
  const { log, listing } = run;
  const mayPrint = log.sideEvents.length > 0 || toldOf(log)?.has("towers");
  if (!mayPrint || !listing.functions.some(({ params }) => params.length === 4)) return null;
  return found(log, "printed towers", () => {
    const tried = new Set<number>();
    for (let call = 0; call < Math.min(log.length, EVENTS_SEARCHED); call++) {
      if (!opens(log.kind(call)) || tried.has(log.subject(call))) continue;
      tried.add(log.subject(call));
      const args = log.args(call) as Value[];
      for (const counter of args.length === 4 ? [0, 3] : []) {
        const towers = readMoves(
          run,
          call,
          args[counter],
          args.filter((_, param) => param !== counter),
        );
        if (towers) return towers;
      }
    }
    return null;
  });
}

function readMoves(
  run: Run,
  call: number,
  disks: Value | undefined,
  values: Value[],
): PrintedTowers | null {
  const { log } = run;
  if (typeof disks !== "number" || !Number.isInteger(disks) || disks < 2 || disks > MAX_DISKS)
    return null;
  const labels = values
    .map((value) => ({ value, name: spell(run, value, call).replace(/^['"]|['"]$/g, "") }))
    .sort((a, b) =>
      a.name.length === 1 && b.name.length === 1 ? a.name.localeCompare(b.name) : 0,
    );
  const names = labels.map(({ name }) => name);
  if (new Set(names).size < 3) return null;
  const towers: PrintedTowers = { call, labels, source: -1, disks, moves: [], indexes: [] };
  const piles: number[][] = [[], [], []];
  const startFrom = (source: number) => {
    towers.source = source;
    piles[source] = Array.from({ length: disks }, (_, level) => disks - level);
  };
  // A class has only the moves so far, and the teacher's word that they solve it.
  const start = toldOf(log)?.get("towers") as Pick<PrintedTowers, "call" | "source"> | undefined;
  if (start?.call === call) startFrom(start.source);
  const end = log.returnOf(call) < 0 ? log.length : log.returnOf(call);
  let line = "";
  for (let side = log.sideEventsAt(call); side < log.sideEventsAt(end); side++) {
    const [kind, , text] = log.sideEvents[side] ?? [];
    line += kind === "output" ? String(text) : "";
    // The pegs come last in a line, after a disk's number that may equal one of theirs.
    const words = line.match(/[A-Za-z\d_]+|\p{L}/gu) ?? [];
    const [from = 0, to] = words
      .map((word) => names.indexOf(word))
      .filter((peg) => peg >= 0)
      .slice(-2);
    if (to === undefined || !/^\n|\n\s*$/.test(line)) continue;
    line = "";
    if (towers.source < 0) startFrom(from);
    const disk = piles[from]?.pop();
    if (disk === undefined || disk >= (piles[to]?.at(-1) ?? disks + 1) || from === to) return null;
    piles[to]?.push(disk);
    towers.moves.push(3 * from + to);
    towers.indexes.push(log.sideIndexes[side] ?? 0);
  }
  const isSolved = piles.some((pile, peg) => peg !== towers.source && pile.length === disks);
  return isSolved || start?.call === call ? towers : null;
}
