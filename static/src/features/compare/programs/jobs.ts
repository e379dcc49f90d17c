/** What the page asks of the worker. The runtime loads at the first job, and not before. */

import { t } from "../../../base/i18n";
import type { Draft } from "../../../trace/draft";
import type { Header } from "../../../trace/events";
import { EventChecker } from "../../../trace/file/checks";
import { Log } from "../../../trace/log";
import { type Message, type Order, orderFor, type ProgramError } from "../../playground/messages";
import type { Runner } from "../../playground/runner";

/** Both runs are kept whole, and paired at once. */
const MAX_STEPS = 500_000;
const MAX_BOARDS = 4;

export interface WholeRun {
  header: Header;
  log: Log;
}

export type Count = Omit<Extract<Message, { type: "counted" }>, "type">;
export type JobRunner = Pick<Runner, "send" | "stop" | "share">;

const unusable = () => t("Stopped: the program sent the page something that it cannot use.");

function errorOf(text: string): ProgramError {
  const nothing = { file: null, line: 0, repair: null, mains: [], suggestion: "", calls: [] };
  return { type: "error", text, ...nothing };
}

/** A job that is stopped, or gives way to another, never settles. */
export class Jobs {
  private runner: JobRunner | null = null;

  constructor(private readonly startRunner: () => JobRunner) {}

  /** How much of the runtime has come, while it loads. */
  get share(): number | null {
    return this.runner?.share ?? null;
  }

  stop(): void {
    this.runner?.stop();
  }

  /** The run always has an end. One that waits for input ends there, as "stopped". */
  run(draft: Draft): Promise<WholeRun | ProgramError> {
    const log = new Log();
    let begun: { header: Header; checker: EventChecker } | null = null;
    const endWith = (status: "error" | "stopped", error: string) => {
      if (!begun) return errorOf(error);
      log.append([["end", 0, status, { error }]]);
      return { header: begun.header, log };
    };
    const hear = (message: Message) => {
      if (message.type === "error") return message;
      if (message.type === "waiting")
        return endWith("stopped", t("The program waits for input. Fill in Input, and press Run."));
      if (message.type === "begin" && !begun) {
        const header = { listing: message.listing, boards: [] };
        begun = { header, checker: new EventChecker(header, true) };
      }
      if (message.type !== "events" || !begun) return null;
      const { header, checker } = begun;
      const { boards, events } = message;
      const fits =
        header.boards.length + boards.length <= MAX_BOARDS &&
        log.length + events.length <= 2 * MAX_STEPS;
      if (!fits) return endWith("error", unusable());
      checker.addBoards(boards);
      header.boards.push(...boards);
      if (!events.every((event) => checker.accepts(event))) return endWith("error", unusable());
      log.append(events);
      return checker.ended ? { header, log } : null;
    };
    const order = { ...seededOrder("run", draft), maxSteps: MAX_STEPS };
    return this.ask<WholeRun | ProgramError>(order, hear, (reason) => endWith("error", reason));
  }

  /** The main file, with a call added to it. */
  addCall(draft: Draft, call: string) {
    type Reply = Extract<Message, { type: "source" | "error" }>;
    return this.ask<Reply>(
      { ...seededOrder("call", draft), call },
      (message) => (message.type === "source" || message.type === "error" ? message : null),
      errorOf,
    );
  }

  count(draft: Draft, call: string, n: number): Promise<Count> {
    const failed = (reason: string): Count => ({ status: "failed", calls: 0, depth: 0, reason });
    const hear = (message: Message) =>
      message.type === "counted" ? message : message.type === "error" ? failed(message.text) : null;
    return this.ask<Count>({ ...seededOrder("count", draft), call, n }, hear, failed);
  }

  private ask<Reply>(
    order: Order,
    hear: (message: Message) => Reply | null,
    fail: (reason: string) => Reply,
  ): Promise<Reply> {
    this.runner ??= this.startRunner();
    return new Promise((resolve) =>
      this.runner?.send({
        order,
        hear: (message) => {
          const reply = hear(message);
          if (reply) resolve(reply);
          return reply !== null;
        },
        fail: (reason) => resolve(fail(reason)),
      }),
    );
  }
}

const seededOrder = (wish: Order["do"], draft: Draft): Order =>
  orderFor(wish, { ...draft, seed: draft.seed ?? 0 });
