/** The menu that says which of a program's boards show, and how each value is drawn. */

import { find, make } from "../dom";
import type { Viewer } from "../lab/viewer";
import { boardsOf, LOOKS, labelOf, lookKey } from "../puzzles/code/legend";
import { lookAt, shownBoards } from "../puzzles/code/painting";
import { type Setup, withOptions } from "../state/editor";
import { t } from "../words";

export class LegendView {
  private readonly legend = find<HTMLDetailsElement>(".legend-menu");
  private listed = "";

  constructor(private readonly viewer: Viewer & { setup: Setup }) {
    this.legend.addEventListener("toggle", viewer.changed);
  }

  draw(): void {
    if (this.legend.hidden || !this.legend.open) return;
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
