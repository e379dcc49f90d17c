/** An example's own controls: the choice of Python or C, and Edit this code. */

import { asCodeLanguage, keepCodeLanguage } from "../../base/code-language";
import { find, findAll, onEach } from "../../base/dom";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import { whenLoaded } from "../../panels/lazy-panels";
import { draftOf } from "../../trace/draft";
import type { Example } from "./example";

export function attachControls(example: Example, site: Site): void {
  const choice = find<HTMLSelectElement>("#code-language");
  choice.value = example.language;
  choice.addEventListener("change", () => {
    const language = asCodeLanguage(choice.value) ?? example.language;
    keepCodeLanguage(language);
    void example.turnToLanguage(language);
  });

  // A link's language, which the site has not kept, goes on to the next example.
  for (const link of findAll<HTMLAnchorElement>(".about a[rel]")) {
    link.addEventListener("click", () => {
      const given = [...new URLSearchParams(location.search)];
      const kept = given.filter(([name]) => name === "lang" || name === "language");
      link.search = String(new URLSearchParams(kept));
    });
  }

  onEach("[data-edits]", "click", () => {
    const { draft, language } = example;
    if (!draft) return;
    whenLoaded(example, import("../playground/link"), ({ codeLink }) =>
      openPage(codeLink(pageAt(site, "code"), { ...draftOf(draft.files), language })),
    );
  });
}
