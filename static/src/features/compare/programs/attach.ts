/** Compare, in the menu of a run's tools. It opens that run's program as program A. */

import { onEach } from "../../../base/dom";
import { t } from "../../../base/i18n";
import { openPage } from "../../../base/navigation";
import { whenLoaded } from "../../../panels/lazy-panels";
import type { Viewer } from "../../../session/viewer";
import { draftOfListing } from "../../../trace/draft";

export function attachCompare(viewer: Viewer): void {
  onEach("[data-compares]", "click", ({ dataset }) => {
    const { listing, hasCode } = viewer.player.cursor;
    const isProgram = viewer.display.name === "code" && hasCode;
    const draft = viewer.draft ?? (isProgram ? draftOfListing(listing) : null);
    if (!draft) {
      viewer.ui.showInfo(t("Compare takes a program. Open the trace of one first."));
      return;
    }
    const page = new URL(dataset.compares ?? "", location.href);
    whenLoaded(viewer, import("./link"), ({ programsLink }) =>
      openPage(programsLink(page, { programs: [draft] })),
    );
  });
}
