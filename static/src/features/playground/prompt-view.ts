/** The field under the console where the user answers a program. */

import { find, onEach, setAttribute, setHidden, setSentence } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Conversation } from "./conversation";
import type { Playground } from "./playground";

export class PromptView {
  private readonly form = find<HTMLFormElement>(".prompt");
  private readonly field = find<HTMLInputElement>("input", this.form);
  private readonly clickTyping = find(".click-typing", this.form);
  private readonly box = find<HTMLTextAreaElement>("#program-input");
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
    this.clickTyping.addEventListener("change", () => {
      const chosen = (name: string) => find<HTMLSelectElement>(`[name=${name}]`, this.form).value;
      conversation.numbering = {
        base: Number(chosen("base")),
        columnFirst: chosen("order") !== "",
      };
      playground.changed();
    });
  }

  draw(): void {
    const { form, field, playground } = this;
    const { earlierAnswer, separator } = this.conversation;
    const { atPrompt } = playground.player.cursor;
    setAttribute(document.body, "data-talks", playground.talks);
    this.box.parentElement?.classList.toggle("empty", !playground.draft.input);
    const isShown = playground.takesInput || earlierAnswer !== null;
    setHidden(form, !isShown);
    // While it is hidden, a search for the label "Input" must find only the box.
    setAttribute(field, "aria-label", isShown ? t("Program input") : "");
    setAttribute(form, "data-due", atPrompt);
    const due = atPrompt ? t("Type, then press Enter") : t("Your next answer");
    setAttribute(field, "placeholder", earlierAnswer ? t("Answer differently here") : due);
    setHidden(this.clickTyping, separator === null);
    if (separator !== null) this.drawClick();
    if (!atPrompt || playground.prompt === this.focusedFor) return;
    this.focusedFor = playground.prompt;
    // A phone's keyboard would cover the board that is to be tapped.
    const isTapped = separator !== null && matchMedia("(pointer: coarse)").matches;
    if (!isTapped && !document.querySelector("dialog[open]")) field.focus({ preventScroll: true });
  }

  private drawClick(): void {
    const { pointed } = this.playground.state;
    const cell = pointed && "cell" in pointed ? pointed.cell : ([0, 1] as const);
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
