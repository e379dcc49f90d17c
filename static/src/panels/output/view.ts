/** What a student's own program has printed so far. */

import { find, setText } from "../../base/dom";
import type { Log } from "../../trace/log";
import type { Player } from "../../trace/player";

const MAX_TAIL_LENGTH = 6000;
/** Laying out the whole tail takes 10 ms, which is too long for each frame of a race. */
const RACING_TAIL = 300;

export class OutputView {
  private readonly output = find(".output");
  private printed: { log: Log; count: number; tail: number } | null = null;

  constructor(private readonly player: Player) {}

  draw(): void {
    const { log, step } = this.player.cursor;
    const tail = this.player.racing ? RACING_TAIL : MAX_TAIL_LENGTH;
    const count = log.sideEventsAt(step);
    const { printed } = this;
    if (printed?.log === log && printed.count === count && printed.tail >= tail) return;
    this.printed = { log, count, tail };
    let text = "";
    let first = count;
    while (first > 0 && text.length < tail) {
      const event = log.sideEvents[--first];
      if (event?.[0] === "output") text = event[2].slice(-tail) + text;
    }
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and clearing
    setText(this.output, (first > 0 ? "…\n" : "") + text.replace(/\x1b[[][\d;]*[A-Za-z]/g, ""));
    this.output.scrollTop = this.output.scrollHeight;
  }
}
