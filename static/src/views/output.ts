/** What a student's own program has printed so far. */

import { find, setText } from "../dom";
import type { Cursor } from "../trace/cursor";
import type { Log } from "../trace/log";

const LONGEST_TAIL = 6000;

export class OutputView {
  private readonly output = find(".output");
  private printed: { log: Log; count: number } | null = null;

  draw({ log, step }: Cursor): void {
    let count = 0;
    for (let span = 2 ** Math.ceil(Math.log2(log.outputs.length + 1)); span >= 1; span /= 2) {
      if ((log.outputs[count + span - 1] ?? step) < step) count += span;
    }
    if (this.printed?.log === log && this.printed.count === count) return;
    this.printed = { log, count };
    let text = "";
    let first = count;
    while (first > 0 && text.length < LONGEST_TAIL)
      text = (log.texts[--first] ?? "").slice(-LONGEST_TAIL) + text;
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and clearing
    setText(this.output, (first > 0 ? "…\n" : "") + text.replace(/\x1b[[][\d;]*[A-Za-z]/g, ""));
    this.output.scrollTop = this.output.scrollHeight;
  }
}
