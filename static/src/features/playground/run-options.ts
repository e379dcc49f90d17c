/** The menu beside Run: the input, the seed, and what a run does at the input's end or an error in C. */

import { find, setText } from "../../base/dom";
import { RefusalError, readNumber } from "../../base/errors";
import { t } from "../../base/i18n";
import { MAX_SEED } from "../../trace/draft";
import type { Playground } from "./playground";

/** Only for whether to show the seed unasked. It is in the menu for every program. */
const USES_CHANCE = /\b(s?rand|random)\b/;

export class RunOptionsView {
  private readonly menu = find(".run-options");
  private readonly seed = this.field("seed");

  constructor(private readonly playground: Playground) {
    this.seed.addEventListener("change", () => this.readSeed());
    this.onChecked("keepsSeed", (on) => {
      playground.keepsSeed = on;
    });
    this.onChecked("endsInput", (endsInput) => playground.edit({ ...playground.draft, endsInput }));
    this.onChecked("keepGoing", (keepGoing) => playground.edit({ ...playground.draft, keepGoing }));
  }

  draw(): void {
    const { draft, keepsSeed, player } = this.playground;
    const { seed, endsInput, keepGoing } = draft;
    if (document.activeElement !== this.seed) this.seed.value = String(seed ?? "");
    for (const [name, on] of Object.entries({ keepsSeed, endsInput, keepGoing }))
      this.field(name).checked = on;
    this.menu.classList.toggle("has-input", draft.input !== "");
    const isShown = seed !== null && USES_CHANCE.test(player.cursor.listing.source);
    setText(find("summary span", this.menu), isShown ? t("Seed {seed}", { seed }) : t("Options"));
  }

  private field(name: string): HTMLInputElement {
    return find(`.run-options [name=${name}]`);
  }

  private onChecked(name: string, use: (on: boolean) => void): void {
    const box = this.field(name);
    box.addEventListener("change", () => use(box.checked));
  }

  private readSeed(): void {
    const { playground } = this;
    const text = this.seed.value.trim();
    try {
      const seed = text ? readNumber(t("Seed"), text, 0, MAX_SEED) : null;
      playground.setSeed(seed);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      playground.ui.showError(error.message);
    }
  }
}
