/** The language switch keeps the page as it is, and is remembered. */

import { findAll } from "./dom";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** `beforeLeaving` may prevent the event's default, to stay. */
export function attachLanguageSwitch(beforeLeaving: (event: Event) => void = () => {}): void {
  for (const link of findAll<HTMLAnchorElement>(".language")) attach(link, beforeLeaving);
}

function attach(link: HTMLAnchorElement, beforeLeaving: (event: Event) => void): void {
  link.addEventListener("click", (event) => {
    beforeLeaving(event);
    if (event.defaultPrevented) return;
    const { search, hash } = location;
    const others = search
      .slice(1)
      .split("&")
      .filter((part) => part && !part.startsWith("lang="));
    link.href = `?${[`lang=${link.hreflang}`, ...others].join("&")}${hash}`;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
    document.cookie = `lang=${link.hreflang}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  });
}
