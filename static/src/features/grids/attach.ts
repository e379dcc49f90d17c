/** The ways into the library of grids: its buttons, a paste and a drop. */

import { find, onEach } from "../../base/dom";
import { attachDrop } from "../../base/drop";
import { whenLoaded } from "../../panels/lazy-panels";
import type { LabConfig } from "../../session/config";
import type { Lab } from "../../session/lab";
import type { Library } from ".";

export function attachLibrary(lab: Lab, { site, language, roles }: LabConfig): void {
  let library: Promise<Library> | null = null;
  const withLibrary = (use: (library: Library) => void) => {
    library ??= import(".").then(({ createLibrary }) =>
      createLibrary(lab, { path: site ?? "/", language, roles }),
    );
    find<HTMLDetailsElement>(".board-menu").open = false;
    whenLoaded(lab, library, use);
  };
  const take = (source: Blob | string) => withLibrary((dialogs) => dialogs.import.take(source));

  onEach("[data-library]", "click", ({ dataset }) =>
    withLibrary((dialogs) => dialogs[dataset.library as keyof Library].open()),
  );
  attachDrop(take);
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const target = event.target instanceof Element ? event.target : null;
    if (
      target?.closest(
        text ? "input:not([type]), textarea, dialog:not(#import)" : "dialog:not(#import)",
      )
    )
      return;
    // A spreadsheet offers both; filled cells with no values are only in its picture.
    const source = text?.trim() ? text : (event.clipboardData?.files[0] ?? text);
    if (!source) return;
    event.preventDefault();
    take(source);
  });
}
