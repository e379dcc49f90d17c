/** The teaching tools of templates/lab/run_tools.html. What they lead to is loaded on first use. */

import { onEach } from "../../base/dom";
import type { Part } from "../../base/frame-loop";
import type { Card } from "../../panels/coach/card";
import { Coach } from "../../panels/coach/view";
import { whenLoaded } from "../../panels/lazy-panels";
import type { Viewer } from "../../session/viewer";
import { attachCompare } from "../compare/programs/attach";
import type { RunQuiz } from "./run-quiz";

export interface RunToolsOptions {
  /** Runs the program, on a page where there may be no run yet. */
  run?(): void;
  /** The page's own coach. The page then draws `card()` in it. */
  coach?: Coach;
}

/** Predict is attached here. Each item of the menu is attached by its own feature. */
export class RunTools implements Part {
  private readonly coach: Coach;
  private loading: Promise<RunQuiz> | null = null;
  private quiz: RunQuiz | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly options: RunToolsOptions = {},
  ) {
    this.coach = options.coach ?? new Coach();
    onEach("[data-predicts]", "click", () => this.predict());
    attachCompare(viewer);
    onEach("[data-opens-worksheet]", "click", () =>
      whenLoaded(viewer, import("../worksheet/view"), ({ openWorksheet }) =>
        openWorksheet(viewer, options.run),
      ),
    );
    onEach(".run-menu :is(a, button)", "click", (item) =>
      item.closest("details")?.removeAttribute("open"),
    );
  }

  predict(): void {
    const { viewer } = this;
    this.loading ??= import("./run-quiz").then(
      ({ RunQuiz }) => new RunQuiz(viewer, this.options.run),
    );
    whenLoaded(viewer, this.loading, (quiz) => {
      this.quiz = quiz;
      quiz.open();
      this.coach.draw(this.card());
      this.coach.focus();
    });
  }

  card(): Card | null {
    return this.quiz?.card() ?? null;
  }

  update(): void {
    this.quiz?.update();
  }

  draw(): void {
    if (!this.options.coach) this.coach.draw(this.card());
  }
}
