/** The home page's figure: the board, the stack, the present line and the narration. */

import { find, hook, prefersStillness, setAttribute, setSentence, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { Glide } from "../../canvas/glide";
import { Pane } from "../../canvas/pane";
import { StackView } from "../../panels/stack/view";
import { highlightOf } from "../../session/highlight";
import { presentCell, presentLine, shiftOf, sourceLine } from "../../trace/frames";
import type { Showcase } from "./showcase";

const GLIDE_MS = 300;
const UNMARKED = { focus: null, lit: [], breakpoints: [], notes: [] };

export class ShowcaseView {
  private readonly figure = hook("showcase");
  private readonly play = find('[data-control="toggle"]', this.figure);
  private readonly glide = new Glide();
  private readonly pane: Pane;
  private readonly stack: StackView;
  /** The step on show. The clock ticks in every frame, but most of them have nothing new. */
  private drawnStep: number | null = null;

  constructor(
    private readonly showcase: Showcase,
    private readonly changed: () => void,
  ) {
    const redraw = () => {
      this.drawnStep = null;
      changed();
    };
    this.pane = new Pane(find(".pane", this.figure), redraw);
    this.stack = new StackView(find(".stack", this.figure), redraw);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  }

  draw(time: number): void {
    const { isPlaying, puzzle, scene } = this.showcase;
    const { cursor } = scene;
    const sentence = find(".narration", this.figure);
    setAttribute(this.play, "data-moving", isPlaying);
    setText(find("span", this.play), isPlaying ? t("Pause") : t("Play"));
    if (cursor.step === this.drawnStep) return;

    const isGliding = this.drawBoard(time);
    this.stack.draw(cursor, highlightOf(cursor, null), true);
    const line = presentLine(cursor);
    setText(find(".present-line", this.figure), line ? sourceLine(cursor, line) : "");
    setSentence(sentence, puzzle.narrate(scene));
    this.drawnStep = isGliding ? null : cursor.step;
    if (isGliding) this.changed();
  }

  /** Returns whether the runner is still on its way. */
  private drawBoard(time: number): boolean {
    const { puzzle, scene } = this.showcase;
    const { log, presentCall, rows, cols } = scene.cursor;
    const now = presentCell(scene.cursor);
    this.glide.aim(now, now && shiftOf(log, presentCall), time, prefersStillness() ? 0 : GLIDE_MS);
    const [painting] = puzzle.paintings(scene);
    if (!painting) return false;
    this.pane.fit(rows, cols, painting);
    this.pane.draw(painting, { ...UNMARKED, now, runner: this.glide.runner(time) });
    return this.glide.isMoving(time);
  }
}
