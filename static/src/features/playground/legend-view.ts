/** The menu that says which of a program's boards show, and how each value is drawn. */

import { find, make } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import { type Setup, withOptions } from "../../setup/editor";
import { boardsOf, LOOKS, labelOf, lookKey } from "./display/legend";
import { lookAt, MAX_PANES, shownBoards } from "./display/painting";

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
    if (listed !== this.listed) this.list(names);
    this.listed = listed;
    const shown = shownBoards(scene);
    for (const [board, box] of [...this.legend.querySelectorAll("input")].entries()) {
      box.checked = shown.includes(board);
      box.disabled = box.checked && shown.length === 1;
    }
  }

  private list(names: string[]): void {
    const { scene } = this.viewer;
    const boards = boardsOf(scene.cursor);
    const titles = {
      open: t("Open cell"),
      wall: t("Wall"),
      marked: t("Marked"),
      hidden: t("Hidden"),
      mine: t("Mine"),
    };
    const parts = boards.flatMap(({ looks }, board) => {
      const box = Object.assign(document.createElement("input"), { type: "checkbox" });
      box.addEventListener("change", () => this.show(board, box.checked));
      const rows = [...looks.keys()].map((value) => {
        const select = make(
          "select",
          "",
          ...LOOKS.map((look) => new Option(titles[look], look)),
        ) as HTMLSelectElement;
        select.value = lookAt(scene, board, value);
        select.addEventListener("change", () =>
          this.choose({ [lookKey(board, value)]: select.value }),
        );
        return make("label", "", make("code", "", labelOf(value).replace(" ", "␣")), select);
      });
      return [make("label", "switch", box, make("code", "", names[board] ?? "")), ...rows];
    });
    find(".sheet-menu", this.legend).replaceChildren(...parts);
  }

  /** One board too many takes the place of the last on show. */
  private show(board: number, isWanted: boolean): void {
    const { scene } = this.viewer;
    const others = shownBoards(scene).filter((each) => each !== board);
    const shown = isWanted ? [board, ...others].slice(0, MAX_PANES) : others;
    const { boards } = scene.cursor.header;
    this.choose(
      Object.fromEntries(
        boards.map((_, each) => [`hide.${each}`, shown.includes(each) ? "" : "1"]),
      ),
    );
  }

  private choose(options: Setup["options"]): void {
    this.viewer.setup = withOptions(this.viewer.setup, options);
    this.viewer.changed();
  }
}
