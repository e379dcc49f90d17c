/** Keeps the tools, switches and choices in step with the lab. */

import { find, findAll, setAttribute } from "../dom";
import type { Lab } from "../lab/lab";
import type { Preset } from "../lab/presets";
import { gridText } from "../state/grid";

export class SettingsView {
  private readonly tools = findAll("[data-tool]");
  private readonly switches = findAll("[data-switch]");
  private readonly options = findAll<HTMLSelectElement>("[data-option]");
  private drawn: unknown = null;

  constructor(private readonly presets: Preset[]) {}

  draw({ tool, switches, editor, setup }: Lab): void {
    for (const button of this.tools) {
      setAttribute(button, "aria-pressed", button.dataset.tool === tool);
    }
    for (const control of this.switches) {
      const on = switches.has(control.dataset.switch ?? "");
      if (control instanceof HTMLInputElement) control.checked = on;
      else setAttribute(control, "aria-pressed", on);
    }
    setAttribute(document.body, "data-array", switches.has("array"));
    setAttribute(document.body, "data-solver", setup.solver);
    if (setup === this.drawn) return;
    this.drawn = setup;

    setAttribute(find('[data-edit="undo"]'), "aria-disabled", !editor.canUndo);
    setAttribute(find('[data-edit="redo"]'), "aria-disabled", !editor.canRedo);
    const text = gridText(setup.grid);
    const preset = this.presets.find(({ grid }) => grid === text);
    find<HTMLSelectElement>("#preset").value = preset?.name ?? "";
    find<HTMLSelectElement>("#solver").value = setup.solver;
    for (const select of this.options) {
      select.value = setup.options[select.dataset.option ?? ""] ?? "";
    }
    find<HTMLInputElement>('[name="rows"]').value = String(setup.grid.rows);
    find<HTMLInputElement>('[name="cols"]').value = String(setup.grid.cols);
  }
}
