/** Takes the student through a lesson's pages. */

import { type CodeLanguage, codeLanguage } from "../../base/code-language";
import { storage } from "../../base/dom";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import type { Action, Activity, Card } from "../../panels/coach/card";
import type { Panel } from "../../session/ui";
import { BOARD_SWITCHES, STRIDE_SWITCHES } from "../../setup/view";
import { SPEEDS } from "../../trace/pace";
import { PANEL_FOR } from "../practice/answering";
import { activityOf } from "./activities";
import { withLinkedLanguage } from "./language-choice";
import type { LessonPlan, Page } from "./plan";
import { type Progress, readProgress, writeProgress } from "./progress";
import type { Cue, Stage } from "./stage";

const PANELS: readonly Panel[] = ["code", "stack", "tree"];
/** A stretch to watch gets the slowest speed at which it is over this soon. */
const WATCHED_SECONDS = 10;
const STEPS_A_STOP = 3;

export class Lesson {
  readonly progress: Progress;
  private readonly kept = storage("localStorage");
  private language = codeLanguage();
  private activity: Activity | null = null;
  private actions: Action[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly site: Site,
    private readonly plan: LessonPlan,
  ) {
    this.progress = readProgress(this.kept, plan.name);
  }

  get page(): Page {
    return this.pages[this.progress.page - 1] as Page;
  }

  /** Whether this page's code can be had in either programming language. */
  get hasBothLanguages(): boolean {
    const { python, c } = this.plan.versions;
    const place = this.progress.page - 1;
    return python?.[place]?.language === "python" && c?.[place]?.language === "c";
  }

  private get pages(): Page[] {
    const { versions } = this.plan;
    return versions[this.language] ?? Object.values(versions)[0] ?? [];
  }

  /** Without a number, where the student left off. */
  turnTo(wanted: number | null): void {
    const { progress, pages } = this;
    const { display, ui } = this.stage.viewer;
    this.activity?.stop();
    this.activity = null;
    progress.page = Math.min(Math.max(wanted ?? progress.page, 1), pages.length);
    const address = new URL(location.href);
    address.searchParams.set("page", String(progress.page));
    const isKept = this.keep();
    // Another puzzle's tools and legend come with the page.
    if (this.page.puzzle !== display.name) {
      location.replace(address);
      return;
    }
    history.replaceState(null, "", address);
    const reopen = () => this.turnTo(null);
    this.begin(this.stage.open({ pages: pages.slice(0, progress.page), progress, reopen }));
    if (!isKept) ui.showInfo(t("This browser does not let the site keep your progress."));
  }

  switchLanguage(language: CodeLanguage): void {
    if (language === this.language) return;
    this.language = language;
    this.turnTo(null);
  }

  /** Returns whether the browser kept the progress. */
  keep(): boolean {
    return writeProgress(this.kept, this.plan.name, this.progress);
  }

  update(): void {
    const { activity, progress } = this;
    activity?.update?.();
    if (activity?.isDone && !progress.done.includes(progress.page)) {
      progress.done.push(progress.page);
      this.keep();
    }
  }

  card(): Card {
    const { activity, plan } = this;
    // The browser is on its way to another puzzle's page.
    if (!activity) return { title: plan.title, text: "", actions: [] };
    const card = activity.card();
    const number = this.progress.page;
    const title = t("{title} · {number} of {count}", {
      title: plan.title,
      number,
      count: this.pages.length,
    });
    const back: Action = {
      label: t("Previous"),
      look: "quiet",
      press: () => this.turnTo(number - 1),
    };
    const onward = this.waysOn(activity.isDone);
    const actions = [...card.actions, ...this.actions, ...onward, ...(number > 1 ? [back] : [])];
    return { ...card, title, actions };
  }

  private begin(cue: Cue): void {
    const { viewer } = this.stage;
    const { display, ui, player, holds } = viewer;
    const { show, switches } = this.page;
    const asked = cue.question && PANEL_FOR[cue.question.picks];
    holds.take(this, {
      locked: !cue.isUnlocked,
      hiddenPanels: PANELS.filter((panel) => !show.includes(panel) && panel !== asked),
    });
    ui.setSwitches([...BOARD_SWITCHES, ...STRIDE_SWITCHES, ...(display.switches ?? [])], switches);
    ui.showPanel(show.filter((name) => PANELS.includes(name)).at(-1) ?? "none");
    const stops = ((cue.until ?? 0) - cue.step) / STEPS_A_STOP;
    const speed = SPEEDS.findIndex((rate) => stops / rate <= WATCHED_SECONDS);
    player.setSpeed(Math.max(display.speed - 1, speed, 1));
    this.actions = cue.actions ?? [];
    this.activity = activityOf(viewer, this.page, cue);
    player.seek(cue.step);
  }

  private waysOn(isDone: boolean): Action[] {
    const { progress, plan } = this;
    const isLast = progress.page === this.pages.length;
    const press = () => (isLast ? this.leave("lessons") : this.turnTo(progress.page + 1));
    // A page that was finished earlier can be done again, but there is nothing left to skip.
    if (!progress.done.includes(progress.page)) return [{ label: t("Skip"), look: "quiet", press }];
    const look = isDone ? "primary" : undefined;
    if (!isLast) return [{ label: t("Next"), look, press }];
    const exercise: Action[] = plan.exercise
      ? [{ label: t("Exercise"), press: () => this.leave(`exercises/${plan.exercise}`) }]
      : [];
    if (!plan.next) return [{ label: t("Finish"), look, press }, ...exercise];
    const path = `lessons/${encodeURIComponent(plan.next)}`;
    return [
      { label: t("Next lesson"), look, press: () => this.leave(path) },
      ...exercise,
      { label: t("Finish"), look: "quiet", press },
    ];
  }

  private leave(path: string): void {
    const { progress } = this;
    const undone = this.pages.findIndex((_, index) => !progress.done.includes(index + 1));
    // The browser's Back button may bring this page back as it is.
    const page = Math.max(undone, 0) + 1;
    writeProgress(this.kept, this.plan.name, { ...progress, page });
    openPage(withLinkedLanguage(pageAt(this.site, path)));
  }
}
