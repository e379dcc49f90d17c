/** What a program has printed, written and been warned of, at any step. */

import type { SideEvent } from "../../trace/events";
import type { Log } from "../../trace/log";
import { Terminal } from "./terminal";

/** A step back replays at most this many characters. An event counts for one at least. */
const CHECKPOINT_SPACING = 100_000;

export interface Streams {
  /** How many of the log's side events have happened. */
  count: number;
  terminal: Terminal;
  /** The text of each file that the program has written, by its name. */
  files: Map<string, string>;
  warnings: { line: number; text: string }[];
}

const copyOf = ({ count, terminal, files, warnings }: Streams): Streams => ({
  count,
  terminal: terminal.copy(),
  files: new Map(files),
  warnings: [...warnings],
});

export class StreamHistory {
  private readonly checkpoints: [Streams, ...Streams[]] = [
    { count: 0, terminal: new Terminal(), files: new Map(), warnings: [] },
  ];
  private present = copyOf(this.checkpoints[0]);
  private sinceCheckpoint = 0;

  constructor(readonly log: Log) {}

  /** The result is good until the next call. */
  at(step: number): Readonly<Streams> {
    const { log, checkpoints } = this;
    const count = log.sideEventsAt(step);
    const nearest = checkpoints.filter((each) => each.count <= count).at(-1) ?? checkpoints[0];
    if (count < this.present.count || nearest.count > this.present.count) {
      this.present = copyOf(nearest);
      this.sinceCheckpoint = 0;
    }
    const { present } = this;
    while (present.count < count) {
      this.sinceCheckpoint += 1 + apply(present, log.sideEvents[present.count++] as SideEvent);
      if (this.sinceCheckpoint < CHECKPOINT_SPACING) continue;
      this.sinceCheckpoint = 0;
      if (present.count > (checkpoints.at(-1)?.count ?? 0)) checkpoints.push(copyOf(present));
    }
    return present;
  }
}

/** Returns how many characters it took. */
function apply({ terminal, files, warnings }: Streams, event: SideEvent): number {
  switch (event[0]) {
    case "draw":
      return 0;
    case "warning":
      warnings.push({ line: event[1], text: event[2] });
      return 0;
    case "file": {
      const [, , name, offset, text] = event;
      files.set(name, firstCharacters(files.get(name) ?? "", offset) + text);
      return text.length;
    }
    default:
      // The end of the input shows as a terminal's Ctrl+D does.
      terminal.write(
        event[0] === "input" ? event[2] || "^D\n" : event[2],
        event[0] === "output" ? undefined : event[0],
      );
      return event[2].length;
  }
}

/** Python counts characters, and one may be two UTF-16 units. */
const firstCharacters = (text: string, count: number): string =>
  text.length <= count ? text : [...text].slice(0, count).join("");
