/** How a log stores its events: four 32-bit words each, in chunks that never move. */

import { type Cell, EXITS, type Exit, type Kind, type TraceEvent, type Value } from "./events";
import { firstOf, isPair, secondOf, ValueTable } from "./values";

// "line" is first, so that a kind from a newer server is a step that changes nothing.
const KINDS: readonly Kind[] = [
  "line",
  "visit",
  "call",
  "backtrack",
  "return",
  "look",
  "local",
  "write",
  "reveal",
  "solution",
  "end",
  "output",
  "stderr",
  "input",
  "warning",
  "file",
  "draw",
  "wait",
  "resume",
  "global",
  "unset",
  "new",
  "set",
  "splice",
  "hit",
  "free",
  "unfollow",
  "focus",
];
const CODES = new Map(KINDS.map((kind, code) => [kind, code]));

// The first word: 15 bits of line, 11 of function or board, the instant flag, and 5 of kind.
const KIND_MASK = 0x1f;
const INSTANT = 0x20;
const CHUNK_BITS = 14;
const IN_CHUNK = (1 << CHUNK_BITS) - 1;

const wrapped = (index: number, size = 0): number =>
  index < 0 && index >= -size ? index + size : index;

export class PackedEvents {
  length = 0;
  /** The boards' size, if a negative row or column counts from the far edge. */
  wrapsAt: Cell | null = null;

  protected readonly table = new ValueTable();
  private readonly chunks: Int32Array[] = [];

  /** How many values did not fit in a word. */
  get tabledValues(): number {
    return this.table.size;
  }

  kind(index: number): Kind {
    return KINDS[this.word(index, 0) & KIND_MASK] ?? "line";
  }

  line(index: number): number {
    return this.word(index, 0) >>> 17;
  }

  /** The function of a call or look, the board of a write, or 1 for the `unset` of a global. */
  subject(index: number): number {
    return (this.word(index, 0) >> 6) & 0x7ff;
  }

  /** Whether the event is part of a call that returned without changing or calling anything. */
  isInstant(index: number): boolean {
    return (this.word(index, 0) & INSTANT) !== 0;
  }

  /** The arguments of a call or look, or the name of a local. */
  args(index: number): Value {
    return this.table.unpack(this.word(index, 1));
  }

  /** The cell of a write or a focus, or of a call or look whose arguments begin with a row and a column. */
  cell(index: number): Cell | null {
    return this.hasCell(index) ? [this.row(index), this.col(index)] : null;
  }

  hasCell(index: number): boolean {
    return isPair(this.table.pairOf(this.word(index, 1)));
  }

  row(index: number): number {
    return wrapped(firstOf(this.table.pairOf(this.word(index, 1))), this.wrapsAt?.[0]);
  }

  col(index: number): number {
    return wrapped(secondOf(this.table.pairOf(this.word(index, 1))), this.wrapsAt?.[1]);
  }

  /** The row and the column as the program has them, before any wrapping. */
  indexes(index: number): Cell {
    const pair = this.table.pairOf(this.word(index, 1));
    return [firstOf(pair), secondOf(pair)];
  }

  /** What a return, look, test, local or write came to. */
  value(index: number): Value {
    return this.table.unpack(this.word(index, 2));
  }

  /** What a write replaced. */
  oldValue(index: number): number {
    return this.word(index, 3);
  }

  /** The call that was running: for a call its caller, and for a return the call that it ends.
   * A write keeps its old value here instead. */
  owner(index: number): number {
    return this.word(index, 3);
  }

  /** The return that ends a call, or NONE while it is open. */
  returnOf(call: number): number {
    return this.word(call, 2);
  }

  /** How the frame was left, at a return or a backtrack. */
  exit(index: number): Exit {
    return EXITS[this.subject(index)] ?? "return";
  }

  protected markInstant(index: number): void {
    this.setWord(index, 0, this.word(index, 0) | INSTANT);
  }

  protected push(event: TraceEvent, subject: number, a: number, b: number, c: number): void {
    const index = this.length++;
    if ((index & IN_CHUNK) === 0) this.chunks.push(new Int32Array(4 << CHUNK_BITS));
    this.setWord(index, 0, (event[1] << 17) | (subject << 6) | (CODES.get(event[0]) ?? 0));
    this.setWord(index, 1, a);
    this.setWord(index, 2, b);
    this.setWord(index, 3, c);
  }

  protected word(index: number, offset: number): number {
    return this.chunks[index >> CHUNK_BITS]?.[((index & IN_CHUNK) << 2) + offset] ?? 0;
  }

  protected setWord(index: number, offset: number, word: number): void {
    const chunk = this.chunks[index >> CHUNK_BITS];
    if (chunk) chunk[((index & IN_CHUNK) << 2) + offset] = word;
  }
}
