/** My grids. Storage is read afresh for each change, since another tab may have changed it. */

import { make, setHidden, setText } from "../dom";
import { downloadAs } from "../exports/download";
import type { Lab } from "../lab/lab";
import { type Grid, gridText, readGrid } from "../state/grid";
import * as shelves from "../state/shelf";
import { quoted, Refusal, t } from "../words";
import { LibraryDialog, type Site } from "./dialog";

const THUMBNAIL_PIXELS = 176;

export class ShelfDialog extends LibraryDialog {
  private readonly name = this.part<HTMLInputElement>(".keep input");
  private removed: shelves.KeptGrid[] = [];

  constructor(lab: Lab, site: Site) {
    super("shelf", lab, site);
    this.part(".keep").addEventListener("submit", (event) => {
      event.preventDefault();
      const { grid } = lab.setup;
      const name = this.name.value.trim() || `${grid.rows}×${grid.cols}`;
      this.attempt(() => {
        this.add([{ name, puzzle: lab.puzzle.name, grid: gridText(grid) }]);
        this.name.value = "";
      });
    });
    this.onClick(".restore", () => this.add(this.removed.splice(-1)));
    this.onClick(".export-all", () => downloadAs("my-grids.json", new Blob([this.stored()])));
    this.onFile((file) => void this.importAll(file));
  }

  override open(): void {
    super.open();
    this.attempt(() => this.show());
  }

  private async importAll(file: File): Promise<void> {
    const text = file.size > shelves.MOST_FILE_BYTES ? null : await file.text();
    this.attempt(() => {
      if (text === null) {
        throw new Refusal(
          t("The file is larger than the limit of {limit} MiB.", {
            limit: shelves.MOST_FILE_BYTES >> 20,
          }),
        );
      }
      const grids = shelves.readShelf(text);
      const own = grids.filter(({ puzzle }) => puzzle === this.lab.puzzle.name);
      for (const each of own) this.gridOf(each);
      this.add(grids);
      const counts = { own: own.length, others: grids.length - own.length };
      setText(
        this.part(".copied"),
        t("Imported: {own} here, and {others} for the other lesson.", counts),
      );
    });
  }

  private stored(): string {
    try {
      return localStorage.getItem(shelves.SHELF_KEY) ?? shelves.writeShelf([]);
    } catch {
      throw new Refusal(t("This browser does not let the page keep anything."));
    }
  }

  private add(grids: shelves.KeptGrid[]): void {
    this.change((kept) => shelves.withGrids(kept, grids));
  }

  private change(changed: (kept: shelves.KeptGrid[]) => shelves.KeptGrid[]): void {
    const text = shelves.writeShelf(changed(shelves.readShelf(this.stored())));
    try {
      localStorage.setItem(shelves.SHELF_KEY, text);
    } catch {
      throw new Refusal(
        t("The browser has no room for more. Export your grids, then remove some."),
      );
    }
    this.complain("");
    this.show();
  }

  private show(): void {
    const own = shelves
      .readShelf(this.stored())
      .filter(({ puzzle }) => puzzle === this.lab.puzzle.name);
    this.part(".kept-grids").replaceChildren(...own.map((each) => this.card(each)));
    setHidden(this.part(".restore"), this.removed.length === 0);
    setText(this.part(".copied"), "");
  }

  private card(kept: shelves.KeptGrid): HTMLElement {
    const picture = document.createElement("canvas");
    this.attempt(() => this.paint(picture, this.gridOf(kept), THUMBNAIL_PIXELS));
    const open = make("button", "open-grid", picture, kept.name);
    open.addEventListener("click", () => this.attempt(() => this.use(this.gridOf(kept))));
    const remove = make("button", "quiet remove", "×");
    remove.ariaLabel = t("Remove {name}", { name: kept.name });
    const isOther = ({ name, puzzle }: shelves.KeptGrid) =>
      name !== kept.name || puzzle !== kept.puzzle;
    remove.addEventListener("click", () => {
      this.removed.push(kept);
      this.attempt(() => this.change((all) => all.filter(isOther)));
    });
    return make("li", "", open, remove);
  }

  private gridOf({ name, grid: text }: shelves.KeptGrid): Grid {
    try {
      const grid = readGrid(text, this.lab.puzzle.symbols);
      this.lab.puzzle.checkGrid(grid);
      return grid;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${quoted(name)}: ${error.message}`) : error;
    }
  }
}
