/** What a student's own program adds to the board's panel: its legend, and its output so far. */

import { find, make, setText } from "../dom";
import type { Viewer } from "../lab/viewer";
import { boardsOf, LOOKS, labelOf, lookKey } from "../puzzles/code/legend";
import { lookAt, shownBoards } from "../puzzles/code/painting";
import { type Setup, withOptions } from "../state/editor";
import type { Log } from "../trace/log";
import { t } from "../words";

const LONGEST_TAIL = 6000;

export class OwnView {
  private readonly output = find(".output");
  private readonly legend = find<HTMLDetailsElement>(".legend-menu");
  private printed: { log: Log; count: number } | null = null;
  private listed = "";

  constructor(private readonly viewer: Viewer & { setup: Setup }) {
    this.legend.addEventListener("toggle", viewer.changed);
  }

  draw(): void {
    if (this.viewer.puzzle.name !== "code") return;
    this.drawOutput();
    if (this.legend.open) this.drawLegend();
  }

  private drawOutput(): void {
    const { log, step } = this.viewer.player.cursor;
    let count = 0;
    for (let span = 2 ** Math.ceil(Math.log2(log.outputs.length + 1)); span >= 1; span /= 2) {
      if ((log.outputs[count + span - 1] ?? step) < step) count += span;
    }
    if (this.printed?.log === log && this.printed.count === count) return;
    this.printed = { log, count };
    let text = "";
    let first = count;
    while (first > 0 && text.length < LONGEST_TAIL)
      text = (log.texts[--first] ?? "").slice(-LONGEST_TAIL) + text;
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and clearing
    setText(this.output, (first > 0 ? "…\n" : "") + text.replace(/\x1b[[][\d;]*[A-Za-z]/g, ""));
    this.output.scrollTop = this.output.scrollHeight;
  }

  private drawLegend(): void {
    const { scene } = this.viewer;
    const boards = boardsOf(scene.cursor);
    const names = scene.cursor.header.boards.map(({ name }) => name);
    const listed = JSON.stringify([names, boards.map(({ looks }) => [...looks])]);
    if (listed === this.listed) return;
    this.listed = listed;
    const titles = {
      open: t("Open cell"),
      wall: t("Wall"),
      marked: t("Marked"),
      hidden: t("Hidden"),
      mine: t("Mine"),
    };
    const parts = boards.flatMap(({ looks }, board) => {
      const box = Object.assign(make("input", ""), {
        type: "checkbox",
        checked: shownBoards(scene).includes(board),
      });
      box.addEventListener("change", () => this.choose(`hide.${board}`, box.checked ? "" : "1"));
      const rows = [...looks.keys()].map((value) => {
        const select = make(
          "select",
          "",
          ...LOOKS.map((look) => new Option(titles[look], look)),
        ) as HTMLSelectElement;
        select.value = lookAt(scene, board, value);
        select.addEventListener("change", () => this.choose(lookKey(board, value), select.value));
        return make("label", "", make("code", "", labelOf(value).replace(" ", "␣")), select);
      });
      return [make("label", "switch", box, make("code", "", names[board] ?? "")), ...rows];
    });
    find(".sheet-menu", this.legend).replaceChildren(...parts);
  }

  private choose(name: string, value: string): void {
    this.viewer.setup = withOptions(this.viewer.setup, { [name]: value });
    this.viewer.changed();
  }
}
