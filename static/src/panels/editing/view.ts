/** Keeps the lab's choices and sizes in step with its setup. */

import { find, findAll, hook, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Lab } from "../../session/lab";
import type { Setup } from "../../setup/editor";
import { gridText } from "../../setup/grid";
import type { Preset } from "../../setup/presets";

export class SetupView {
  private readonly code = hook("code");
  private drawn: Setup | null = null;

  constructor(
    private readonly presets: Preset[],
    changed: () => void,
  ) {
    // What was typed there and never used must not pass for the board's own size.
    const menu = find<HTMLDetailsElement>(".board-menu");
    menu.addEventListener("toggle", () => {
      if (menu.open) return;
      this.drawn = null;
      changed();
    });
  }

  draw({ setup, puzzle, isAwaitingCode }: Lab): void {
    setAttribute(
      this.code,
      "data-awaiting",
      isAwaitingCode ? t("Waiting for the server to send this code…") : "",
    );
    if (setup === this.drawn) return;
    this.drawn = setup;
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
    const language = setup.options.language === "c" ? "C" : "Python";
    setText(find(".solver-menu .chosen"), `${setup.solver} · ${language}`);
    for (const select of findAll<HTMLSelectElement>("[data-option]")) {
      select.value = setup.options[select.dataset.option ?? ""] ?? "";
    }
    for (const select of findAll<HTMLSelectElement>("#bug")) select.value = setup.options.bug ?? "";
    for (const field of findAll<HTMLInputElement>("[data-shows]")) {
      field.value = setup.options[field.name] ?? field.defaultValue;
    }
    const { rows, cols } = setup.grid;
    for (const [name, number] of Object.entries({ rows, cols, ...puzzle.fields?.(setup) })) {
      find<HTMLInputElement>(`.board-menu [name="${name}"]`).value = String(number);
    }
  }
}

export function drawUndo({ editor }: Lab): void {
  setAttribute(find('[data-edit="undo"]'), "aria-disabled", !editor.canUndo);
  setAttribute(find('[data-edit="redo"]'), "aria-disabled", !editor.canRedo);
}
