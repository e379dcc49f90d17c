/** The exercises that can be set, a week at a time, and those that the teacher has written. */

import { CODE_LANGUAGE_NAMES } from "../../../base/code-language";
import { find, findAll, setAttribute, setHidden, setText } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { kindName } from "../../exercises/brief-view";
import { languagesOf } from "../../exercises/exercise";
import { paragraphsOf } from "../../exercises/prose";
import type { Outline } from "./config";

export const WRITTEN = "own";

export interface PickerListener {
  picked(name: string, isPicked: boolean): void;
  edit(name: string): void;
  remove(name: string): void;
}

export class Picker {
  private readonly view = find(".picker");
  private readonly buttons = findAll("button[data-group]", this.view);

  constructor(
    weeks: Outline[][],
    private readonly listener: PickerListener,
  ) {
    for (const [index, exercises] of weeks.entries()) this.fill(String(index + 1), exercises);
    for (const button of this.buttons)
      button.addEventListener("click", () => this.turnTo(button.dataset.group ?? ""));
    this.turnTo("1");
  }

  turnTo(group: string): void {
    for (const button of this.buttons)
      setAttribute(button, "aria-pressed", button.dataset.group === group);
    for (const fieldset of findAll("fieldset", this.view))
      setHidden(fieldset, fieldset.dataset.group !== group);
  }

  fill(group: string, exercises: Outline[]): void {
    const items = exercises.map((exercise) => this.itemOf(exercise, group === WRITTEN));
    find(`[data-group="${group}"] ul`, this.view).replaceChildren(...items);
  }

  draw(picked: string[], isWriting: boolean): void {
    for (const box of findAll<HTMLInputElement>("[type=checkbox]", this.view)) {
      box.checked = picked.includes(box.value);
      box.closest("li")?.classList.toggle("picked", box.checked);
    }
    for (const { dataset } of this.buttons)
      dataset.count = String(findAll(`[data-group="${dataset.group}"] .picked`, this.view).length);
    setText(
      find("[data-writes] span", this.view),
      isWriting ? t("Go on writing") : t("Write an exercise"),
    );
  }

  private itemOf(exercise: Outline, isWritten: boolean): HTMLElement {
    const { name, title, kind, statement } = exercise;
    const { content } = find<HTMLTemplateElement>("template", this.view);
    const item = find("li", content).cloneNode(true) as HTMLElement;
    const box = find<HTMLInputElement>("input", item);
    box.value = name;
    setAttribute(box, "aria-label", title);
    box.addEventListener("change", () => this.listener.picked(name, box.checked));
    setText(find("b", item), title);
    const languages = languagesOf(exercise).map((each) => CODE_LANGUAGE_NAMES[each]);
    setText(find(".aside", item), [kindName(kind), languages.join(", ")].join(" · "));
    find(".outline", item).append(...(paragraphsOf(statement)[0]?.childNodes ?? []));
    if (!isWritten) find(".row", item).remove();
    for (const action of ["edit", "remove"] as const)
      item
        .querySelector(`[data-part=${action}]`)
        ?.addEventListener("click", () => this.listener[action](name));
    return item;
  }
}
