/** The tools, switches, choices and forms around the board. */

import { find, findAll, setAttribute } from "../dom";
import type { Lab } from "../lab/lab";
import { type Preset, setupOf } from "../lab/presets";
import { withOptions } from "../state/editor";
import type { Viewport } from "../state/viewport";
import { presentCell } from "../trace/frames";

function onEach<Target extends HTMLElement>(
  selector: string,
  type: string,
  handle: (target: Target) => void,
): void {
  for (const target of findAll<Target>(selector))
    target.addEventListener(type, () => handle(target));
}

export function attachSettings(lab: Lab, presets: Preset[], views: Viewport[]): void {
  onEach("[data-tool]", "click", ({ dataset }) => lab.chooseTool(dataset.tool ?? ""));
  onEach("[data-switch]", "click", ({ dataset: { switch: name = "" } }) =>
    lab.setSwitch(name, !lab.switches.has(name)),
  );
  onEach("[data-edit]", "click", ({ dataset }) =>
    dataset.edit === "undo" ? lab.undo() : lab.redo(),
  );
  onEach("[data-zoom]", "click", ({ dataset }) => {
    const now = presentCell(lab.player.cursor);
    for (const view of views) {
      if (now) view.zoomBy(Number(dataset.zoom), view.x(now[1] + 0.5), view.y(now[0] + 0.5));
      else view.zoomBy(Number(dataset.zoom));
    }
    lab.listener.changed();
  });

  onEach<HTMLSelectElement>("#solver", "change", ({ value }) =>
    lab.edit((setup) => ({ ...setup, solver: value })),
  );
  onEach<HTMLSelectElement>("[data-option]", "change", ({ dataset, value }) =>
    lab.edit((setup) => withOptions(setup, { [dataset.option ?? ""]: value })),
  );
  onEach<HTMLSelectElement>("#preset", "change", ({ value }) => {
    const preset = presets.find(({ name }) => name === value);
    if (preset) lab.edit(() => setupOf(preset, lab.puzzle.symbols));
  });

  attachBoardMenu(lab);
  attachPanels();
}

function attachBoardMenu(lab: Lab): void {
  const menu = find<HTMLDetailsElement>(".menu");
  const form = find<HTMLFormElement>("form", menu);
  const close = () => {
    menu.open = false;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const action = lab.puzzle.actions[event.submitter?.dataset.action ?? "resize"];
    const fields = Object.fromEntries(
      findAll<HTMLInputElement>("input", form).map((i) => [i.name, i.value]),
    );
    if (action && lab.edit((setup) => action(setup, fields))) close();
  });
  // Enter would press the form's first button, whichever field it was typed in.
  form.addEventListener("keydown", (event) => {
    const own = event.target instanceof HTMLInputElement && event.target.dataset.submits;
    if (event.key !== "Enter" || !own) return;
    event.preventDefault();
    find(`[data-action="${own}"]`, form).click();
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    close();
    find("summary", menu).focus();
  });
  const dismiss = (event: Event) => {
    if (!menu.open || menu.contains(event.target as Node)) return;
    close();
    // The click that closes the menu must not also edit the board.
    event.stopPropagation();
  };
  document.addEventListener("pointerdown", dismiss, true);
}

function attachPanels(): void {
  const tabs = findAll("[data-tab]");
  onEach("[data-tab]", "click", (chosen) => {
    document.body.dataset.panel = chosen.dataset.tab;
    for (const tab of tabs) setAttribute(tab, "aria-selected", tab === chosen);
  });
  onEach("[data-opens]", "click", ({ dataset }) =>
    find<HTMLDialogElement>(`#${dataset.opens}`).showModal(),
  );
}
