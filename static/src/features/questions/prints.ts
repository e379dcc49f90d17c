/** What a program prints around a step, in the pieces that a reader would call one print. */

import type { Cursor } from "../../trace/cursor";
import { NONE } from "../../trace/log";
import { recurses } from "./calls";
import { LOOKAHEAD } from "./limits";

export interface Print {
  /** Of its first event, and of its last. */
  index: number;
  last: number;
  /** Its first line that is not blank. */
  text: string;
  /** The call of a recursive function that printed it, itself or through a helper. */
  call: number;
}

const EVENTS_EACH_WAY = 400;

/** `isAll` says that nothing is printed after them, as far as the log goes. */
export function printsAround({ log, step }: Cursor): { prints: Print[]; isAll: boolean } {
  const here = log.sideEventsAt(step);
  const end = Math.min(here + EVENTS_EACH_WAY, log.sideEventsAt(step + LOOKAHEAD));
  const pieces: Omit<Print, "call">[] = [];
  for (let place = Math.max(0, here - EVENTS_EACH_WAY); place < end; place++) {
    const [event, index = 0] = [log.sideEvents[place], log.sideIndexes[place]];
    if (event?.[0] !== "output") continue;
    const open = pieces.at(-1);
    if (open && !open.text.endsWith("\n") && log.owner(open.last) === log.owner(index))
      Object.assign(open, { last: index, text: open.text + event[2] });
    else pieces.push({ index, last: index, text: event[2] });
  }
  const prints = pieces.map((piece) => {
    let call = log.owner(piece.index);
    while (call !== NONE && !recurses(log, call)) call = log.owner(call);
    return { ...piece, call, text: piece.text.trim().split("\n")[0]?.trim() ?? "" };
  });
  return { prints: prints.filter(({ text }) => text), isAll: end === log.sideEvents.length };
}
