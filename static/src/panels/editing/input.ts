/** The controls that change the setup, which only the lab has. */

import { find, findAll, onEach } from "../../base/dom";
import type { Lab } from "../../session/lab";
import { type Bug, withSolver } from "../../setup/bugs";
import { withOptions } from "../../setup/editor";
import { type Preset, setupOf } from "../../setup/presets";

export function attachUndo(lab: Lab): void {
  onEach("[data-edit]", "click", ({ dataset }) =>
    dataset.edit === "undo" ? lab.undo() : lab.redo(),
  );
}

export function attachEditing(lab: Lab, presets: Preset[], bugs: readonly Bug[]): void {
  attachUndo(lab);
  onEach<HTMLSelectElement>("#solver", "change", ({ value }) =>
    lab.edit(() => withSolver(lab.played, value, bugs)),
  );
  onEach<HTMLSelectElement>("[data-option]", "change", ({ dataset, value }) =>
    lab.edit((setup) => withOptions(setup, { [dataset.option ?? ""]: value })),
  );
  onEach<HTMLSelectElement>("#preset", "change", ({ value }) => {
    const preset = presets.find(({ name }) => name === value);
    if (!preset) return;
    const fresh = setupOf(preset, lab.puzzle.symbols);
    lab.edit(({ solver, options: { bug = "", language = "" } }) =>
      withOptions(bug ? { ...fresh, solver } : fresh, { bug, language }),
    );
  });
  onEach("[data-language]", "click", ({ dataset: { language = "" } }) => {
    if (language !== (lab.setup.options.language ?? "")) lab.switchLanguage(language);
  });
  attachBoardMenu(lab);
}

function attachBoardMenu(lab: Lab): void {
  const menu = find<HTMLDetailsElement>(".board-menu");
  const form = find<HTMLFormElement>("form", menu);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const action = lab.puzzle.actions[event.submitter?.dataset.action ?? "resize"];
    const inputs = findAll<HTMLInputElement>("input", form);
    const fields = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    // A button may bring values of its own, as a level does.
    Object.assign(fields, event.submitter?.dataset);
    if (action && lab.edit((setup) => action(setup, fields))) menu.open = false;
  });
  // Enter would press the form's first button, whichever field it was typed in.
  form.addEventListener("keydown", (event) => {
    const own = event.target instanceof HTMLInputElement && event.target.dataset.submits;
    if (event.key !== "Enter" || !own) return;
    event.preventDefault();
    find(`[data-action="${own}"]`, form).click();
  });
}
