/** Save trace, Copy link and Export. What they lead to is loaded on first use. */

import { onEach } from "../../base/dom";
import { whenLoaded } from "../../panels/lazy-panels";
import type { Config } from "../../session/config";
import type { Viewer } from "../../session/viewer";
import type { ShareDialog } from "./share";

export function attachSharing(viewer: Viewer, config: Config): void {
  const site = config.site === null ? null : new URL(config.site, location.href);
  let dialog: Promise<ShareDialog> | null = null;
  onEach("[data-saves]", "click", () =>
    whenLoaded(viewer, import("./trace"), ({ saveTrace }) => saveTrace(viewer)),
  );
  onEach("[data-shares]", "click", ({ dataset }) => {
    if (viewer.recorded && !viewer.player.cursor.hasCode) return;
    dialog ??= import("./share").then(({ ShareDialog }) => new ShareDialog(viewer, site));
    whenLoaded(viewer, dialog, (loaded) => loaded.open(dataset.shares === "link"));
  });
}
