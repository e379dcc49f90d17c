/** A lesson's pages that show a built-in solver. The server has found their moments. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import type { Activity } from "../../panels/coach/card";
import type { Lab } from "../../session/lab";
import { keyOf, type Setup, withOptions } from "../../setup/editor";
import { gridText, readGrid } from "../../setup/grid";
import { compareLink } from "../compare/compare-pair";
import { Hunt } from "../practice/hunt";
import { Task } from "../practice/task";
import type { SolverPage } from "./plan";
import type { Progress } from "./progress";
import type { Cue, Opening, Stage } from "./stage";

export class PuzzleStage implements Stage {
  private page: SolverPage | null = null;

  constructor(
    readonly viewer: Lab,
    private readonly site: Site,
    private readonly lessonName: string,
  ) {}

  open({ pages, progress }: Opening): Cue {
    const lab = this.viewer;
    const page = pages.at(-1) as SolverPage;
    const { step, until, question, task } = page;
    this.page = page;
    const setup = this.setupOf(page, progress.drafts[pages.length]);
    if (keyOf(setup) !== keyOf(lab.setup)) lab.begin(setup);
    else lab.editor.reset(setup);
    const compare = { label: t("Compare"), press: () => this.compare(page, pages.length) };
    return {
      ...{ step, until, question },
      start: () => this.activityOf(page, progress.done.includes(pages.length)),
      isUnlocked: Boolean(task),
      actions: page.compare ? [compare] : [],
    };
  }

  /** The student's board is kept as it is built, so that a reload loses nothing. */
  followEdit(progress: Progress): void {
    progress.drafts[progress.page] = gridText(this.viewer.setup.grid);
    if (this.page) this.viewer.keepOptions(this.page.options);
  }

  private activityOf(page: SolverPage, wasDone: boolean): Activity | null {
    if (page.hunt) return new Hunt(this.viewer, page.hunt, page.text);
    if (!page.task) return null;
    return Object.assign(new Task(this.viewer, this.site, page), { isDone: wasDone });
  }

  private setupOf({ grid, solver, options, task }: SolverPage, draft?: string): Setup {
    const { puzzle } = this.viewer;
    const setup = { grid: readGrid(grid, puzzle.symbols), solver, options };
    if (!task || !draft) return setup;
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

  private compare({ compare }: SolverPage, number: number): void {
    const { setup, puzzle } = this.viewer;
    const { solver = setup.solver, order = "", bug = "" } = compare ?? {};
    const second = withOptions({ ...setup, solver }, { order, bug });
    const page = pageAt(this.site, "compare");
    page.searchParams.set("lesson", this.lessonName);
    page.searchParams.set("page", String(number));
    openPage(compareLink(page, [setup, second], 0, puzzle.symbols));
  }
}
