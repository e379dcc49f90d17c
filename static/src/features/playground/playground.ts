/** The code page's viewer. A run is made whole in the worker, and the player goes through it. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { type Recording, Viewer } from "../../session/viewer";
import { NO_SETUP, type Setup } from "../../setup/editor";
import { type Draft, draftOf } from "../../trace/draft";
import { type Header, LAST_STEP, type TraceEvent } from "../../trace/events";
import { EventChecker } from "../../trace/file/checks";
import type { Progress } from "../../trace/file/format";
import type { Sink } from "../../trace/source";
import { programDisplay } from "./display";
import { languageOf } from "./language";
import { type Message, orderFor, type ProgramError } from "./messages";
import type { Runner } from "./runner";

const NO_RUN: Header = { listing: { source: "", functions: [] }, boards: [] };
const MAX_BOARDS = 4;
/** The worker allows 4 million characters, and one may be two UTF-16 units. */
const MAX_OUTPUT_CHARACTERS = 8_000_000;
const GLANCE_MS = 100;
const READS = /\b(scanf|scanf_s|f?gets|input)\s*[(]/;

export class Playground extends Viewer {
  readonly recorded = false;
  setup: Setup = NO_SETUP;
  override draft: Draft = draftOf("");
  /** Why the program could not be run. */
  error: ProgramError | null = null;
  private checker: EventChecker | null = null;
  private sink: Sink | null = null;
  private isRunning = false;
  private isArmed = false;
  private printed = 0;
  private pointer = "";

  constructor(
    readonly runner: Runner,
    changed: () => void,
  ) {
    super(programDisplay, null, changed);
  }

  /** Any edit clears the trace. */
  edit(draft: Draft): void {
    this.draft = draft;
    this.setup = { ...this.setup, solver: languageOf(draft) };
    this.clear();
  }

  /** Changes how the program is run, and keeps the trace. */
  amend(changes: Partial<Pick<Draft, "endsInput" | "seed" | "keepGoing" | "typed">>): void {
    this.draft = { ...this.draft, ...changes };
    this.changed();
  }

  run(): void {
    this.clear();
    this.isArmed = true;
    this.player.play();
    this.isArmed = false;
    this.ui.leaveChoices("code");
    if (this.runner.share !== null)
      this.ui.showInfo(
        t("The runtime is still loading. The program starts as soon as it is ready."),
      );
  }

  override update(time: number): void {
    super.update(time);
    // The pointer to the error has served once the player is there.
    if (this.player.cursor.atEnd) this.ui.retract(this.pointer);
  }

  stop(): void {
    this.runner.stop();
    this.player.pause();
    this.endWith("stopped", null);
  }

  /** Forgets the legend and the breakpoints of the program before. */
  forget(): void {
    this.setup = { ...this.setup, options: {} };
    this.clearBreakpoints();
  }

  async record(progress: Progress): Promise<Recording | null> {
    const { player } = this;
    do {
      await player.fetch(LAST_STEP, AbortSignal.timeout(GLANCE_MS));
      await progress(0);
    } while (this.isRunning && player.cursor.log.length === 0);
    const { log, header, step } = player.cursor;
    if (log.length === 0) throw new RefusalError(t("There is no run to save. Press Run first."));
    const head = {
      ...header,
      puzzle: this.display.name,
      solver: this.setup.solver,
      grid: "",
      settings: this.setup.options,
      program: this.draft,
      bookmarks: [...this.marks.bookmarks],
    };
    return { trace: { head, log }, steps: log.length, present: step };
  }

  linkTarget(): { setup: Setup; step: number } {
    return { setup: this.setup, step: 0 };
  }

  private clear(stops = true): void {
    if (stops) this.runner.stop();
    Object.assign(this, {
      error: null,
      checker: null,
      isRunning: false,
      printed: 0,
    });
    this.ui.forgetPlaces();
    this.marks.adopt([]);
    this.ui.clearMessage();
    this.player.load(NO_RUN, (sink) => {
      this.sink = sink;
      this.launch();
      return { want: () => {}, close: () => {} };
    });
  }

  private launch(): void {
    // Only Run runs the code. Step and End do not.
    if (!this.isArmed) {
      queueMicrotask(() => {
        this.clear();
        this.ui.showInfo(t("Press Run first."));
      });
      return;
    }
    this.isRunning = true;
    this.runner.send({
      order: orderFor("run", this.draft),
      hear: (message) => this.hear(message),
      fail: (reason) => this.endWith("error", reason),
    });
  }

  private hear(message: Message): boolean {
    const { player } = this;
    if (message.type === "error") {
      this.clear(false);
      this.error = message;
      return true;
    }
    if (message.type === "begin" && !this.checker) {
      const header = { listing: message.listing, boards: [] };
      this.checker = new EventChecker(header, true);
      player.reframe(header);
      this.ui.clearMessage();
      if (!this.draft.input && READS.test(message.listing.source))
        this.ui.showInfo(
          t("This program reads input. Type it into the Input box, then press Run."),
        );
    } else if (message.type === "events" && !this.take(message)) {
      this.runner.stop();
      this.endWith("error", t("Stopped: the program sent the page something that it cannot use."));
    }
    return !this.isRunning;
  }

  /** Returns whether all of it can have happened. */
  private take({ boards, events }: Extract<Message, { type: "events" }>): boolean {
    const { checker, player } = this;
    const { header, log } = player.cursor;
    const isTooMuch =
      header.boards.length + boards.length > MAX_BOARDS || log.length + events.length > LAST_STEP;
    if (!checker || isTooMuch) return false;
    checker.addBoards(boards);
    if (!events.every((event) => checker.accepts(event))) return false;
    for (const event of events) if (event[0] === "output") this.printed += event[2].length;
    if (this.printed > MAX_OUTPUT_CHARACTERS) return false;
    if (boards.length) player.reframe({ ...header, boards: [...header.boards, ...boards] });
    this.ui.setBoardless(player.cursor.rows === 0);
    this.isRunning = !checker.ended;
    this.sink?.append(events);
    const { ending } = log;
    if (ending?.error && !player.cursor.atEnd) {
      const facts = { line: log.line(log.length - 1), reason: ending.error };
      const reason = facts.line ? t("Line {line}: {reason}", facts) : ending.error;
      this.pointer = t("{reason} Press End to go there.", { reason });
      this.ui.showError(this.pointer);
    }
    return true;
  }

  private endWith(status: "stopped" | "error", error: string | null): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    const end: TraceEvent = ["end", 0, status, error ? { error } : {}];
    if (this.checker) this.sink?.append([end]);
    else this.clear();
    if (error) this.ui.showError(error);
    else if (this.checker) this.ui.showInfo(t("Stopped. The steps so far are kept."));
  }
}
