/** The buttons that choose the programming language, on the pages of lessons and exercises. */

import {
  answerLanguage,
  asLanguage,
  keepCodeLanguage,
  type Language,
} from "../../base/code-language";
import { findAll, onEach, setAttribute } from "../../base/dom";

export function attachLanguageChoice(chosen: (language: Language) => void): void {
  onEach("[data-code-language]", "click", ({ dataset }) => {
    const language = asLanguage(dataset.codeLanguage) ?? answerLanguage();
    const address = new URL(location.href);
    // Where the browser keeps nothing, the address carries the choice from page to page.
    if (keepCodeLanguage(language)) address.searchParams.delete("language");
    else address.searchParams.set("language", language);
    history.replaceState(null, "", address);
    chosen(language);
  });
}

export function drawLanguageChoice(language: Language): void {
  for (const button of findAll("[data-code-language]"))
    setAttribute(button, "aria-pressed", button.dataset.codeLanguage === language);
}

/** A link that named a language holds for the pages that it leads to. */
export function withLinkedLanguage(page: URL): URL {
  const linked = asLanguage(new URLSearchParams(location.search).get("language"));
  const address = new URL(page);
  if (linked) address.searchParams.set("language", linked);
  else address.searchParams.delete("language");
  return address;
}
