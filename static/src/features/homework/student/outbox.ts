/**
 * Sends every attempt that waits in this browser, whoever made it, until the server acknowledges it.
 *
 * Two tabs may send the same attempt. The server stores it once, so they need no lock.
 */

import { grouped, t } from "../../../base/i18n";
import { HomeworkError, MAX_HAND_IN_ATTEMPTS, type StudentApi } from "../api";
import { type Attempt, MAX_SOURCE_LENGTH } from "../types";
import type { Records } from "./records";
import { type KeptAttempt, StudentWork } from "./work";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;
/** Keeps a request well under a proxy's usual limit of 1 MB. */
const MAX_BATCH_CHARACTERS = 100_000;

type Api = Pick<StudentApi, "handIn" | "membership">;

export class Outbox {
  /** Why attempts are still waiting. Null while the first try is under way. */
  delay: HomeworkError | null = null;
  private sending: Promise<void> | null = null;
  private pause = FIRST_PAUSE_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly records: Records,
    private readonly apiFor: (code: string) => Api,
    private readonly changed: () => void,
  ) {}

  /** Resolves when nothing waits, or when the next try has been set. */
  send(): Promise<void> {
    this.sending ??= this.sendAll().finally(() => {
      this.sending = null;
      this.changed();
    });
    return this.sending;
  }

  /** Hands in, then asks what the student has done on other devices. */
  async sync(work: StudentWork): Promise<void> {
    await this.send();
    const { token, stored } = work;
    if (!token) return;
    try {
      const membership = await this.apiFor(work.place).membership(token);
      if (work.token === token) work.adopt(membership, stored);
    } catch (error) {
      if (!(error instanceof HomeworkError)) throw error;
      if (error.code === "not-joined") work.markRemoved(token);
    }
    if (this.delay) this.changed();
    else await this.send();
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.timer);
    const delayed = new Map<string, HomeworkError>();
    const isDue = (work: StudentWork) =>
      !delayed.has(work.id) && work.token !== null && work.waiting.length > 0;
    // Asked anew each time, since a Check may add an attempt while another is on its way.
    const next = () => StudentWork.all(this.records).find(isDue);
    for (let work = next(); work; work = next()) {
      const delay = await this.sendBatch(work, batchOf(work.waiting));
      if (delay) delayed.set(work.id, delay);
      else if (work.student?.hasLeft && work.isSafeElsewhere) work.erase();
      this.changed();
    }
    this.delay = [...delayed.values()][0] ?? null;
    if (this.delay) {
      // At random, so that a class does not return to a restarted server all at once.
      this.timer = setTimeout(() => void this.send(), this.pause * (0.5 + Math.random() / 2));
    }
    this.pause = this.delay ? Math.min(2 * this.pause, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
  }

  /** Gives the reason if the batch has to wait. */
  private async sendBatch(work: StudentWork, batch: KeptAttempt[]): Promise<HomeworkError | null> {
    const { token } = work;
    const [first] = batch;
    if (!token || !first) return null;
    // Not left to the server: a proxy's refusal of a large request looks like a server that is down.
    const tooLong = batch.find(({ source }) => [...source].length > MAX_SOURCE_LENGTH);
    if (tooLong) {
      const limit = grouped(MAX_SOURCE_LENGTH);
      work.settle(
        tooLong.id,
        "refused",
        t("The code has more than {limit} characters.", { limit }),
      );
      return null;
    }
    try {
      const { stored, refused } = await this.apiFor(work.place).handIn(token, batch.map(asSent));
      for (const id of stored) work.settle(id, "stored");
      for (const { id, message } of refused) work.settle(id, "refused", message);
    } catch (error) {
      if (!(error instanceof HomeworkError)) throw error;
      if (error.isTemporary) return error;
      if (error.code === "not-joined") work.markRemoved(token);
      // One attempt that the server will never take must not hold up the rest.
      else if (batch.length > 1) return this.sendBatch(work, [first]);
      else work.settle(first.id, "refused", error.message);
    }
    return null;
  }
}

function batchOf(waiting: KeptAttempt[]): KeptAttempt[] {
  let characters = 0;
  return waiting.slice(0, MAX_HAND_IN_ATTEMPTS).filter(({ source }, index) => {
    characters += source.length;
    return index === 0 || characters <= MAX_BATCH_CHARACTERS;
  });
}

const asSent = ({ state: _state, refusal: _refusal, ...attempt }: KeptAttempt): Attempt => attempt;
