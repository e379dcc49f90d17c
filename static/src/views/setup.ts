/** Keeps the lab's choices and sizes in step with its setup. */

import { find, findAll, setAttribute } from "../dom";
import type { Lab } from "../lab/lab";
import type { Preset } from "../lab/presets";
import type { Setup } from "../state/editor";
import { gridText } from "../state/grid";

export class SetupView {
  private drawn: Setup | null = null;

  constructor(private readonly presets: Preset[]) {}

  draw({ editor, setup }: Lab): void {
    if (setup === this.drawn) return;
    this.drawn = setup;
    setAttribute(find('[data-edit="undo"]'), "aria-disabled", !editor.canUndo);
    setAttribute(find('[data-edit="redo"]'), "aria-disabled", !editor.canRedo);
    for (const button of findAll("[data-language]")) {
      setAttribute(
        button,
        "aria-pressed",
        button.dataset.language === (setup.options.language ?? ""),
      );
    }
    const text = gridText(setup.grid);
    const preset = this.presets.find(({ grid }) => grid === text);
    find<HTMLSelectElement>("#preset").value = preset?.name ?? "";
    find<HTMLSelectElement>("#solver").value = setup.solver;
    for (const select of findAll<HTMLSelectElement>("[data-option]")) {
      select.value = setup.options[select.dataset.option ?? ""] ?? "";
    }
    for (const select of findAll<HTMLSelectElement>("#bug")) select.value = setup.options.bug ?? "";
    for (const field of findAll<HTMLInputElement>("[data-shows]")) {
      field.value = setup.options[field.name] ?? field.defaultValue;
    }
    find<HTMLInputElement>('[name="rows"]').value = String(setup.grid.rows);
    find<HTMLInputElement>('[name="cols"]').value = String(setup.grid.cols);
  }
}
