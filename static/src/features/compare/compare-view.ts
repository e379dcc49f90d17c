/** The compare page's panels: the two sides, the transport, and the verdict on them. */

import { find, findAll, hook, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { SpokenBoard } from "../../panels/board/spoken";
import { StackView } from "../../panels/stack/view";
import { TransportView } from "../../panels/transport/view";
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
      stack: new StackView(find(".stack", element), request),
      spoken: new SpokenBoard(element),
    }));
  }

  draw(time: number): void {
    const { comparison, pair, errorText, lab } = this.page;
    const { player } = comparison;
    for (const [index, side] of comparison.sides.entries()) {
      const view = this.sides[index];
      view?.board.draw(side, time, player.moving);
      view?.stack.draw(side.cursor, highlightOf(side.cursor, null), !player.moving);
      view?.spoken.draw({ display: lab.puzzle, scene: side.scene, focus: null, notes: [] });
    }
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

function verdictOn({ difference, player }: Comparison): string {
  const { step, log } = player.cursor;
  if (difference === step) return t("This is the first difference.");
  if (difference !== null && difference < step) return t("The runs have parted.");
  return log.ending && difference === null && step === log.length
    ? t("The two runs are the same to the end.")
    : t("The same so far.");
}
