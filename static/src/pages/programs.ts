/** The lab's solver and grid as a whole program: to download, or to edit on the code page. */

import { onEach } from "../dom";
import type { Lab } from "../lab/lab";
import type { Config } from "./config";
import { whenLoaded } from "./extras";

export function attachPrograms(lab: Lab, config: Config): void {
  const site = { site: new URL(config.site ?? "/", location.href), language: config.language };
  onEach("[data-program]", "click", ({ dataset }) =>
    whenLoaded(lab, import("../exports/program"), ({ exportProgram }) =>
      exportProgram(lab, site, dataset.program === "edit"),
    ),
  );
}
