/** The calls that a program's tree shows: all but the program itself and what only sets things up. */

import { calleesOf } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { calleeOf } from "../../trace/frames";
import { type Log, NONE } from "../../trace/log";

const DRIVERS = ["<module>", "main"];
const CONSTRUCTOR = /(^|[.])__(init|post_init|new)__$/;
const MAX_REMEMBERED = 20_000;
/** The calls that say which function a tree is mostly of. */
const SAMPLE = 200;

/** Whether the frame is the program itself, which is counted as no call. */
export const isDriver = (cursor: Cursor, call: number): boolean =>
  cursor.log.kind(call) === "call" && DRIVERS.includes(calleeOf(cursor, call)?.name ?? "");

/** It is true of the log at one length, so a longer log needs another. */
export class ProgramCalls {
  readonly log: Log;
  readonly length: number;
  /** The function that is called most, of those that call anything. */
  readonly usualFunction: number;
  /** The call in which an error ended the run, or NONE. No event closes it. */
  readonly failedCall: number;
  private readonly callees = new Map<number, number[]>();

  constructor(
    readonly cursor: Cursor,
    readonly foldsInstant: boolean,
  ) {
    this.log = cursor.log;
    this.length = cursor.log.length;
    this.usualFunction = this.findUsualFunction();
    const last = this.length - 1;
    // An error with no line is the page's own, and no call's.
    const hasFailed = this.log.ending?.status === "error" && this.log.line(last) > 0;
    this.failedCall = hasFailed ? this.log.owner(last) : NONE;
  }

  /** Under NONE are the calls that the program itself makes. */
  under(call: number): number[] {
    let callees = this.callees.get(call);
    if (!callees) {
      if (this.callees.size > MAX_REMEMBERED) this.callees.clear();
      callees = call === NONE ? this.firstCalls() : this.madeBy(call);
      this.callees.set(call, callees);
    }
    return callees;
  }

  /** NONE for a call at the top of the tree. */
  callerOf(call: number): number {
    const caller = this.log.owner(call);
    return caller === NONE || this.isDriver(caller) ? NONE : caller;
  }

  isDriver(call: number): boolean {
    return isDriver(this.cursor, call);
  }

  private madeBy(call: number): number[] {
    return [...calleesOf(this.log, call, this.length)].filter((callee) => {
      if (this.foldsInstant && this.log.isInstant(callee)) return false;
      return !(CONSTRUCTOR.test(calleeOf(this.cursor, callee)?.name ?? "") && this.isLeaf(callee));
    });
  }

  /** Beside a recursion, a call from the top that calls nothing only builds or prints its data. */
  private firstCalls(): number[] {
    const { log } = this;
    const own = (call: number): number[] =>
      this.madeBy(call).flatMap((callee) => (this.isDriver(callee) ? own(callee) : callee));
    const all = own(NONE);
    const callers = new Set(all.filter((call) => !this.isLeaf(call)).map((c) => log.subject(c)));
    return callers.size ? all.filter((call) => callers.has(log.subject(call))) : all;
  }

  private isLeaf(call: number): boolean {
    return calleesOf(this.log, call, this.length).next().done === true;
  }

  private findUsualFunction(): number {
    const calls = this.under(NONE).slice(0, SAMPLE);
    const counts = new Map<number, number>();
    for (const call of calls) {
      const callees = this.under(call);
      const subject = this.log.subject(call);
      counts.set(subject, (counts.get(subject) ?? 0) + callees.length);
      calls.push(...callees.slice(0, SAMPLE - calls.length));
    }
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? NONE;
  }
}
