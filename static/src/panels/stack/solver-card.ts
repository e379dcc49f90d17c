/** One frame of a built-in solver, with the directions that it has tried. */

import { arrow, make, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Listing } from "../../trace/events";
import type { BranchState, Frame } from "../../trace/frames";
import { frameLabel } from "../../trace/positions";
import { showValue } from "../../trace/values";

const MAX_FULL_SIZE_TITLE_LENGTH = 13;

export class SolverCard {
  private readonly title = make("code", "title");
  private readonly where = make("span", "where");
  private readonly chips = make("span", "chips");
  private readonly locals = make("code", "locals");
  readonly element = make("div", "frame", this.title, this.where, this.chips, this.locals);
  private layout = "";

  show(call: number, look: string, title: string, where: string): HTMLElement {
    for (const name of ["now", "waiting", "left", "repeats"])
      this.element.classList.toggle(name, name === look);
    setAttribute(this.element, "data-call", String(call));
    this.title.classList.toggle("long", title.length > MAX_FULL_SIZE_TITLE_LENGTH);
    setText(this.title, title);
    setAttribute(this.title, "title", title);
    setText(this.where, where);
    return this.element;
  }

  showOpen(
    { call, title, line, branches, locals }: Frame,
    isTop: boolean,
    repeats: boolean,
    listing: Listing,
  ): HTMLElement {
    const values = [...locals]
      .map(([name, value]) => `${name}=${showValue(value, listing)}`)
      .join(" ");
    setText(this.locals, values);
    setAttribute(this.locals, "title", values);
    const layout = String(branches.map(({ shift }) => shift));
    if (layout !== this.layout) {
      this.layout = layout;
      const chips = branches.map(({ shift }) => make("span", "", arrow(shift)));
      this.chips.replaceChildren(...chips);
      this.chips.classList.toggle("compass", chips.length > 4);
    }
    for (const [index, { state }] of branches.entries()) {
      const chip = this.chips.children[index];
      if (!chip || chip.className === `chip ${state}`) continue;
      chip.className = `chip ${state}`;
      chip.setAttribute("title", stateName(state));
    }
    if (repeats) return this.show(call, "repeats", title, t("∞ repeats"));
    return this.show(call, isTop ? "now" : "waiting", title, frameLabel(listing, line, isTop));
  }
}

function stateName(state: BranchState): string {
  const names = {
    "to-try": t("Still to try"),
    trying: t("Trying now"),
    blocked: t("Tried: blocked"),
    returned: t("Tried: the call returned"),
    tried: t("Tried"),
    skipped: t("Not needed"),
  };
  return names[state];
}
