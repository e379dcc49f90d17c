/** The lab's solver and grid as a whole program: to download, or to edit on the code page. */

import { onEach } from "../../base/dom";
import { whenLoaded } from "../../panels/lazy-panels";
import { type Config, siteOf } from "../../session/config";
import type { Lab } from "../../session/lab";

export function attachPrograms(lab: Lab, config: Config): void {
  onEach("[data-program]", "click", ({ dataset }) =>
    whenLoaded(lab, import("./export"), ({ exportProgram }) =>
      exportProgram(lab, siteOf(config), dataset.program === "edit"),
    ),
  );
}
