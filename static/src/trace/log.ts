/** The append-only log of a run, with the links between its events. */

import {
  type Cell,
  type Ending,
  EXITS,
  type Kind,
  type SideEvent,
  type TraceEvent,
  type Value,
} from "./events";
import { Heap } from "./heap";
import { PackedEvents } from "./packed-events";
import { DepthProfile } from "./profile";
import { addToHistory, countBelow, WordLists } from "./words";

export const NONE = -1;

export const opens = (kind: Kind): boolean => kind === "visit" || kind === "call";
export const closes = (kind: Kind): boolean => kind === "backtrack" || kind === "return";
export const writes = (kind: Kind): boolean => kind === "write" || kind === "reveal";
export const changesData = (kind: Kind): boolean =>
  kind === "set" || kind === "splice" || kind === "free";

export class Log extends PackedEvents {
  ending: Ending | null = null;
  /** Whether the program waits for input, so that no event comes until the user gives some. */
  isWaiting = false;
  /** Whether it has read a line at the console. */
  hasInput = false;
  /** Whether a turtle draws in it. */
  hasDrawing = false;
  /** The index of each solution. */
  readonly solutions: number[] = [];

  /** The index of each call that has no caller: one, or one for each click of a game. */
  readonly firstCalls: number[] = [];
  /** What a student's program printed, read, wrote and drew, in order. */
  readonly sideEvents: SideEvent[] = [];
  /** The index of each of those. */
  readonly sideIndexes: number[] = [];
  readonly profile = new DepthProfile();
  /** The lines with the role `try`. */
  tryLines: readonly number[] = [];
  /** The index of each change to a global variable, by its name. */
  readonly globals = new Map<string, number[]>();
  /** The index of each move of a focus. */
  readonly focuses: number[] = [];
  /** The index of each raise, yield and cache hit. */
  readonly unusualExits: number[] = [];

  private readonly lists = new WordLists();
  readonly heap = new Heap(this.table, this.lists, (index) => this.word(index, 2));
  /** The index of each suspended generator's yield, by its number. */
  private readonly yields = new Map<number, number>();
  private depth = 0;
  private openCall = NONE;
  private lastEffect = NONE;

  /** How many events will not be found, later, to belong to an instant call. */
  get settled(): number {
    if (this.ending || this.isWaiting) return this.length;
    return Math.max(0, (this.openCall > this.lastEffect ? this.openCall : this.length) - 1);
  }

  append(events: readonly TraceEvent[]): void {
    for (const event of events) {
      this.add(event);
      this.profile.add(this.depth);
    }
  }

  /** For a call that resumes a generator, the yield that it goes on from. Otherwise NONE. */
  resumedFrom(call: number): number {
    return this.kind(call - 1) === "resume" ? this.word(call - 1, 2) : NONE;
  }

  /** The `wait` that says where a call was made, or NONE. */
  waitOf(call: number): number {
    const before = call - (this.kind(call - 1) === "resume" ? 2 : 1);
    return this.kind(before) === "wait" ? before : NONE;
  }

  /** The call site of a `wait`. */
  site(wait: number): number {
    return this.word(wait, 1);
  }

  /** The values that a `wait` knows. */
  known(wait: number): Value[] {
    return this.lists.read(this.word(wait, 2)).map((word) => this.table.unpack(word));
  }

  /** The object of a data event. */
  object(index: number): number {
    return this.word(index, 1);
  }

  /** How many calls were open at a solution. */
  pathLength(solution: number): number {
    return this.word(solution, 2);
  }

  /** Whether the event is a look at the cell that a call tries next, having none of its own. */
  isTry(index: number): boolean {
    return this.kind(index) === "look" && this.tryLines.includes(this.line(index));
  }

  /** The newest call that is open once the event has happened. */
  topAfter(index: number): number {
    let last = index;
    while (last >= 0 && writes(this.kind(last))) last--;
    if (last < 0) return NONE;
    const kind = this.kind(last);
    if (opens(kind)) return last;
    return this.owner(closes(kind) ? this.owner(last) : last);
  }

  /** Where a call stands once an event has happened: its own cell, until it moves its focus. */
  focusOf(call: number, index: number): Cell | null {
    for (let before = index + 1; ; ) {
      const last = this.focuses[countBelow(this.focuses, before) - 1] ?? NONE;
      if (last < call || this.owner(last) === call) return this.cell(Math.max(last, call));
      // That focus was of a call which has since returned.
      before = this.owner(last);
    }
  }

  /** How many side events have happened at a step. */
  sideEventsAt(step: number): number {
    return countBelow(this.sideIndexes, step);
  }

