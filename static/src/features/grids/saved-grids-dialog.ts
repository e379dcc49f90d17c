/** My grids. Storage is read afresh for each change, since another tab may have changed it. */

import { make, setHidden, setText, storage } from "../../base/dom";
import { downloadAs } from "../../base/download";
import { quoted, RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Lab } from "../../session/lab";
import { type Grid, gridText, readGrid } from "../../setup/grid";
import { LibraryDialog, type Site } from "./dialog";
import * as shelves from "./saved-grids";

const THUMBNAIL_PIXELS = 176;

export class SavedGridsDialog extends LibraryDialog {
  private readonly name = this.part<HTMLInputElement>(".keep input");
  private readonly restore = this.part(".restore");
  /** The tab keeps these, so that a removal can still be undone after a reload. */
  private readonly removedKey = `${shelves.SAVED_GRIDS_KEY}-removed-${this.lab.puzzle.name}`;
  private removed = shelves.readRemoved(storage("sessionStorage")?.getItem(this.removedKey) ?? "");

  constructor(lab: Lab, site: Site) {
    super("saved-grids", lab, site);
    this.part(".keep").addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(() => this.keep());
    });
    this.onClick(".restore", () => this.undoRemoval());
    this.onClick(".export-all", () => downloadAs("my-grids.json", new Blob([this.stored()])));
    this.onFile((file) => void this.importAll(file));
  }

  override open(): void {
    super.open();
    this.attempt(() => this.show());
  }

  private keep(): void {
    const { grid } = this.lab.setup;
    const [puzzle, text, name] = [this.lab.puzzle.name, gridText(grid), this.name.value.trim()];
    // Keeping empties the field, so a second press would keep a nameless copy.
    const same = shelves
      .readSavedGrids(this.stored())
      .find((each) => each.puzzle === puzzle && each.grid === text);
    if (same && !name) {
      setText(this.part(".copied"), t("This grid is kept as {name}.", { name: quoted(same.name) }));
      return;
    }
    this.add([{ name: name || `${grid.rows}×${grid.cols}`, puzzle, grid: text }]);
    this.name.value = "";
  }

  private remove(kept: shelves.KeptGrid): void {
    const index = shelves.indexOfGrid(shelves.readSavedGrids(this.stored()), kept);
    this.change((all) => all.filter((_, at) => at !== index));
    if (index < 0) return;
    this.setRemoved([...this.removed, { kept, index }]);
    setText(this.part(".copied"), t("Removed {name}.", { name: quoted(kept.name) }));
    this.restore.focus();
  }

  private undoRemoval(): void {
    const last = this.removed[this.removed.length - 1];
    if (!last) return;
    // It is forgotten only once it is back, since there may be no room for it.
    this.change((all) => shelves.withRestored(all, last));
    this.setRemoved(this.removed.slice(0, -1));
    setText(this.part(".copied"), t("Put back {name}.", { name: quoted(last.kept.name) }));
    if (this.removed.length === 0) this.part(".export-all").focus();
  }

  private setRemoved(removed: shelves.RemovedGrid[]): void {
    this.removed = removed;
    setHidden(this.restore, removed.length === 0);
    try {
      storage("sessionStorage")?.setItem(this.removedKey, JSON.stringify(removed));
    } catch {
      // With no room, they last until the page is left.
    }
  }

  private async importAll(file: File): Promise<void> {
    const text = file.size > shelves.MAX_FILE_BYTES ? null : await file.text();
    this.attempt(() => {
      if (text === null) {
        throw new RefusalError(
          t("The file is larger than the limit of {limit} MiB.", {
            limit: shelves.MAX_FILE_BYTES >> 20,
          }),
        );
      }
      const grids = shelves.readSavedGrids(text);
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
      return localStorage.getItem(shelves.SAVED_GRIDS_KEY) ?? shelves.writeSavedGrids([]);
    } catch {
      throw new RefusalError(t("This browser does not let the page keep anything."));
    }
  }

  private add(grids: shelves.KeptGrid[]): void {
    this.change((kept) => shelves.withGrids(kept, grids));
  }

  private change(changed: (kept: shelves.KeptGrid[]) => shelves.KeptGrid[]): void {
    const text = shelves.writeSavedGrids(changed(shelves.readSavedGrids(this.stored())));
    try {
      localStorage.setItem(shelves.SAVED_GRIDS_KEY, text);
    } catch {
      throw new RefusalError(
        t("The browser has no room for more. Export your grids, then remove some."),
      );
    }
    this.complain("");
    this.show();
  }

  private show(): void {
    const own = shelves
      .readSavedGrids(this.stored())
      .filter(({ puzzle }) => puzzle === this.lab.puzzle.name);
    this.part(".kept-grids").replaceChildren(...own.map((each) => this.card(each)));
    setHidden(this.restore, this.removed.length === 0);
    setText(this.part(".copied"), "");
  }

  private card(kept: shelves.KeptGrid): HTMLElement {
    const picture = document.createElement("canvas");
    this.attempt(() => this.paint(picture, this.gridOf(kept), THUMBNAIL_PIXELS));
    const open = make("button", "open-grid", picture, kept.name);
    open.addEventListener("click", () => this.attempt(() => this.use(this.gridOf(kept))));
    const remove = make("button", "quiet remove", "×");
    remove.setAttribute("aria-label", t("Remove {name}", { name: kept.name }));
    remove.addEventListener("click", () => this.attempt(() => this.remove(kept)));
    return make("li", "", open, remove);
  }

  private gridOf({ name, grid: text }: shelves.KeptGrid): Grid {
    try {
      const grid = readGrid(text, this.lab.puzzle.symbols);
      this.lab.puzzle.checkGrid(grid);
      return grid;
    } catch (error) {
      throw error instanceof RefusalError
        ? new RefusalError(`${quoted(name)}: ${error.message}`)
        : error;
    }
  }
}
