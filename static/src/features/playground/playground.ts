/** The code page's viewer. The worker runs a program up to its next prompt, and the player follows. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { type Recording, Viewer } from "../../session/viewer";
import { NO_SETUP, type Setup } from "../../setup/editor";
import { type Draft, draftOf } from "../../trace/draft";
import { type Header, type Kind, LAST_STEP, type TraceEvent } from "../../trace/events";
import { EventChecker } from "../../trace/file/checks";
import type { Progress, Trace } from "../../trace/file/format";
import { blame } from "../../trace/positions";
import type { Sink } from "../../trace/source";
import { programDisplay } from "./display";
import { languageOf } from "./language";
import { isSameProgram } from "./likeness";
import {
  type AnswerOrder,
  type Message,
  type Order,
  orderFor,
  type ProgramError,
  type Prompt,
} from "./messages";
import type { Runner } from "./runner";

const NO_RUN: Header = { listing: { source: "", functions: [] }, boards: [] };
const MAX_BOARDS = 4;
/** Of all that is printed, read and written. It is well over what the worker allows. */
const MAX_TEXT_CHARACTERS = 30_000_000;
const PRINTING: readonly Kind[] = ["output", "stderr", "input", "warning"];
const GLANCE_MS = 100;

export class Playground extends Viewer {
  readonly recorded = false;
  setup: Setup = NO_SETUP;
  override draft: Draft = draftOf("");
  /** Why the program could not be run. */
  error: ProgramError | null = null;
  prompt: Prompt | null = null;
  /** Whether the latest prompt was for a single key. The next one most likely is too. */
  readsKeys = false;
  /** Whether the run has stopped for input, or has echoed some. */
  talks = false;
  /** Whether each Run uses the same seed. The first Run of a draft or a link always does. */
  keepsSeed = false;
  /** A limit below the usual one. */
  maxSteps: number | undefined;
  /** Whether the draft's last run was on this page, and did not come with it. */
  wasPlayedHere = false;
  /** Whether the draft's seed and typed lines are of a run before it was opened. */
  private isJustOpened = false;
  /** The program as it last ran, with that run's seed and typed lines. */
  private played: Draft | null = null;
  /** Lines that were typed before the program asked for them. */
  private typedAhead: (string | null)[] = [];
  private checker: EventChecker | null = null;
  private sink: Sink | null = null;
  isRunning = false;
  private isArmed = false;
  private printed = 0;
  private pointer = "";

  constructor(
    readonly runner: Runner,
    changed: () => void,
  ) {
    super(programDisplay, null, changed);
  }

  /** Any edit clears the trace. A mended program keeps the seed and typed lines of its last run. */
  edit(draft: Draft): void {
    const isOpened = draft.typed !== this.draft.typed;
    this.isJustOpened = isOpened && (draft.seed !== null || draft.typed.length > 0);
    if (this.isJustOpened) [this.played, this.wasPlayedHere] = [draft, false];
    this.draft = this.withLastAnswers(draft);
    this.setup = { ...this.setup, solver: languageOf(draft) };
    this.clear();
  }

  /** The run on show, and the lines typed in it, were of another game. */
  setSeed(seed: number | null): void {
    [this.keepsSeed, this.played] = [seed !== null, null];
    this.edit({ ...this.draft, seed });
  }

  /** Changes how the program is run, and keeps the trace. */
  amend(changes: Partial<Pick<Draft, "endsInput" | "seed" | "keepGoing" | "typed">>): void {
    this.draft = { ...this.draft, ...changes };
    if (this.checker) this.played = this.draft;
    this.changed();
  }

  /** Whether the draft has the answers of a run that is not on show, which `rerun` would give again. */
  get hasEarlierAnswers(): boolean {
    const { typed, endsInput } = this.draft;
    return !this.checker && !this.isRunning && !endsInput && typed.length > 0;
  }

  /** Whether a line that is typed now will be read. */
  get takesInput(): boolean {
    return this.talks && this.isRunning;
  }

  /** Runs the program afresh. */
  run(): void {
    const { seed } = this.draft;
    const now = Math.floor(Date.now() / 1000);
    const another = seed !== null && seed >= now && seed < now + 1000 ? seed + 1 : now;
    this.clear();
    this.amend({ seed: this.keepsSeed || this.isJustOpened ? (seed ?? now) : another, typed: [] });
    this.rerun(0);
  }

  /** Runs it again with the draft's seed and typed lines, and plays on from a step. */
  rerun(step: number): void {
    this.clear();
    this.amend({ seed: this.draft.seed ?? 0 });
    [this.isArmed, this.isJustOpened] = [true, false];
    if (step > 0) this.player.seek(step);
    this.player.play();
    this.isArmed = false;
    this.ui.leaveChoices("code");
    if (this.runner.share !== null)
      this.ui.showInfo(
        t("The runtime is still loading. The program starts as soon as it is ready."),
      );
  }

