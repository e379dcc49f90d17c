/** The tools that are loaded when they are first wanted. */

import { onEach } from "../base/dom";
import { t } from "../base/i18n";
import type { Highlight } from "../session/highlight";
import type { Viewer } from "../session/viewer";

interface Panel {
  draw(highlight: Highlight): void;
}

const PANELS: Record<string, (viewer: Viewer) => Promise<Panel>> = {
  tree: async (viewer) => new (await import("./tree/view")).TreeView(viewer),
  paths: async (viewer) => new (await import("./moments/paths")).GalleryView(viewer),
  cell: async (viewer) => new (await import("./moments/cell-calls")).CellCallsView(viewer),
  bookmarks: async (viewer) => new (await import("./moments/bookmarks")).BookmarksView(viewer),
};

export class Extras {
  private readonly panels = new Map<string, Panel | null>();
  private share: Promise<{ open(): void }> | null = null;

  constructor(
    private readonly viewer: Viewer,
    site: URL | null,
  ) {
    onEach("[data-saves]", "click", () =>
      whenLoaded(viewer, import("../features/sharing/trace"), ({ saveTrace }) => saveTrace(viewer)),
    );
    onEach("[data-shares]", "click", () => {
      if (viewer.recorded && !viewer.player.cursor.hasCode) return;
      this.share ??= import("../features/sharing/share").then(
        ({ ShareDialog }) => new ShareDialog(viewer, site),
      );
      whenLoaded(viewer, this.share, (dialog) => dialog.open());
    });
  }

  draw(highlight: Highlight): void {
    const { viewer } = this;
    const front = viewer.panel === "moments" ? viewer.list : viewer.panel;
    this.drawPanel(front, highlight);
    // With no board, the tree has its place.
    if (front !== "tree" && viewer.switches.has("boardless")) this.drawPanel("tree", highlight);
  }

  private drawPanel(name: string, highlight: Highlight): void {
    const { viewer, panels } = this;
    const load = PANELS[name];
    if (load && !panels.has(name)) {
      panels.set(name, null);
      whenLoaded(viewer, load(viewer), (panel) => {
        panels.set(name, panel);
        viewer.changed();
      });
    }
    panels.get(name)?.draw(highlight);
  }
}

export function whenLoaded<Loaded>(
  viewer: Viewer,
  loading: Promise<Loaded>,
  use: (loaded: Loaded) => unknown,
): void {
  // A browser remembers a module that failed to load, so only a reload can try again.
  const failed = () =>
    viewer.say(
      t("This tool could not be loaded. Check that the server is running, then reload the page."),
    );
  void loading.then(use, failed);
}
