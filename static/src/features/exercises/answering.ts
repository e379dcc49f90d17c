/** A student's work on one exercise: the code, the hints seen, the verdict, and the run that shows it. */

import { RefusalError } from "../../base/errors";
import { draftOf, type Language } from "../../trace/draft";
import type { Listing } from "../../trace/events";
import type { Playground } from "../playground/playground";
import { CheckCancelled, check } from "./checker";
import { type CheckedAnswer, type Exercise, languagesOf, skeletonsOf } from "./exercise";
import { splitAround } from "./own-lines";
import type { Progress, ProgressKeeper } from "./progress";

/** As for one input of a check, so that an endless run ends where its verdict says. */
export const MAX_STEPS = 200_000;

export class Answering {
  language: Language;
  source = "";
  progress: Progress;
  isChecking = false;
  /** The latest check. The code may have been edited since. */
  checked: CheckedAnswer | null = null;
  /** Why the latest check reached no verdict. */
  refusal: string | null = null;
  /** The code that Start again took away, until the next edit. */
  discarded: string | null = null;
  private splitListing: Listing | null = null;

  constructor(
    readonly exercise: Exercise,
    readonly playground: Playground,
    readonly store: ProgressKeeper,
    wanted: Language,
    private readonly onAttempt: (attempt: CheckedAnswer) => void = () => {},
  ) {
    playground.maxSteps = MAX_STEPS;
    this.progress = store.read(exercise.name);
    this.language = wanted;
    this.chooseLanguage(wanted);
  }

  get skeleton(): string {
    return skeletonsOf(this.exercise)[this.language] ?? "";
  }

  /** Whether the verdict is about the code as it is now. */
  get isVerdictCurrent(): boolean {
    return this.checked?.source === this.source;
  }

  /** Whether the player is at the step that the verdict tells of. */
  get isAtMoment(): boolean {
    const { log, step } = this.playground.player.cursor;
    return log.length > 0 && step === this.checked?.verdict.moment?.step;
  }

  /** An exercise that lacks the language opens in its first. */
  chooseLanguage(wanted: Language): void {
    const offered = languagesOf(this.exercise);
    this.language = offered.includes(wanted) ? wanted : (offered[0] ?? wanted);
    this.progress = this.store.read(this.exercise.name);
    this.source = this.progress.code[this.language] ?? this.skeleton;
    Object.assign(this, { checked: null, refusal: null, discarded: null });
    this.closeRun();
  }

  edit(source: string): void {
    [this.source, this.discarded] = [source, null];
    const own = source === this.skeleton ? undefined : source;
    this.keep(({ code }) => ({ code: { ...code, [this.language]: own } }));
    // Closing the run would also stop the check, whose verdict is still worth having.
    if (!this.isChecking) this.closeRun();
  }

  startAgain(): void {
    const { source, skeleton } = this;
    if (source === skeleton) return;
    this.edit(skeleton);
    this.discarded = source;
  }

  undoStartAgain(): void {
    if (this.discarded !== null) this.edit(this.discarded);
  }

  showHint(): void {
    const hints = Math.min(this.progress.hints + 1, this.exercise.hints.length);
    this.keep((before) => ({ hints: Math.max(before.hints, hints) }));
  }

  async check(): Promise<void> {
    if (this.isChecking) return;
    const { exercise, playground, language, source } = this;
    this.closeRun();
    Object.assign(this, { isChecking: true, checked: null, refusal: null });
    try {
      const verdict = await check(playground.runner, exercise, language, source);
      this.checked = { language, source, verdict };
      this.keep(({ passed, tries }) => ({ passed: passed || verdict.passed, tries: tries + 1 }));
      this.showMoment();
      this.onAttempt(this.checked);
    } catch (error) {
      if (error instanceof RefusalError) this.refusal = error.message;
      else if (!(error instanceof CheckCancelled)) throw error;
    } finally {
      this.isChecking = false;
      playground.changed();
    }
  }

  /** Goes to the step that the verdict tells of, in the student's own run. */
  showMoment(): void {
    const { playground, language } = this;
    const moment = this.isVerdictCurrent && this.checked?.verdict.moment;
    if (!moment) return;
    if (!playground.isRunning && playground.player.cursor.log.length === 0) {
      playground.edit({ ...draftOf(moment.program), language, endsInput: true });
      playground.rerun(0);
    }
    playground.player.seek(moment.step);
  }

  /** Fits the run to this page as it arrives. */
  update(): void {
    const { player, state, ui } = this.playground;
    const { header, listing, log } = player.cursor;
    if (log.length > 0 && listing !== this.splitListing) {
      player.reframe({ ...header, listing: splitAround(this.source, listing) });
      this.splitListing = player.cursor.listing;
    }
    // The verdict has told of the run's error already.
    if (state.errorText && log.ending?.error) ui.clearMessage();
  }

  private closeRun(): void {
    const { playground, language } = this;
    playground.edit({ ...draftOf(""), language });
    playground.forget();
    // With no source of events, the player's keys do nothing until there is a run again.
    playground.player.load(playground.player.cursor.header, null);
  }

  private keep(changes: (before: Progress) => Partial<Progress>): void {
    this.progress = this.store.change(this.exercise.name, changes);
    this.playground.changed();
  }
}
