/** The compare page's panels: the two sides, the transport, and the verdict on them. */

import { find, findAll, hook, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { SpokenBoard } from "../../panels/board/spoken";
import { StackView } from "../../panels/stack/view";
import { TransportView } from "../../panels/transport/view";
import { WorklistView } from "../../panels/worklist/view";
import { highlightOf } from "../../session/highlight";
import { connectionText } from "../../session/status";
import { gridText } from "../../setup/grid";
import type { ComparePage } from "./compare-page";
import type { Comparison } from "./comparison";
import { SideView } from "./side-view";

export class CompareView {
  private readonly transport = new TransportView();
  private readonly slider = find<HTMLInputElement>("input", hook("timeline"));
  private readonly sides;

  constructor(private readonly page: ComparePage) {
    const { request } = page.lab.frames;
    this.sides = findAll(".compared").map((element) => ({
      board: new SideView(element, request),
      element,
      stack: new StackView(find(".call-stack", element), request),
      worklist: new WorklistView(find(".worklist", element), request),
      spoken: new SpokenBoard(element),
    }));
  }

  draw(time: number): void {
    const { comparison, pair, errorText, lab } = this.page;
    const { player } = comparison;
    const isBugFreeLoop =
      comparison.alignment !== "stops" && !pair.some(({ options }) => options.bug);
    for (const [index, side] of comparison.sides.entries()) {
      const view = this.sides[index];
      view?.board.draw(side, time, player.moving);
      const use = side.cursor.worklist?.use;
      if (view) setAttribute(view.element, "data-keeps", use ?? "frames");
      // A loop has no bugs to put in.
      const bugs = view && find<HTMLSelectElement>("[data-option=bug]", view.element);
      if (bugs) Object.assign(bugs, { hidden: isBugFreeLoop, disabled: Boolean(use) });
      if (use) view?.worklist.draw(side.cursor, lab.puzzle.directions?.(side.setup) ?? []);
      else view?.stack.draw(side.cursor, highlightOf(side.cursor, null), !player.moving);
      view?.spoken.draw({ display: lab.puzzle, scene: side.scene, focus: null, notes: [] });
    }
    setAttribute(document.body, "data-alignment", comparison.alignment);
    const solvers = String(pair.map(({ solver }) => solver));
    const isSuggested = lab.puzzle.pairs?.some((each) => String(each) === solvers);
    find<HTMLSelectElement>("#pair").value = isSuggested ? solvers : "";
    this.transport.draw(player);
    this.slider.max = String(player.cursor.log.length);
    this.slider.valueAsNumber = player.cursor.step;
    const { connectionState } = lab.connection;
    const error = errorText ?? (connectionState && connectionText(connectionState));
    setText(hook("status"), error ?? verdictOn(comparison));
    const isThere = comparison.difference === player.cursor.step;
    setAttribute(find(".verdict"), "data-tone", error ? "error" : isThere ? "advice" : "plain");
    const text = gridText(pair[0].grid);
    find<HTMLSelectElement>("#preset").value =
      lab.config.presets.find(({ grid }) => grid === text)?.name ?? "";
  }
}

function verdictOn({ difference, player, alignment, sides }: Comparison): string {
  const { step, log } = player.cursor;
  if (difference === step) return t("This is the first difference.");
  if (difference !== null && difference < step) return t("The runs have parted.");
  if (log.ending && difference === null && step === log.length) {
    return alignment === "stops"
      ? t("The two runs are the same to the end.")
      : t("The same cells in the same order, to the end.");
  }
  const hasFrames = sides.some(({ cursor }) => cursor.stack.length > 0 && !cursor.worklist);
  return alignment === "stacks" && hasFrames
    ? t("So far, each frame is an entry of the list.")
    : t("The same so far.");
}