  /** Shows a recorded run of the draft, and runs nothing. */
  showRecorded({ head, log }: Trace): void {
    this.clear();
    this.played = this.draft = head.program ?? this.draft;
    this.setup = { ...this.setup, options: head.settings };
    this.checker = new EventChecker(head, true);
    this.talks = log.hasInput;
    this.player.load({ listing: head.listing, boards: head.boards }, null, log);
    this.ui.setBoardless(this.player.cursor.isBoardless);
  }

  /** Gives the program a line, or with null the end of its input. */
  answer(line: string | null): void {
    const { player } = this;
    if (!this.takesInput) return;
    if (!this.prompt) {
      this.typedAhead.push(line);
      return;
    }
    player.seek(player.cursor.log.length);
    this.setPrompt(null);
    this.amend({ typed: [...this.draft.typed, line] });
    this.send({ do: "answer", line });
    player.play();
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

  private withLastAnswers(draft: Draft): Draft {
    const { played } = this;
    if (played?.typed.length && isSameProgram(played, draft))
      return { ...draft, seed: played.seed, typed: played.typed };
    return draft.typed.length > 0 ? { ...draft, typed: [] } : draft;
  }

  /** A run that never began takes nothing from the one before. */
  private abandon(stops: boolean): void {
    this.clear(stops);
    this.draft = this.withLastAnswers(this.draft);
  }

  private clear(stops = true): void {
    if (stops) this.runner.stop();
    Object.assign(this, {
      error: null,
      checker: null,
      isRunning: false,
      printed: 0,
      prompt: null,
      readsKeys: false,
      talks: false,
      typedAhead: [],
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
    this.send({ ...orderFor("run", this.draft), maxSteps: this.maxSteps });
  }

  private send(order: Order | AnswerOrder): void {
    this.runner.send({
      order,
      hear: (message) => this.hear(message),
      fail: (reason) => this.endWith("error", reason),
    });
  }

  private setPrompt(prompt: Prompt | null): void {
    this.prompt = prompt;
    this.talks ||= prompt !== null;
    this.readsKeys = prompt?.wantsKey ?? this.readsKeys;
    this.player.cursor.log.isWaiting = prompt !== null;
    // The player's waiting controls may be over now.
    this.sink?.append([]);
  }

  private hear(message: Message): boolean {
    const { player } = this;
    if (message.type === "error") {
      this.abandon(false);
      this.error = message;
      return true;
    }
    if (message.type === "begin" && !this.checker) {
      const header = { listing: message.listing, boards: [] };
      this.checker = new EventChecker(header, true);
      [this.played, this.wasPlayedHere] = [this.draft, true];
      player.reframe(header);
      this.ui.clearMessage();
    } else if (message.type === "waiting" && this.checker) {
      this.setPrompt(message);
      const [line] = this.typedAhead.splice(0, 1);
      // Not at once: the worker is still on this job, and a new one would replace it.
      if (line !== undefined) queueMicrotask(() => this.answer(line));
      return true;
    } else if (message.type === "lost") {
      queueMicrotask(() => this.rerun(player.cursor.step));
      return true;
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
    for (const event of events) {
      if (event[0] === "file") this.printed += event[4].length;
      else if (PRINTING.includes(event[0])) this.printed += String(event[2]).length;
      this.talks ||= event[0] === "input";
    }
    if (this.printed > MAX_TEXT_CHARACTERS) return false;
    if (boards.length) player.reframe({ ...header, boards: [...header.boards, ...boards] });
    this.isRunning = !checker.ended;
    this.sink?.append(events);
    this.ui.setBoardless(player.cursor.isBoardless);
    const { ending } = log;
    // Where the run can go on, a card tells of the error.
    if (ending?.error && !ending.can_go_on && !player.cursor.atEnd) {
      const line = log.line(log.length - 1);
      const reason = line ? blame(header.listing, line, ending.error) : ending.error;
      this.pointer = t("{reason} Press End to go there.", { reason });
      this.ui.showError(this.pointer);
    }
    return true;
  }

  private endWith(status: "stopped" | "error", error: string | null): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.setPrompt(null);
    const end: TraceEvent = ["end", 0, status, error ? { error } : {}];
    if (this.checker) this.sink?.append([end]);
    else this.abandon(true);
    if (error) this.ui.showError(error);
    else if (this.checker) this.ui.showInfo(t("Stopped. The steps so far are kept."));
  }
}
