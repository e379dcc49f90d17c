/** A class's question on one screen: the teacher's, or a student's. */

import { t } from "../../base/i18n";
import type { CellNote, Note } from "../../canvas/note";
import type { Card, Option } from "../../panels/coach/card";
import { puzzleOf } from "../../puzzles/puzzle";
import type { Annotations, Terms } from "../../session/holds";
import type { Viewer } from "../../session/viewer";
import { type Answer, byLine, cellsOf, entryFor, isAmong, sameAnswer } from "../practice/answer";
import { Answering } from "../practice/answering";
import type { Posed } from "../practice/question";
import { inLanguage, type Poll, type Results, type Tally } from "./state";

export class PollOnShow {
  readonly answering: Answering;
  readonly question: Posed;
  private shown = "";

  /** Without `submit`, it takes no answers. */
  constructor(
    private readonly viewer: Viewer,
    public poll: Poll,
    private readonly language: string,
    private readonly submit: ((value: Answer) => void) | null,
  ) {
    this.question = inLanguage(poll.posed, language);
    this.answering = new Answering(viewer, this.question, (value) => submit?.(value));
  }

  /** What the question asks of the page, for its owner's hold. */
  get terms(): Partial<Terms> {
    const { results, key } = this.poll;
    return {
      ...this.answering.terms,
      hidesAhead: !key,
      // A teacher may ask where a mine is.
      ...(this.question.kind === "typed" && { revealing: false }),
      ...((!this.submit || results) && { picker: null }),
      ...(results && !key && { annotations: this.heatOf(results) }),
    };
  }

  update(): void {
    const { answering, poll } = this;
    const showing = `${poll.phase} ${poll.results && JSON.stringify(answering.value)}`;
    if (showing === this.shown) return;
    this.shown = showing;
    answering.close();
    if (poll.key) answering.reveal(inLanguage(poll.key, this.language));
    else answering.open();
    // A phone shows one panel, and a question on a program cannot be answered without its code.
    const isOnCode =
      this.submit && !puzzleOf(this.viewer.display) && this.question.picks === "choice";
    if (isOnCode && poll.phase === "open") this.viewer.ui.showPanel("code");
  }

  card(): Card {
    const { answering, question } = this;
    const { number, round, results, key } = this.poll;
    const title =
      round > 1
        ? t("Question {number}, asked again", { number })
        : t("Question {number}", { number });
    if (!results) {
      const card = answering.asking();
      if (this.submit) return { ...card, title };
      const options = card.options?.map((option) => ({ ...option, press: () => {} }));
      return { ...card, title, options, text: "" };
    }
    const counted = t("Answers: {count}.", { count: results.count });
    const plain = answering.options((value) => this.toneOf(value));
    const card = key
      ? answering.feedback(inLanguage(key, this.language))
      : { lead: question.prompt, text: counted, options: plain, actions: [] };
    const options = this.withVotes(card.options ?? [], results);
    // A typed question has no explanation to take its place.
    const isTyped = question.kind === "typed";
    if (isTyped && !card.tone) return { ...card, title, options, lead: question.prompt };
    const heading = key && (isTyped || !this.submit) ? `${title} · ${question.prompt}` : title;
    return { ...card, title: heading, options };
  }

  private heatOf({ votes, heat }: Results): Annotations {
    const { viewer } = this;
    const isSet = this.question.picks === "cells";
    const counts = isSet ? heat : votes;
    const most = Math.max(1, ...counts.map(({ count }) => count));
    const cells = counts.flatMap(({ value, count }) =>
      cellsOf(value, viewer.player.cursor).map(
        (cell): CellNote => ({
          cell,
          tone: "chosen",
          text: isSet ? "" : String(count),
          tint: 0.2 + (0.6 * count) / most,
        }),
      ),
    );
    const lines = counts.map(({ value, count }): [Answer, Note] => [
      value,
      { tone: "chosen", text: String(count) },
    ]);
    return { cells, lines: byLine(lines) };
  }

  private withVotes(lettered: Option[], results: Results): Option[] {
    const { extras, earlier } = results;
    const values = [...this.question.choices, ...extras].map(({ value }) => value);
    const tapped = extras.map(({ value, label }) => ({
      letter: "+",
      label: inLanguage(label, this.language),
      tone: this.toneOf(value),
    }));
    const bar = (option: Omit<Option, "press">, votesIn: (tally: Tally) => number): Option => {
      const now = votesIn(results);
      const text = earlier ? `${votesIn(earlier)} → ${now}` : String(now);
      return { ...option, votes: { text, share: now / (results.count || 1) }, press: () => {} };
    };
    const bars = [...lettered, ...tapped].map((option, index) =>
      bar(option, ({ votes }) => entryFor(votes, values[index] ?? null)?.count ?? 0),
    );
    const rest = ({ count, votes }: Tally) =>
      values.reduce((left, value) => left - (entryFor(votes, value)?.count ?? 0), count);
    if (rest(results) === 0 && !(earlier && rest(earlier) > 0)) return bars;
    const own = this.answering.value;
    const tone = this.toneOf(own && !isAmong(values, own) ? own : null);
    return [...bars, bar({ letter: "…", label: t("Other"), tone }, rest)];
  }

  private toneOf(value: Answer | null): Option["tone"] {
    const { key } = this.poll;
    const isOwn = value !== null && sameAnswer(value, this.answering.value);
    if (!key) return isOwn ? "chosen" : "offered";
    if (isAmong(inLanguage(key, this.language).accepted, value)) return "right";
    return isOwn ? "wrong" : "spent";
  }
}
