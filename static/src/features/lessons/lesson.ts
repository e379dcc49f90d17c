/** Takes the student through a lesson's pages. */

import { storage } from "../../base/dom";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import type { Action, Activity, Card } from "../../panels/coach/card";
import type { Lab } from "../../session/lab";
import type { Panel } from "../../session/ui";
import { keyOf, type Setup, withOptions } from "../../setup/editor";
import { gridText, readGrid } from "../../setup/grid";
import { BOARD_SWITCHES, STRIDE_SWITCHES } from "../../setup/view";
import { SPEEDS } from "../../trace/pace";
import { compareLink } from "../compare/compare-pair";
import { PANEL_FOR } from "../practice/answering";
import { type BugStory, Hunt } from "../practice/hunt";
import { Prediction } from "../practice/prediction";
import type { Question } from "../practice/question";
import { Task } from "../practice/task";
import { type Progress, readProgress, writeProgress } from "./progress";

export interface Page {
  puzzle: string;
  solver: string;
  grid: string;
  options: Record<string, string>;
  text: string;
  done: string;
  /** The last is brought to the front. */
  show: Panel[];
  switches: string[];
  step: number;
  until: number | null;
  question: Question | null;
  task: object | null;
  example: string | null;
  hunt: BugStory | null;
  compare: { solver: string; order: string; bug: string } | null;
}

export interface LessonPlan {
  name: string;
  title: string;
  pages: Page[];
}

const PANELS: readonly Panel[] = ["code", "stack", "tree"];
/** A stretch to watch gets the slowest speed at which it is over this soon. */
const WATCHED_SECONDS = 10;
const STEPS_A_STOP = 3;

export class Lesson {
  private readonly kept = storage("localStorage");
  private readonly progress: Progress;
  private activity: Activity | null = null;
  private hasWatched = false;
  private number = 1;

  constructor(
    private readonly lab: Lab,
    private readonly site: Site,
    private readonly plan: LessonPlan,
  ) {
    this.progress = readProgress(this.kept, plan.name);
  }

  private get page(): Page {
    return this.plan.pages[this.number - 1] as Page;
  }

  /** Whether the browser is on its way to another puzzle's page. */
  private get isLeaving(): boolean {
    return this.page.puzzle !== this.lab.puzzle.name;
  }

  private get isDone(): boolean {
    return this.activity ? this.activity.isDone : this.page.until === null || this.hasWatched;
  }

  /** Without a number, where the student left off. */
  turnTo(wanted: number | null): void {
    const { lab, progress, plan } = this;
    this.activity?.stop();
    this.number = progress.page = Math.min(Math.max(wanted ?? progress.page, 1), plan.pages.length);
    const { page } = this;
    const address = new URL(location.href);
    address.searchParams.set("page", String(this.number));
    const isKept = this.keep();
    // The other puzzle's tools and legend come with the page.
    if (this.isLeaving) {
      location.replace(address);
      return;
    }
    history.replaceState(null, "", address);

    this.hasWatched = false;
    this.hold();
    const setup = this.setupOf(page);
    if (keyOf(setup) !== keyOf(lab.setup)) lab.begin(setup);
    else lab.editor.reset(setup);
    const switches = [...BOARD_SWITCHES, ...STRIDE_SWITCHES, ...(lab.puzzle.switches ?? [])];
    lab.ui.setSwitches(switches, page.switches);
    lab.ui.showPanel(page.show.filter((name) => PANELS.includes(name)).at(-1) ?? "none");
    const stops = ((page.until ?? 0) - page.step) / STEPS_A_STOP;
    const speed = SPEEDS.findIndex((rate) => stops / rate <= WATCHED_SECONDS);
    lab.player.setSpeed(Math.max(lab.puzzle.speed - 1, speed, 1));
    this.activity = this.activityOf(page);
    lab.player.seek(page.step);
    if (!isKept) lab.ui.showInfo(t("This browser does not let the site keep your progress."));
  }

  /** The student's board is kept as it is built, so that a reload loses nothing. */
  followEdit(): void {
    const { lab } = this;
    this.progress.drafts[this.number] = gridText(lab.setup.grid);
    this.keep();
    lab.keepOptions(this.page.options);
  }

