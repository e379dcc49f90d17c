/** Keeps the class on the teacher's run and step: one message at a time, always the newest. */

import { puzzleOf } from "../../puzzles/puzzle";
import type { Viewer } from "../../session/viewer";
import { namesOn } from "../../setup/view";
import { legendFor } from "./class-legend";
import type { ClassError, ClassSocket } from "./class-socket";
import { sharedSwitches } from "./state";

/** What the teacher has on show. */
export interface Stage {
  /** Another run has another key. Null while there is none. */
  key(): unknown;
  /** Gives it to the class, and resolves to its id. */
  share(): Promise<string>;
  /** Gives the class more of a run that has grown, and resolves to its id. Null if none is due. */
  extend?(runId: string): Promise<string> | null;
  /** Makes a run to ask about, if there is none. */
  prepareToAsk?(): void;
  /** Whether that run is still being made. */
  readonly isPreparing?: boolean;
}

const STEP_GAP_MS = 40;
const RUN_GAP_MS = 200;
const RETRY_MS = 1000;

export class Conductor {
  /** The class's id for what is on show. */
  runId: string | null = null;
  private sharedKey: unknown = null;
  private sentPlace = "";
  private sentLegend = "";
  /** Why the class is being kept behind the teacher. */
  private delay: string | null = null;
  private sending: Promise<void> | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly socket: ClassSocket,
    private readonly stage: Stage,
  ) {}

  /** What is on show came from the class. */
  adopt(runId: string): void {
    [this.runId, this.sharedKey] = [runId, this.stage.key()];
  }

  /** The server has moved the class, so the teacher's step must be said again. */
  forgetPlace(): void {
    this.sentPlace = "";
  }

  /** Resolves once the class is where the teacher is, or cannot be brought there. */
  async sync(): Promise<void> {
    this.sending ??= this.sendAll().finally(() => {
      this.sending = null;
    });
    await this.sending;
  }

  private async sendAll(): Promise<void> {
    try {
      for (let gap = await this.sendNext(); gap; gap = await this.sendNext()) {
        await new Promise((resume) => setTimeout(resume, gap));
      }
      this.showDelay(null);
    } catch (thrown) {
      const error = thrown as ClassError;
      if (!error.passes && error.code !== "ended") {
        if (error.code !== "stale") this.viewer.ui.showError(error.message);
        return;
      }
      // A lost connection is on show already, and so is the class's end.
      if (!["offline", "ended"].includes(error.code)) this.showDelay(error.message);
      this.forgetPlace();
      if (!this.runId) this.sharedKey = null;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      this.viewer.changed();
    }
  }

  private showDelay(reason: string | null): void {
    if (reason === this.delay) return;
    if (reason) this.viewer.ui.showError(reason);
    else this.viewer.ui.retract(this.delay);
    this.delay = reason;
  }

  private async sendLegend(run: string): Promise<void> {
    const { input: _, ...choices } = this.viewer.setup.options;
    const legend = { run, settings: legendFor(this.viewer.scene), choices };
    if (JSON.stringify(legend) === this.sentLegend) return;
    await this.socket.ask("legend", legend);
    this.sentLegend = JSON.stringify(legend);
  }

  /** Returns how long to rest, or 0 if there was nothing to send. */
  private async sendNext(): Promise<number> {
    const { player, state, display } = this.viewer;
    const key = this.stage.key();
    if (key === null) return 0;
    if (key !== this.sharedKey) {
      [this.sharedKey, this.runId, this.sentPlace] = [key, null, ""];
      this.sentLegend = "";
      this.runId = await this.stage.share();
      return RUN_GAP_MS;
    }
    const extending = this.runId && this.stage.extend?.(this.runId);
    if (extending) {
      const runId = await extending;
      if (runId !== this.runId) [this.runId, this.sentPlace, this.sentLegend] = [runId, "", ""];
      return STEP_GAP_MS;
    }
    if (this.runId && !puzzleOf(display) && !player.isSeeking) await this.sendLegend(this.runId);
    // The page may have turned to another run meanwhile.
    if (key !== this.stage.key()) return STEP_GAP_MS;
    const on = namesOn(state.switches, sharedSwitches(display));
    const place = { run: this.runId, step: player.cursor.step, switches: on.join(" ") };
    // On the way to a far step, the class waits for the arrival.
    if (!this.runId || player.isSeeking || JSON.stringify(place) === this.sentPlace) return 0;
    this.sentPlace = JSON.stringify(place);
    const sentAt = performance.now();
    const { rest_ms } = await this.socket.ask<{ rest_ms: number }>("step", place);
    return Math.max(STEP_GAP_MS, rest_ms - (performance.now() - sentAt));
  }
}
