/** Show to a class, among a run's teaching tools. */

import { onEach } from "../../base/dom";
import { whenLoaded } from "../../panels/lazy-panels";
import type { Config } from "../../session/config";
import type { Viewer } from "../../session/viewer";

export function attachShowToClass(viewer: Viewer, config: Config): void {
  onEach("[data-shows-class]", "click", () =>
    whenLoaded(viewer, import("./show-to-class"), ({ showToClass }) => showToClass(viewer, config)),
  );
}
