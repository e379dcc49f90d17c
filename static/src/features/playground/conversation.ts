/** The user's side of a program that talks: typing, clicking a cell, and answering differently. */

import { t } from "../../base/i18n";
import type { Card } from "../../panels/coach/card";
import type { Draft } from "../../trace/draft";
import type { Cell } from "../../trace/events";
import type { Log } from "../../trace/log";
import { blame } from "../../trace/positions";
import { isSameProgram } from "./likeness";
import type { Playground } from "./playground";
import { answerAt, linesFor, type Numbering, Recursions } from "./prompts";

/** 20 stops a second, at which a flood can be followed and a game still moves. */
const GAME_SPEED = 4;

export class Conversation {
  /** What the user has chosen in place of the page's guess, and for which program. */
  private choice: { numbering: Partial<Numbering>; draft: Draft } | null = null;
  private recursions: Recursions | null = null;
  private hasQuickened = false;
  /** The run, or the typed lines, whose offer has been closed. */
  private closedFor: Log | Draft["typed"] | null = null;

  constructor(private readonly playground: Playground) {
    // Between two prompts a game fills and prints its arrays, which nobody waits to watch.
    playground.player.hurriesAt = (cursor) => {
      if (!playground.talks || playground.state.switches.lines) return false;
      if (this.recursions?.log !== cursor.log) this.recursions = new Recursions(cursor.log);
      return !this.recursions.surround(cursor);
    };
  }

  get numbering(): Numbering {
    const base = this.playground.prompt?.base ?? 0;
    return { base, columnFirst: false, ...this.choice?.numbering };
  }

  choose(changes: Partial<Numbering>): void {
    const { draft, changed } = this.playground;
    this.choice = { numbering: { ...this.choice?.numbering, ...changes }, draft };
    changed();
  }

  /** Whether a key that is pressed now goes straight to the program. */
  get wantsKey(): boolean {
    const { readsKeys, takesInput } = this.playground;
    return readsKeys && takesInput && !this.earlierAnswer;
  }

  get isAsked(): boolean {
    return this.playground.prompt !== null;
  }

  /** What goes between a row and a column, while a click on the board can type them. */
  get separator(): string | null {
    const { prompt, player } = this.playground;
    return player.cursor.rows > 0 && !this.earlierAnswer ? (prompt?.separator ?? null) : null;
  }

  /** The typed line that the resting cursor is at, which the next line would replace. */
  get earlierAnswer(): { index: number; number: number } | null {
    const { player, draft } = this.playground;
    const answer = player.moving || player.cursor.atPrompt ? null : answerAt(player.cursor);
    const boxLines = draft.input.split("\n").length - Number(/(^|\n)$/.test(draft.input));
    return answer && answer.ordinal >= boxLines
      ? { index: answer.index, number: answer.ordinal - boxLines }
      : null;
  }

  linesFor(cell: Cell): string[] {
    return linesFor(cell, this.numbering, this.separator ?? " ");
  }

  /** Null ends the input. */
  type(line: string | null): void {
    const { playground, earlierAnswer } = this;
    if (!earlierAnswer) {
      playground.answer(line);
      return;
    }
    playground.amend({ typed: [...playground.draft.typed.slice(0, earlierAnswer.number), line] });
    playground.rerun(earlierAnswer.index + 1);
  }

  typeAgain(): void {
    this.playground.rerun(Number.POSITIVE_INFINITY);
  }

  update(): void {
    const { holds, player, draft, talks } = this.playground;
    if (talks && this.choice && this.choice.draft.files !== draft.files)
      this.choice = isSameProgram(this.choice.draft, draft) ? { ...this.choice, draft } : null;
    if (this.separator === null) {
      holds.release(this);
      return;
    }
    holds.take(this, { picker: (place) => "cell" in place && this.click(place.cell) });
    if (!this.hasQuickened) player.setSpeed(Math.max(player.speed, GAME_SPEED));
    this.hasQuickened = true;
  }

  /** Offers to go on: with an earlier run's answers, or past undefined behaviour. */
  card(): Card | null {
    const { playground } = this;
    const { log, listing } = playground.player.cursor;
    const offered = playground.hasEarlierAnswers ? playground.draft.typed : log;
    if (this.closedFor === offered) return null;
    const press = () => {
      this.closedFor = offered;
      playground.changed();
    };
    const close = { label: t("Close"), look: "quiet", press } as const;
    if (playground.hasEarlierAnswers && !playground.wasPlayedHere) {
      return {
        title: t("An earlier run"),
        text: t("Lines typed in this program's last run: {count}. Run starts afresh.", {
          count: playground.draft.typed.length,
        }),
        actions: [{ label: t("Type them again"), press: () => this.typeAgain() }, close],
      };
    }
    if (!log.ending?.can_go_on) return null;
    const goOn = () => {
      playground.amend({ keepGoing: true });
      playground.rerun(log.length - 1);
    };
    return {
      title: t("Undefined behaviour"),
      tone: "wrong",
      lead: blame(listing, log.line(log.length - 1), log.ending.error ?? ""),
      text: t(
        "The language does not say what happens then. The run can go on as a compiled program usually would, but a compiler may differ.",
      ),
      actions: [{ label: t("Continue anyway"), look: "primary", press: goOn }, close],
    };
  }

  private click(cell: Cell): void {
    const { player } = this.playground;
    if (this.separator === null) return;
    // The board on the screen is not yet the one that the program asks about.
    if (!player.cursor.atPrompt) player.end();
    else for (const line of this.linesFor(cell)) this.playground.answer(line);
  }
}