  update(): void {
    const { page, number, progress } = this;
    if (this.isLeaving) return;
    const { cursor, moving } = this.lab.player;
    this.hasWatched ||= page.until !== null && cursor.step >= page.until && !moving;
    this.hold();
    this.activity?.update?.();
    if (this.isDone && !progress.done.includes(number)) {
      progress.done.push(number);
      this.keep();
    }
  }

  card(): Card {
    const { activity, page, plan, number, progress, isDone } = this;
    if (this.isLeaving) return { title: plan.title, text: "", actions: [] };
    const card = activity?.card() ?? this.watching();
    const isLast = number === plan.pages.length;
    const onward = () => (isLast ? this.leave() : this.turnTo(number + 1));
    // A page that was finished earlier can be done again, but there is nothing left to skip.
    const next: Action = progress.done.includes(number)
      ? {
          label: isLast ? t("Finish") : t("Next"),
          look: isDone ? "primary" : undefined,
          press: onward,
        }
      : { label: t("Skip"), look: "quiet", press: onward };
    const back: Action = {
      label: t("Previous"),
      look: "quiet",
      press: () => this.turnTo(number - 1),
    };
    const compare: Action = { label: t("Compare"), press: () => this.compare() };
    const title = t("{title} · {number} of {count}", {
      title: plan.title,
      number,
      count: plan.pages.length,
    });
    const actions = [
      ...card.actions,
      ...(page.compare ? [compare] : []),
      next,
      ...(number > 1 ? [back] : []),
    ];
    if (!page.question) return { ...card, title, actions };
    const parts = isDone
      ? [card.text, page.done]
      : [page.text, card.lead && `**${card.lead}**`, card.text];
    const text = parts.filter(Boolean).join(" ");
    return { ...card, title, lead: isDone ? card.lead : undefined, text, actions };
  }

  private hold(): void {
    const { show, question, until, task } = this.page;
    const asked = question && PANEL_FOR[question.picks];
    this.lab.holds.take(this, {
      locked: !task,
      limit: until === null || this.hasWatched ? Number.POSITIVE_INFINITY : until,
      hiddenPanels: PANELS.filter((panel) => !show.includes(panel) && panel !== asked),
    });
  }

  private watching(): Omit<Card, "title"> {
    const { page } = this;
    const isOver = this.hasWatched && page.done;
    return isOver
      ? { tone: "right", text: page.done, actions: [] }
      : { text: page.text, actions: [] };
  }

  private activityOf(page: Page): Activity | null {
    if (page.question) return new Prediction(this.lab, page.question);
    if (page.hunt) return new Hunt(this.lab, page.hunt, page.text);
    if (!page.task) return null;
    const task = new Task(this.lab, this.site, page);
    task.isDone = this.progress.done.includes(this.number);
    return task;
  }

  private setupOf({ grid, solver, options, task }: Page): Setup {
    const { puzzle } = this.lab;
    const setup = { grid: readGrid(grid, puzzle.symbols), solver, options };
    const draft = task && this.progress.drafts[this.number];
    if (!draft) return setup;
    try {
      const drafted = readGrid(draft, puzzle.symbols);
      puzzle.checkGrid(drafted);
      return { ...setup, grid: drafted };
    } catch (error) {
      // The lesson has been rewritten since.
      if (error instanceof RefusalError) return setup;
      throw error;
    }
  }

  private keep(): boolean {
    return writeProgress(this.kept, this.plan.name, this.progress);
  }

  private compare(): void {
    const { setup, puzzle } = this.lab;
    const { solver = setup.solver, order = "", bug = "" } = this.page.compare ?? {};
    const second = withOptions({ ...setup, solver }, { order, bug });
    const page = pageAt(this.site, "compare");
    page.searchParams.set("lesson", this.plan.name);
    page.searchParams.set("page", String(this.number));
    openPage(compareLink(page, [setup, second], 0, puzzle.symbols));
  }

  private leave(): void {
    const { progress, plan } = this;
    const undone = plan.pages.findIndex((_, index) => !progress.done.includes(index + 1));
    progress.page = Math.max(undone, 0) + 1;
    this.keep();
    openPage(pageAt(this.site, "lessons"));
  }
}