  /** The event as it was appended. */
  event(index: number): TraceEvent {
    const [kind, line] = [this.kind(index), this.line(index)];
    switch (kind) {
      case "visit":
      case "call": {
        const [args, cell] = [
          this.args(index) as Value[],
          this.hasCell(index) ? this.indexes(index) : null,
        ];
        const isUsual = cell
          ? cell[0] === args[0] && cell[1] === args[1]
          : !args.slice(0, 2).every(Number.isInteger) || args.length < 2;
        return isUsual
          ? [kind, line, this.subject(index), args]
          : [kind, line, this.subject(index), args, cell];
      }
      case "backtrack":
      case "return": {
        const [value, exit] = [this.value(index), this.exit(index)];
        if (exit === "yield") return [kind, line, value, exit, this.word(index, 1)];
        return exit === "return" ? [kind, line, value] : [kind, line, value, exit];
      }
      case "wait":
        return [kind, line, this.site(index), this.known(index)];
      case "resume":
        return [kind, line, this.word(index, 1)];
      case "unset":
        return this.subject(index)
          ? [kind, line, String(this.args(index)), "global"]
          : [kind, line, String(this.args(index))];
      case "new":
      case "set":
      case "splice":
      case "hit":
      case "free":
      case "unfollow":
        return this.heap.event(kind, line, this.object(index), index);
      case "look":
        return [kind, line, this.subject(index), this.args(index) as Value[], this.value(index)];
      case "line":
        return [kind, line, this.value(index) as boolean | null];
      case "local":
      case "global":
        return [kind, line, String(this.args(index)), this.value(index)];
      case "write":
      case "reveal": {
        const [old, fresh] = [this.oldValue(index), Number(this.value(index))];
        return [kind, line, this.subject(index), this.row(index), this.col(index), old, fresh];
      }
      case "focus":
        return [kind, line, this.cell(index)];
      case "solution":
        return [kind, line];
      case "end": {
        const { status, ...detail } = this.ending ?? { status: "stopped" };
        return [kind, line, status, detail];
      }
      default:
        return this.sideEvents[this.word(index, 2) >> 2] as SideEvent;
    }
  }

  private add(event: TraceEvent): void {
    const index = this.length;
    const { table } = this;
    switch (event[0]) {
      case "visit":
      case "call":
        this.open(
          event,
          event[4] === undefined ? table.pack(event[3]) : table.packPlaced(event[3], event[4]),
        );
        break;
      case "output":
      case "stderr":
      case "input":
      case "warning":
      case "file":
      case "draw":
        this.push(event, 0, 0, table.pack(this.sideEvents.push(event) - 1), this.openCall);
        this.sideIndexes.push(index);
        this.hasDrawing ||= event[0] === "draw";
        this.hasInput ||= event[0] === "input";
        this.lastEffect = index;
        break;
      case "backtrack":
      case "return": {
        const exit = event[3] ? EXITS.indexOf(event[3]) : 0;
        this.push(event, exit, event[4] ?? 0, table.pack(event[2]), this.openCall);
        if (event[4] !== undefined) this.yields.set(event[4], index);
        if (exit) {
          this.unusualExits.push(index);
          this.lastEffect = index;
        }
        this.close(index);
        break;
      }
      case "wait": {
        const known = this.lists.add(event[3].map((value) => table.pack(value)));
        this.push(event, 0, event[2], known, this.openCall);
        break;
      }
      case "resume":
        this.push(event, 0, event[2], this.yields.get(event[2]) ?? NONE, this.openCall);
        this.yields.delete(event[2]);
        break;
      case "new":
      case "set":
      case "splice":
      case "hit":
      case "free":
      case "unfollow":
        this.push(event, 0, event[2], this.heap.add(event, index), this.openCall);
        if (changesData(event[0])) this.lastEffect = index;
        break;
      case "global":
        this.push(event, 0, table.pack(event[2]), table.pack(event[3]), this.openCall);
        addToHistory(this.globals, event[2], index);
        this.lastEffect = index;
        break;
      case "unset":
        this.push(event, event[3] ? 1 : 0, table.pack(event[2]), table.pack(null), this.openCall);
        if (event[3]) this.globals.get(event[2])?.push(index);
        break;
      case "look":
        this.push(event, event[2], table.pack(event[3]), table.pack(event[4]), this.openCall);
        break;
      case "line":
        this.push(event, 0, 0, table.pack(event[2]), this.openCall);
        break;
      case "local":
        this.push(event, 0, table.pack(event[2]), table.pack(event[3]), this.openCall);
        break;
      case "write":
      case "reveal":
        this.push(
          event,
          event[2],
          table.pack([event[3], event[4]]),
          table.pack(event[6]),
          event[5],
        );
        this.lastEffect = index;
        break;
      case "focus":
        this.push(event, 0, table.pack(event[2]), 0, this.openCall);
        this.focuses.push(index);
        this.lastEffect = index;
        break;
      case "solution":
        this.push(event, 0, 0, this.depth, this.openCall);
        this.solutions.push(index);
        this.lastEffect = index;
        break;
      case "end":
        this.push(event, 0, 0, 0, this.openCall);
        this.ending = { ...event[3], status: event[2] };
        break;
      default:
        this.push(event, 0, 0, table.pack(null), this.openCall);
    }
  }

  private open(event: TraceEvent, args: number): void {
    const index = this.length;
    this.push(event, Number(event[2]), args, NONE, this.openCall);
    if (this.openCall === NONE) this.firstCalls.push(index);
    this.openCall = index;
    this.depth++;
  }

  private close(index: number): void {
    const call = this.openCall;
    this.openCall = this.owner(call);
    this.depth--;
    this.setWord(call, 2, index);
    if (call > this.lastEffect && this.openCall !== NONE) {
      const first = this.kind(call - 1) === "wait" ? call - 1 : call;
      const announced = this.kind(first - 1) === "line" && this.line(first - 1) === this.line(call);
      for (let part = announced ? first - 1 : first; part <= index; part++) {
        this.markInstant(part);
      }
    }
    this.lastEffect = index;
  }
}

/** A call's own events from `last` backwards. A call that it made appears as its start alone. */
export function* ownEvents(log: Log, call: number, last: number): Generator<number> {
  for (let index = last; index > call; index--) {
    if (closes(log.kind(index))) index = log.owner(index);
    yield index;
  }
}
