/** An example's coach, which its own question and Predict share. Both are loaded on first use. */

import { find, onEach } from "../../base/dom";
import type { Part } from "../../base/frame-loop";
import { Coach } from "../../panels/coach/view";
import { whenLoaded } from "../../panels/lazy-panels";
import type { Viewer } from "../../session/viewer";
import { RunTools } from "../practice/run-tools";
import type { ExampleConfig } from "./example";
import type { ExampleQuestion } from "./question";

export class Coaching implements Part {
  private readonly coach = new Coach();
  private readonly tools: RunTools;
  private question: ExampleQuestion | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly config: ExampleConfig,
  ) {
    this.tools = new RunTools(viewer, { coach: this.coach });
    onEach("[data-own-question]", "click", () => this.ask());
    onEach("[data-predicts]", "click", () => this.question?.close());
  }

  followLink(): void {
    this.tools.followLink();
  }

  update(): void {
    this.question?.update();
    this.tools.update();
  }

  draw(): void {
    const card = this.tools.card() ?? this.question?.card() ?? null;
    const isClosing = !card && find(".coach").contains(document.activeElement);
    this.coach.draw(card);
    if (isClosing) find("[data-own-question]").focus();
  }

  private ask(): void {
    const { viewer, config } = this;
    this.tools.close();
    const more = () => {
      this.question?.close();
      // The answer may have taken the run past all that is left to ask.
      viewer.player.seek(0);
      this.tools.predict();
    };
    whenLoaded(viewer, import("./question"), ({ ExampleQuestion }) => {
      this.question ??= new ExampleQuestion(viewer, config.question, config.title, more);
      this.question.open();
      this.draw();
      this.coach.focus();
    });
  }
}
