/** Sends each key straight to a program that reads single keys. */

import { onEach } from "../../base/dom";
import type { Conversation } from "./conversation";

/** For keys that type no character, the signs of solvers/tracing/environment.py. */
const SIGNS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "⎋",
  Backspace: "⌫",
};

export function attachKeys(field: HTMLInputElement, conversation: Conversation): void {
  field.addEventListener("keydown", (event) => {
    const sign = SIGNS[event.key];
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!conversation.wantsKey || isChord || event.isComposing || field.value) return;
    // A key that is held down must not run ahead of the program.
    const isEarly = event.repeat && !conversation.isAsked;
    if (sign || isEarly) event.preventDefault();
    if (sign && !isEarly) conversation.type(sign);
  });
  // A phone's keyboard names no key, so a character is taken once it is in the field.
  const sendText = (event: Event) => {
    if (!conversation.wantsKey || (event as InputEvent).isComposing || !field.value) return;
    conversation.type(field.value);
    field.value = "";
  };
  field.addEventListener("input", sendText);
  field.addEventListener("compositionend", sendText);
  onEach("[data-sends-key]", "click", ({ dataset }) => conversation.type(dataset.sendsKey ?? ""));
}
