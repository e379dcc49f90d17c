/** The lab's solver and grid as a whole program: to download, or to edit on the code page. */

import { onEach } from "../dom";
import type { Lab } from "../lab/lab";
import { type Config, siteOf } from "./config";
import { whenLoaded } from "./extras";

export function attachPrograms(lab: Lab, config: Config): void {
  onEach("[data-program]", "click", ({ dataset }) =>
    whenLoaded(lab, import("../exports/program"), ({ exportProgram }) =>
      exportProgram(lab, siteOf(config), dataset.program === "edit"),
    ),
  );
}
