/** Draws a card. The keyboard's focus stays in the coach when its button goes. */

import { find, make, setAttribute, setHidden, setSentence, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Action, Card, Option } from "./card";

const SIGNS: Partial<Record<Option["tone"], string>> = { right: "✓", wrong: "✗" };

/** Chinese puts no space between sentences. */
const tightened = (text: string): string => text.replace(/([。？！：](?:[*][*]|”)?) /g, "$1");

/** A call or a cell is never broken across lines. A label has no other markup. */
const unbroken = (label: string): (Node | string)[] =>
  label.split(/(\w*[(][-\d, ]*[)])/).map((part, index) => (index % 2 ? make("b", "", part) : part));

export class Coach {
  private readonly element = find(".coach");
  private readonly words = find(".coach-words");
  private card: Card | null = null;
  private drawn = "null";

  constructor() {
    // Before the page's own shortcuts, some of which are these letters.
    document.addEventListener("keydown", (event) => this.answerByLetter(event), true);
  }

  draw(card: Card | null): void {
    const { element } = this;
    this.card = card;
    const look = JSON.stringify(card);
    if (look === this.drawn) return;
    this.drawn = look;
    setHidden(element, !card);
    document.body.classList.toggle("coached", card !== null);
    if (!card) return;
    const focused = document.activeElement;
    const heldKey = element.contains(focused) ? (focused?.getAttribute("data-key") ?? "") : null;

    setAttribute(element, "data-tone", card.tone ?? "");
    setText(find(".coach-title"), card.title);
    setText(find(".coach-lead"), card.lead ? tightened(`${card.lead} `) : "");
    setSentence(find(".coach-text"), tightened(card.text));
    const picture = card.picture && Object.assign(make("img", ""), card.picture);
    find(".coach-picture").replaceChildren(...(picture ? [picture] : []));
    const { removed = [], added = [] } = card.change ?? {};
    element.classList.toggle("with-picture", Boolean(picture));
    element.classList.toggle("with-votes", Boolean(card.options?.[0]?.votes));
    find(".coach-options").replaceChildren(
      ...(card.options ?? []).map((option, index) => this.option(option, index)),
      ...(removed.length ? [make("del", "", removed.join("\n    "))] : []),
      ...(added.length ? [make("ins", "", added.join("\n    "))] : []),
    );
    find(".coach-actions").replaceChildren(
      ...card.actions.map((action, index) => this.action(action, index)),
    );
    if (heldKey === null) return;
    const buttons = [...element.querySelectorAll("button")];
    (buttons.find(({ dataset }) => dataset.key === heldKey) ?? this.words).focus();
  }

  focus(): void {
    this.words.focus({ preventScroll: true });
  }

  private answerByLetter(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("dialog, select, textarea, [contenteditable], input:not([type])");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isTyping || !isPlain || !find<HTMLInputElement>("#shortcuts").checked) return;
    const option = this.card?.options?.find(({ letter }) => letter === event.key.toUpperCase());
    if (option) event.preventDefault();
    option?.press();
  }

  private option({ letter, label, tone, votes }: Option, index: number): HTMLElement {
    const sign = make("span", "letter", SIGNS[tone] ?? letter);
    const button = make("button", `option ${tone}`, sign, make("span", "", ...unbroken(label)));
    if (tone === "chosen") button.setAttribute("aria-current", "true");
    if (votes) {
      button.append(make("span", "votes", votes.text));
      button.style.setProperty("--share", `${100 * votes.share}%`);
    }
    const verdict = tone === "right" ? t("the right answer") : t("a wrong answer");
    if (SIGNS[tone]) button.append(make("span", "unseen", verdict));
    button.dataset.key = `${letter} ${tone === "offered" || tone === "chosen"}`;
    button.addEventListener("click", () => this.card?.options?.[index]?.press());
    return button;
  }

  private action({ label, look }: Action, index: number): HTMLElement {
    const button = make("button", look ?? "", label);
    button.dataset.key = label;
    button.addEventListener("click", () => this.card?.actions[index]?.press());
    return button;
  }
}
