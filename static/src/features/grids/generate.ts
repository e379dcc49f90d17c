/** A new maze from a size, a seed and a number of loops. */

import { findAll, setAttribute, setHidden } from "../../base/dom";
import type { Lab } from "../../session/lab";
import { EMPTY, type Grid } from "../../setup/grid";
import { writeLink } from "../../setup/link";
import { randomSeed } from "../../setup/seed";
import { gridOf, LibraryDialog, type Site } from "./dialog";

const TYPING_PAUSE_MS = 250;

export class GenerateDialog extends LibraryDialog {
  private readonly fields = findAll<HTMLInputElement>("[data-field]", this.element);
  private readonly seed = this.part<HTMLInputElement>('[data-field="seed"]');
  private made: Promise<Grid | null> | null = null;
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, site: Site) {
    super("generate", lab, site);
    this.element.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.made = null;
      this.typing = setTimeout(() => this.make(), TYPING_PAUSE_MS);
    });
    this.onClick(".shuffle", () => {
      this.seed.value = randomSeed();
      this.make();
    });
    this.onClick(".accept", async () => {
      const grid = await (this.made ?? this.make());
      if (grid) this.use(grid);
    });
  }

  override open(): void {
    super.open();
    this.make();
  }

  private make(): Promise<Grid | null> {
    clearTimeout(this.typing);
    const query = this.fields.map(({ dataset, value }) => [dataset.field ?? "", value]);
    this.made = this.ask<{ rows: string[] }>("generate", query).then((reply) => {
      const grid = gridOf(reply?.rows);
      if (reply) this.show(grid);
      return grid;
    });
    return this.made;
  }

  private show(grid: Grid | null): void {
    const watch = this.part<HTMLAnchorElement>(".watch");
    const method = this.part<HTMLOptionElement>("option:checked");
    this.preview(grid);
    setAttribute(this.part(".accept"), "aria-disabled", !grid);
    setHidden(watch, !grid);
    if (!grid) return;
    const bare = { ...grid, cells: EMPTY.repeat(grid.cells.length) };
    const setup = { grid: bare, solver: method.value, options: { seed: this.seed.value.trim() } };
    watch.href = writeLink(new URL(method.dataset.page ?? "", location.href), setup, 0, "#");
  }
}
