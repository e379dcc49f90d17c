/** The list above a program: the examples in both languages, and the reader's drafts. */

import { CODE_LANGUAGE_NAMES, codeLanguage } from "../../../base/code-language";
import { storage } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { type Draft, draftOf } from "../../../trace/draft";
import { Drafts, nameOf } from "../../playground/drafts";
import { type Example, exampleOf } from "./config";
import type { ProgramsPage } from "./page";
import type { ProgramSide } from "./side";

const keyOf = ({ name, language }: Example): string => `${name}.${language}`;

function groupOf(label: string, options: HTMLOptionElement[]): HTMLOptGroupElement {
  const group = Object.assign(document.createElement("optgroup"), { label });
  group.append(...options);
  return group;
}

export class ProgramMenu {
  /** It stands for any program that is no example. */
  private readonly own = Object.assign(new Option("", ""), { hidden: true });
  private readonly draftGroup = groupOf(t("Your drafts"), []);
  /** As the list shows them. Another tab may have changed the stored ones since. */
  private drafts: Draft[] = [];
  private shown: Draft | null = null;

  constructor(
    private readonly select: HTMLSelectElement,
    private readonly page: ProgramsPage,
    private readonly side: ProgramSide,
  ) {
    const { examples } = page.config;
    const languages = new Set([codeLanguage(), ...examples.map(({ language }) => language)]);
    const groups = [...languages].map((wanted) => {
      const language = CODE_LANGUAGE_NAMES[wanted];
      const options = examples
        .filter((example) => example.language === wanted)
        .map((example) => new Option(`${example.title} · ${language}`, keyOf(example)));
      return groupOf(t("Examples in {language}", { language }), options);
    });
    select.append(this.own, this.draftGroup, ...groups);
    this.listDrafts();
    select.addEventListener("focus", () => this.listDrafts());
    select.addEventListener("change", () => {
      const example = examples.find((each) => keyOf(each) === select.value);
      const draft = example ? draftOf(example.source) : this.drafts[Number(select.value)];
      if (draft) page.choose(side, draft);
    });
  }

  draw(): void {
    const { draft } = this.side;
    if (draft === this.shown) return;
    this.shown = draft;
    const example = exampleOf(this.page.config, draft);
    this.own.text = nameOf(draft);
    // A draft that was just chosen stays so, or the arrow keys could not go on to the next.
    if (!this.drafts.includes(draft)) this.select.value = example ? keyOf(example) : "";
  }

  private listDrafts(): void {
    const drafts = new Drafts(storage("localStorage"), null).all;
    this.draftGroup.hidden = drafts.length === 0;
    if (JSON.stringify(drafts) === JSON.stringify(this.drafts)) return;
    [this.drafts, this.shown] = [drafts, null];
    this.draftGroup.replaceChildren(
      ...drafts.map((draft, place) => new Option(`${place + 1}. ${nameOf(draft)}`, String(place))),
    );
    this.page.changed();
  }
}
