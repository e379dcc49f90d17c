/** Joins a class, and keeps its state up to date through every break. */

import type { Answer } from "../practice/answer";
import type { ClassError, ClassSocket } from "./class-socket";
import type { Seat } from "./seat";
import type { Place, State } from "./state";
import type { Work } from "./submission";

export interface Welcome extends Work {
  state: State;
  nickname: string;
  answer?: { poll: number; value: Answer } | null;
}

export interface Attendee {
  welcomed(welcome: Welcome): void;
  restated(state: State): void;
  moved(place: Place): void;
  changed(): void;
}

const RETRY_MS = 2000;

export class Attendance {
  state: State | null = null;
  /** Why the student is not in the class. Null before the server has said. */
  refusal: ClassError | null = null;
  private nickname = "";
  /** The newest tick that came while the welcome was on its way. */
  private earlyTick = -1;
  private isGreeting = false;

  constructor(
    private readonly socket: ClassSocket,
    private readonly seat: Seat,
    private readonly attendee: Attendee,
  ) {
    socket.on("connect", () => void this.greet());
    socket.on<State>("state", (state) => {
      if (!this.isNewer(state)) return;
      const isReopened = this.state?.ended && !state.ended;
      this.adopt(state);
      // Only a welcome has the student's own answer to the question that comes back.
      if (isReopened) void this.greet();
    });
    socket.on<Place>("step", (place) => {
      if (!this.isNewer(place) || !this.state) return;
      // A change to the class was missed.
      if (place.revision !== this.state.revision) return void this.greet();
      const { tick, step, switches } = place;
      Object.assign(this.state, { tick, step, switches });
      attendee.moved(place);
    });
  }

  join(nickname: string): void {
    this.nickname = nickname;
    this.seat.keep();
    void this.greet();
  }

  private isNewer({ tick }: Place): boolean {
    this.earlyTick = Math.max(this.earlyTick, tick);
    return this.state !== null && tick > this.state.tick;
  }

  private adopt(state: State): void {
    this.state = state;
    this.attendee.restated(state);
    this.attendee.moved(state);
  }

  private async greet(): Promise<void> {
    if (this.isGreeting) return;
    const { nickname } = this;
    this.isGreeting = true;
    this.earlyTick = -1;
    let isDueAgain: boolean;
    try {
      const welcome = await this.socket.ask<Welcome>("join", { token: this.seat.token, nickname });
      this.refusal = null;
      this.adopt(welcome.state);
      this.attendee.welcomed(welcome);
      isDueAgain = this.earlyTick > welcome.state.tick;
    } catch (thrown) {
      const error = thrown as ClassError;
      if (!error.code) throw error;
      if (!error.passes) this.state = null;
      if (!this.state) this.refusal = error;
      if (error.passes) setTimeout(() => void this.greet(), RETRY_MS);
      isDueAgain = nickname !== this.nickname;
    } finally {
      this.isGreeting = false;
      this.attendee.changed();
    }
    if (isDueAgain) await this.greet();
  }
}
