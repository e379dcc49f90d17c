/** The lab's coach: predictions, or else the story of the bug that is in the code. */

import { LatestRequest, serverRoute } from "../../base/http";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import type { Action, Card } from "../../panels/coach/card";
import { Coach } from "../../panels/coach/view";
import type { Lab } from "../../session/lab";
import { withoutBug } from "../../setup/bugs";
import { keyOf, type Setup } from "../../setup/editor";
import { gridText } from "../../setup/grid";
import { compareLink } from "../compare/compare-pair";
import { type BugStory, markedLines, quicken } from "./hunt";
import { serverQuestions } from "./question-source";
import { Quiz } from "./quiz";

export class Practice {
  private readonly coach = new Coach();
  private readonly story: LatestRequest<BugStory>;
  private quiz: Quiz | null = null;
  /** The code that the story is of. */
  private storyCode = "";
  /** While the fix is on show: the setup with the bug. */
  private broken: Setup | null = null;
  private showsCause = false;

  constructor(
    private readonly lab: Lab,
    private readonly site: Site,
  ) {
    this.story = new LatestRequest(serverRoute(site, "teach/bug"), lab.changed);
  }

  predict(): void {
    const press = () => {
      this.quiz?.stop();
      this.quiz = null;
      this.lab.changed();
    };
    this.explain(false);
    this.quiz?.stop();
    const questions = serverQuestions(this.site, () => this.lab.request);
    this.quiz = new Quiz(this.lab, questions, { label: t("Close"), look: "quiet", press });
    this.update();
    this.draw();
    this.coach.focus();
  }

  update(): void {
    this.followSetup();
    this.quiz?.update();
  }

  draw(): void {
    this.coach.draw(this.quiz?.card() ?? this.bugCard());
  }

  private followSetup(): void {
    const { lab, broken } = this;
    const { setup, puzzle } = lab;
    if (broken && keyOf(withoutBug(broken)) === keyOf(setup)) return;
    this.broken = null;
    const request = { solver: setup.solver, ...puzzle.listingOptions(setup) };
    const code = setup.options.bug ? JSON.stringify(request) : "";
    if (code === this.storyCode) return;
    this.storyCode = code;
    if (this.showsCause) this.explain(false);
    this.story.forget();
    if (!code) return;
    this.story.send(request);
    quicken(lab);
  }

  private bugCard(): Card | null {
    const { lab, broken, story } = this;
    if (!this.storyCode) return null;
    const setup = broken ?? lab.setup;
    const remove = () => {
      this.broken = null;
      lab.edit(withoutBug);
    };
    const close: Action = { label: t("Close"), look: "quiet", press: remove };
    const title = t("Bug lab · {bug}", { bug: setup.options.bug ?? "" });
    if (!story.reply) return { title, text: story.error ?? "", actions: [close] };
    const { cause, symptom, removed, added } = story.reply;
    const compare: Action = { label: t("Compare"), press: () => this.compare(setup) };
    if (broken) {
      const back: Action = { label: t("Put the bug back"), press: () => lab.edit(() => broken) };
      const change = { removed, added };
      return {
        title,
        tone: "right",
        lead: t("Mended."),
        text: cause,
        change,
        actions: [back, compare, close],
      };
    }
    const main: Action = this.showsCause
      ? { label: t("Run the fix"), look: "primary", press: () => this.runFix() }
      : { label: t("Why?"), look: "primary", press: () => this.explain(true) };
    const toSee =
      gridText(setup.grid) === story.reply.grid
        ? t("{symptom} Press Play to see it.", { symptom })
        : t("Press Play to see what it does on this board.");
    const text = this.showsCause ? cause : toSee;
    return {
      title,
      lead: t("{title}.", { title: story.reply.title }),
      text,
      actions: [main, compare, close],
    };
  }

  private explain(shown: boolean): void {
    const { lab } = this;
    this.showsCause = shown;
    const guilty = this.story.reply?.guilty ?? [];
    const annotations = markedLines(shown ? guilty : [], { tone: "wrong", text: "✗" });
    lab.holds.take(this, { annotations });
    if (shown) lab.ui.showPanel("code");
    lab.changed();
  }

  private runFix(): void {
    this.explain(false);
    this.broken = this.lab.setup;
    this.lab.edit(withoutBug);
    this.lab.player.play();
  }

  private compare(setup: Setup): void {
    const page = pageAt(this.site, "compare");
    openPage(compareLink(page, [setup, withoutBug(setup)], 0, this.lab.puzzle.symbols));
  }
}
