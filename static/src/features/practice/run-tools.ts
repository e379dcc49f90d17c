/** The teaching tools of templates/lab/run_tools.html. What they lead to is loaded on first use. */

import { find, onEach } from "../../base/dom";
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
  /** Whether that run is under way. A page that can tell also follows a link's `predict=1`. */
  isRunning?(): boolean;
  /** The page's own coach. The page then draws `card()` in it. */
  coach?: Coach;
}

/** Predict is attached here. Each item of the menu is attached by its own feature. */
export class RunTools implements Part {
  private readonly coach: Coach;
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
    // A link's program waits for the reader to run it.
    if (options.isRunning) this.followLink();
  }

  /** Begins Predict if the page's address asks for it. */
  followLink(): void {
    if (new URLSearchParams(location.search).get("predict") === "1") this.open();
  }

  predict(): void {
    const { run, isRunning } = this.options;
    this.open(() => {
      if (!isRunning?.() && !this.viewer.player.cursor.hasCode) run?.();
      this.coach.draw(this.card());
      this.coach.focus();
    });
  }

  /** The page's `own` card goes first until there is a run, since it may say why there is none. */
  card(own: Card | null = null): Card | null {
    const { quiz } = this;
    return !quiz || (quiz.isIdle && own) ? own : quiz.card();
  }

  update(): void {
    this.quiz?.update();
  }

  draw(): void {
    if (!this.options.coach) this.coach.draw(this.card());
  }

  close(): void {
    this.quiz?.stop();
    this.quiz = null;
    this.viewer.changed();
  }

  private open(then = () => {}): void {
    const { viewer, options } = this;
    const leave = () => {
      this.close();
      find("[data-predicts]").focus();
      const address = new URL(location.href);
      if (!address.searchParams.has("predict")) return;
      address.searchParams.delete("predict");
      history.replaceState(null, "", address);
    };
    whenLoaded(viewer, import("./run-quiz"), ({ RunQuiz }) => {
      this.close();
      this.quiz = new RunQuiz(viewer, () => options.isRunning?.() ?? false, leave);
      then();
    });
  }
}
