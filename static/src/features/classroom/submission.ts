/** Hands a student's board in, through any break, and says how it stands. */

import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { ClassError, ClassSocket } from "./class-socket";
import type { ErrorNotice } from "./errors";
import { type ByLanguage, type ClassTask, inLanguage } from "./state";

interface HandedIn {
  task: number;
  grid: string;
  /** Null until it has been checked, as the verdict is. */
  passed: boolean | null;
  verdict: ByLanguage<string> | null;
}

export interface Work {
  /** The board that counts. */
  hand_in?: HandedIn | null;
  /** The last that the server was sent. */
  latest?: HandedIn | null;
}

type Board = Pick<HandedIn, "task" | "grid">;

const RETRY_MS = 2000;
const POLL_MS = 5000;

export class Submission {
  private work: Work = {};
  private sending: Board | null = null;
  /** Why the server could not take that board yet. */
  private delay: string | null = null;
  private poller: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly socket: ClassSocket,
    private readonly errors: ErrorNotice,
    private readonly language: string,
    private readonly changed: () => void,
  ) {
    socket.on<Work>("work", (work) => this.update(work));
  }

  update(work: Work): void {
    const [known, { latest }] = [this.work.latest, work];
    // A verdict on an earlier task's board may come late.
    if (known && latest && latest.task < known.task) return;
    this.work = work;
    clearTimeout(this.poller);
    if (latest?.passed === null) this.poller = setTimeout(() => this.poll(latest.task), POLL_MS);
    this.changed();
  }

  /** `grid` is the board on the screen. */
  card({ id, goal, text }: ClassTask, grid: string): Card {
    const { language, sending } = this;
    const [kept, latest] = [this.work.hand_in, this.work.latest].map((each) =>
      each?.task === id ? each : null,
    );
    const title = t("Task");
    const brief = [text, inLanguage(goal, language)].filter(Boolean).join(" · ");
    const press = () => void this.send({ task: id, grid });
    const actions: Action[] = [{ label: t("Hand in"), look: "primary", press }];
    if (sending?.task === id)
      return { title, lead: t("Sending…"), text: this.delay ?? brief, actions: [] };
    const stands = kept?.passed && t("An earlier board of yours passed, and still counts.");
    const shown = [latest, kept].find((each) => each?.grid === grid);
    if (!shown) {
      const waits = latest?.passed === null && t("Your last board is being checked.");
      const hint = t("Change the board, try it with Play, then hand it in.");
      return { title, lead: brief, text: stands || waits || hint, actions };
    }
    if (!shown.verdict)
      return { title, lead: t("Handed in. It is being checked…"), text: brief, actions: [] };
    const reason = inLanguage(shown.verdict, language);
    if (shown.passed)
      return { title, tone: "right", lead: t("Handed in, and right."), text: reason, actions: [] };
    if (stands)
      return { title, lead: stands, text: t("This one misses. {reason}", { reason }), actions };
    return { title, tone: "wrong", lead: t("Not yet. {reason}", { reason }), text, actions };
  }

  private async send(board: Board): Promise<void> {
    this.sending = board;
    this.errors.clear();
    this.changed();
    try {
      this.update(await this.socket.ask<Work>("hand-in", board));
    } catch (error) {
      const { passes, code, message } = error as ClassError;
      if (passes || code === "stranger") {
        this.delay = passes && code !== "offline" ? message : null;
        this.changed();
        setTimeout(() => this.sending === board && void this.send(board), RETRY_MS);
        return;
      }
      const text = t("Your board was not handed in. {reason}", { reason: message });
      this.errors.show({ code, message: text });
    }
    if (this.sending === board) this.sending = this.delay = null;
    this.changed();
  }

  private poll(task: number): void {
    this.socket.ask<Work>("work", { task }).then(
      (work) => this.update(work),
      // Rejoining brings the work too, so only a passing error needs another try.
      ({ passes }: ClassError) => passes && this.update(this.work),
    );
  }
}
