/** The mistakes that students are stuck on. Choosing one narrows the table to those students. */

import { hook, make, setText } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { type Diagnosis, diagnosisName } from "../../exercises/diagnoses";
import type { Mistake } from "./sheet";

export type Group = Diagnosis | "not-begun";

const MAX_EXERCISES_NAMED = 3;

interface MistakesState {
  mistakes: Mistake[];
  students: number;
  notBegun: number;
  chosen: Group | null;
}

interface Actions {
  choose(group: Group): void;
  linkFor(diagnosis: Diagnosis): string;
  project(): void;
}

export class MistakesView {
  private readonly list = hook("mistakes");
  private drawn = "";

  constructor(
    private readonly titles: string[],
    private readonly actions: Actions,
  ) {}

  draw({ mistakes, students, notBegun, chosen }: MistakesState): void {
    const counts = mistakes.map((each) => [each.diagnosis, each.rows.length, each.exercises]);
    const look = JSON.stringify([counts, students, notBegun, chosen]);
    if (look === this.drawn) return;
    this.drawn = look;
    const item = (group: Group, name: string, count: number) =>
      this.item(group, name, count, students, group === chosen);
    const opened = mistakes.find(({ diagnosis }) => diagnosis === chosen) ?? mistakes[0];
    const items = mistakes.map((mistake) => {
      const element = item(
        mistake.diagnosis,
        diagnosisName(mistake.diagnosis),
        mistake.rows.length,
      );
      if (mistake === opened) element.append(this.details(mistake));
      return element;
    });
    if (notBegun > 0) items.push(item("not-begun", t("Not begun"), notBegun));
    const focused = (document.activeElement as HTMLElement | null)?.dataset.group;
    this.list.replaceChildren(...items);
    if (focused) this.list.querySelector<HTMLElement>(`[data-group="${focused}"]`)?.focus();
    setText(
      hook("mistakes-note"),
      mistakes.length > 0
        ? t("Students are counted by their last try at each exercise that they have not passed.")
        : t("Nobody is stuck on an exercise that they have tried."),
    );
  }

  private item(group: Group, name: string, count: number, of: number, isChosen: boolean) {
    const share = make("span", "mistake-share");
    share.style.setProperty("--share", `${(100 * count) / of}%`);
    const outOf = t("of {count}", { count: of });
    const number = make("span", "mistake-count", make("b", "", String(count)), " ", outOf);
    const button = make("button", "", number, " ", make("span", "mistake-name", name), share);
    button.dataset.group = group;
    button.setAttribute("aria-pressed", String(isChosen));
    button.addEventListener("click", () => this.actions.choose(group));
    return make(
      "li",
      `mistake ${group === "not-begun" ? group : ""}${isChosen ? " chosen" : ""}`,
      button,
    );
  }

  private details({ diagnosis, exercises }: Mistake): HTMLElement {
    const places = exercises
      .slice(0, MAX_EXERCISES_NAMED)
      .map(({ exercise, count }) =>
        t("{count} in {exercise}", { count, exercise: this.titles[exercise] ?? "" }),
      );
    if (exercises.length > MAX_EXERCISES_NAMED) places.push("…");
    const link = Object.assign(make("a", "button", t("Project an example")), {
      href: this.actions.linkFor(diagnosis),
      target: "_blank",
    });
    link.dataset.group = `${diagnosis} example`;
    for (const type of ["click", "auxclick"]) link.addEventListener(type, this.actions.project);
    return make("div", "mistake-more", make("p", "", places.join(" · ")), link);
  }
}
