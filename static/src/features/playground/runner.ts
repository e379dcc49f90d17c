/** Keeps a worker ready, gives it one order at a time, and replaces it when it will not answer. */

import { whyCodeCannotRun } from "../../base/browser-support";
import { t } from "../../base/i18n";
import { Inbox } from "./inbox";
import {
  type AnswerOrder,
  type Message,
  type ObserveOrder,
  type Order,
  readMessage,
} from "./messages";

export interface Runtime {
  worker: string;
  bytes: number;
}

export interface WorkerJob {
  order: Order | AnswerOrder | ObserveOrder;
  /** Returns whether the job is over. */
  hear(message: Message): boolean;
  fail(reason: string): void;
  /** The job was stopped, or another took its place. */
  cancel?(): void;
}

const SILENT_SECONDS = 10;
/** The first program that a worker reads also loads the translator, which a slow device feels. */
const READING_SECONDS = 90;
/** A program that has been stopped may swallow that, and go on. */
const GRACE_MS = 500;

export class Runner {
  /** How much of the runtime has come. Null once it is ready, or has failed to load. */
  share: number | null = 0;
  private worker: Worker | null = null;
  private isIdle = false;
  private waiting: WorkerJob | null = null;
  private present: WorkerJob | null = null;
  private readonly inbox = new Inbox((data) => this.hear(readMessage(data)));
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly catalogue: Record<string, string>,
    private readonly changed: () => void,
  ) {
    this.replace();
  }

  get isLoaded(): boolean {
    return this.share === null && this.worker !== null;
  }

  get isBusy(): boolean {
    return (this.present ?? this.waiting) !== null;
  }

  send(job: WorkerJob): void {
    this.stop();
    this.waiting = job;
    if (!this.worker) this.replace();
    this.begin();
  }

  stop(): void {
    const job = this.present ?? this.waiting;
    this.waiting = null;
    if (this.present) this.replace();
    job?.cancel?.();
    this.changed();
  }

  /** Ends the worker, with whatever it still has running. Another job would start a new one. */
  close(): void {
    const job = this.present ?? this.waiting;
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.inbox.clear();
    Object.assign(this, { worker: null, present: null, waiting: null, isIdle: false });
    job?.cancel?.();
  }

  private replace(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.inbox.clear();
    Object.assign(this, { present: null, isIdle: false, share: 0 });
    const worker = new Worker(this.runtime.worker, { type: "module" });
    this.worker = worker;
    worker.onmessage = ({ data }) => worker === this.worker && this.inbox.add(data);
    worker.onerror = () => worker === this.worker && this.hear({ type: "broken" });
    worker.postMessage(JSON.stringify(this.catalogue));
  }

  private begin(): void {
    if (!this.isIdle || !this.waiting) return;
    Object.assign(this, { present: this.waiting, waiting: null, isIdle: false });
    this.worker?.postMessage(JSON.stringify(this.present?.order));
    this.listen(this.present?.order.do !== "answer");
  }

  private listen(isReading = false): void {
    clearTimeout(this.timer);
    const seconds = isReading ? READING_SECONDS : SILENT_SECONDS;
    const reason = isReading
      ? t("The program has not started: reading it took more than {seconds} seconds. Try again.", {
          seconds,
        })
      : t("Stopped: the program spent {seconds} seconds on one step.", { seconds });
    this.timer = setTimeout(() => this.giveUp(reason), seconds * 1000);
  }

  private hear(message: Message | null): void {
    const { present } = this;
    if (this.share !== null) this.hearLoading(message);
    else if (!message)
      this.giveUp(t("Stopped: the program sent the page something that it cannot use."));
    else if (message.type === "broken" || (message.type === "idle" && present)) {
      this.giveUp(
        t("Stopped: the program ran out of stack or memory, and took the interpreter with it."),
      );
    } else if (message.type === "idle") this.rest();
    else if (message.type === "unloaded") {
      this.present = null;
      present?.fail(t("C++ could not be loaded. Check that the server is running, and try again."));
    } else if (present) {
      // A fetch by the program itself is no sign of life.
      if (message.type !== "loading") this.listen();
      if (present.hear(message) && this.present === present) {
        this.present = null;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.replace(), GRACE_MS);
      }
    }
    this.changed();
  }

  private hearLoading(message: Message | null): void {
    if (message?.type === "loading") this.share = Math.min(message.bytes / this.runtime.bytes, 1);
    else if (message?.type === "idle") this.rest();
    else {
      const { waiting } = this;
      this.worker?.terminate();
      this.inbox.clear();
      Object.assign(this, { worker: null, waiting: null, share: null });
      waiting?.fail(whyUnloaded());
    }
  }

  private rest(): void {
    clearTimeout(this.timer);
    [this.share, this.isIdle] = [null, true];
    this.begin();
  }

  private giveUp(reason: string): void {
    const { present } = this;
    this.replace();
    present?.fail(reason);
    this.changed();
  }
}

function whyUnloaded(): string {
  const tooOld = whyCodeCannotRun();
  if (tooOld) return tooOld;
  // A content security policy cannot name such a host, so the worker may fetch nothing.
  return location.hostname.startsWith("[")
    ? t("The runtime cannot load from an IPv6 address. Open the site by a name or an IPv4 address.")
    : t(
        "The runtime could not be loaded. Check that the server is running, then reload the page. It needs Chrome 112, Firefox 114, Safari 16.4 or newer.",
      );
}
