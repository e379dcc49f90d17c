/** The field under the console where the user answers a program. */

import { find, onEach, setAttribute, setHidden, setSentence } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Conversation } from "./conversation";
import { attachKeys } from "./keys";
import type { Playground } from "./playground";

export class PromptView {
  private readonly form = find<HTMLFormElement>(".prompt");
  private readonly field = find<HTMLInputElement>("input", this.form);
  private readonly clickTyping = find(".click-typing", this.form);
  private readonly base = find<HTMLSelectElement>("[name=base]", this.form);
  private readonly order = find<HTMLSelectElement>("[name=order]", this.form);
  private readonly arrows = find(".arrow-keys", this.form);
  private readonly again = find(".type-again");
  /** The prompt that last gave the field the focus. */
  private focusedFor: object | null = null;

  constructor(
    private readonly playground: Playground,
    private readonly conversation: Conversation,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      conversation.type(this.field.value);
      this.field.value = "";
    });
    this.field.addEventListener("paste", (event) => this.pasteLines(event));
    onEach("[data-ends-input]", "click", () => conversation.type(null));
    this.again.addEventListener("click", () => conversation.typeAgain());
    attachKeys(this.field, conversation);
    const { base, order } = this;
    base.addEventListener("change", () => conversation.choose({ base: Number(base.value) }));
    order.addEventListener("change", () =>
      conversation.choose({ columnFirst: order.value !== "" }),
    );
  }

  draw(): void {
    const { form, field, playground } = this;
    const { earlierAnswer, separator, wantsKey } = this.conversation;
    const { atPrompt } = playground.player.cursor;
    setAttribute(document.body, "data-talks", playground.talks);
    setHidden(this.again, !playground.hasEarlierAnswers || !playground.wasPlayedHere);
    const isShown = playground.takesInput || earlierAnswer !== null;
    setHidden(form, !isShown);
    // While it is hidden, a search for the label "Input" must find only the box.
    setAttribute(field, "aria-label", isShown ? t("Program input") : "");
    setAttribute(form, "data-due", atPrompt);
    const due = atPrompt ? t("Type, then press Enter") : t("Your next answer");
    const usual = wantsKey ? t("Press a key") : due;
    setAttribute(field, "placeholder", earlierAnswer ? t("Answer differently here") : usual);
    setHidden(this.arrows, !wantsKey);
    setHidden(this.clickTyping, separator === null);
    if (separator !== null) this.drawClick();
    if (!atPrompt || playground.prompt === this.focusedFor) return;
    this.focusedFor = playground.prompt;
    // A phone's keyboard would cover the board or the arrows that are to be tapped.
    const isTapped = (separator !== null || wantsKey) && matchMedia("(pointer: coarse)").matches;
    if (!isTapped && !document.querySelector("dialog[open]")) field.focus({ preventScroll: true });
  }

  private drawClick(): void {
    const { pointed } = this.playground.state;
    const cell = pointed && "cell" in pointed ? pointed.cell : ([1, 2] as const);
    const { base, columnFirst } = this.conversation.numbering;
    const order = columnFirst ? "column" : "";
    if (this.base.value !== String(base)) this.base.value = String(base);
    if (this.order.value !== order) this.order.value = order;
    const text = this.conversation.linesFor(cell).join("↵");
    setSentence(
      find("p", this.clickTyping),
      t("A click on {cell} types `{text}`", { cell: `(${cell.join(", ")})`, text }),
    );
  }

  /** A field of one line would join them. */
  private pasteLines(event: ClipboardEvent): void {
    const lines = event.clipboardData?.getData("text/plain").split(/\r?\n/) ?? [];
    if (lines.length < 2 || !this.playground.takesInput || this.conversation.earlierAnswer) return;
    event.preventDefault();
    lines[0] = this.field.value + lines[0];
    this.field.value = lines.pop() ?? "";
    for (const line of lines) this.conversation.type(line);
  }
}
