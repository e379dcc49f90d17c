/** The things to do on any page of a lesson: read, watch, or answer. */

import type { Activity, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import { Prediction } from "../practice/prediction";
import type { Question } from "../practice/question";
import { localized, typedQuestion } from "../questions";
import type { Page, Typed } from "./plan";
import type { Cue } from "./stage";

export function activityOf(viewer: Viewer, page: Page, cue: Cue): Activity {
  const { step, until = null } = cue;
  const activity = cue.start?.();
  if (activity) return activity;
  const question = page.typed ? questionOf(page.typed, step, until ?? step) : cue.question;
  if (question) return new Asking(viewer, page, question);
  if (until !== null) return new Watching(viewer, page, until);
  return { isDone: true, card: () => ({ text: page.text, actions: [] }), stop: () => {} };
}

/** Once it is answered, the run plays on to `shownAt`. */
function questionOf(typed: Typed, step: number, shownAt: number): Question {
  const { prompt, choices, answer, hint, reason } = typed;
  const question = localized(typedQuestion(prompt, choices, answer, step));
  const { key } = question;
  const own = { hint: hint || key.hint, explanation: reason || key.explanation };
  return { ...question, key: { ...key, ...own, shown_at: shownAt } };
}

class Watching implements Activity {
  isDone = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly page: Page,
    private readonly until: number,
  ) {
    viewer.holds.take(this, { limit: until });
  }

  update(): void {
    const { cursor, moving } = this.viewer.player;
    if (this.isDone || cursor.step < this.until || moving) return;
    this.isDone = true;
    this.stop();
  }

  card(): Omit<Card, "title"> {
    const { text, done } = this.page;
    return this.isDone && done ? { tone: "right", text: done, actions: [] } : { text, actions: [] };
  }

  stop(): void {
    this.viewer.holds.release(this);
  }
}

/** A prediction, with the page's own words around it. */
class Asking implements Activity {
  private readonly prediction: Prediction;

  constructor(
    viewer: Viewer,
    private readonly page: Page,
    question: Question,
  ) {
    this.prediction = new Prediction(viewer, question);
  }

  get isDone(): boolean {
    return this.prediction.isDone;
  }

  update(): void {
    this.prediction.update();
  }

  card(): Omit<Card, "title"> {
    const { page, isDone } = this;
    const card = this.prediction.card();
    const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" ");
    if (isDone) return { ...card, text: joined(card.text, page.done) };
    const asked = joined(page.text, card.lead && `**${card.lead}**`);
    // A hint comes first, as a verdict does. The page's text stays, for the facts that it gives.
    const isHint = this.prediction.isTried && card.lead;
    const text = isHint ? joined(card.text, asked) : joined(asked, card.text);
    return { ...card, lead: undefined, text };
  }

  stop(): void {
    this.prediction.stop();
  }
}
