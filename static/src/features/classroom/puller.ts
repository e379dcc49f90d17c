/** Fetches the class's run into a student's player, as far as it is wanted. */

import type { Header } from "../../trace/events";
import type { Player } from "../../trace/player";
import type { Sink } from "../../trace/source";
import type { ClassError, ClassSocket } from "./class-socket";
import { type Batch, eventsIn } from "./packing";

const RETRY_MS = 1000;

export class Puller {
  hasBoards: boolean;
  private sink: Sink | null = null;
  private wanted = 0;
  private isPulling = false;
  private isClosed = false;

  /** Null `boards` are asked of the server. */
  constructor(
    private readonly socket: ClassSocket,
    private readonly player: Player,
    readonly runId: string,
    { listing, boards }: Pick<Header, "listing"> & { boards: Header["boards"] | null },
  ) {
    this.hasBoards = boards !== null;
    player.load({ listing, boards: boards ?? [] }, (sink) => {
      this.sink = sink;
      return { want: (steps) => this.want(steps), close: () => this.close() };
    });
  }

  expectBoards(count: number): void {
    if (!this.hasBoards || count <= this.player.cursor.header.boards.length) return;
    this.hasBoards = false;
    void this.catchUp();
  }

  /** Events that came unasked, with the teacher's step. */
  take(batch: Batch): void {
    const { length } = this.player.cursor.log;
    if (!this.isClosed && this.hasBoards && batch.from <= length)
      this.sink?.append(eventsIn(batch).slice(length - batch.from));
  }

  private close(): void {
    this.isClosed = true;
  }

  private want(steps: number): void {
    this.wanted = steps;
    // Not at once: the events may be in the message that moved the player.
    queueMicrotask(() => void this.catchUp());
  }

  private async catchUp(): Promise<void> {
    const { log, limit } = this.player.cursor;
    const isBehind = !log.ending && log.length < Math.min(this.wanted, limit);
    if (this.isPulling || this.isClosed || (this.hasBoards && !isBehind)) return;
    this.isPulling = true;
    let hasGained = false;
    try {
      hasGained = await (this.hasBoards ? this.pullEvents() : this.pullBoards());
    } catch (error) {
      if (!(error as ClassError).code) throw error;
    } finally {
      this.isPulling = false;
    }
    setTimeout(() => void this.catchUp(), hasGained ? 0 : RETRY_MS);
  }

  private async pullBoards(): Promise<boolean> {
    const { boards } = await this.socket.ask<Pick<Header, "boards">>("boards", { run: this.runId });
    if (this.isClosed) return false;
    this.player.reframe({ ...this.player.cursor.header, boards });
    this.hasBoards = true;
    this.sink?.append([]);
    return true;
  }

  private async pullEvents(): Promise<boolean> {
    const { log } = this.player.cursor;
    const before = log.length;
    this.take(await this.socket.ask<Batch>("pull", { run: this.runId, from: before, packed: 1 }));
    return log.length > before;
  }
}
