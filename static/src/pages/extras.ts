/** The tools that are loaded when they are first wanted. */

import { onEach } from "../dom";
import type { Light } from "../lab/light";
import type { Viewer } from "../lab/viewer";
import { t } from "../words";

interface Panel {
  draw(light: Light): void;
}

const PANELS: Record<string, (viewer: Viewer) => Promise<Panel>> = {
  tree: async (viewer) => new (await import("../views/tree")).TreeView(viewer),
  paths: async (viewer) => new (await import("../views/gallery")).GalleryView(viewer),
  cell: async (viewer) => new (await import("../views/cell-calls")).CellCallsView(viewer),
  bookmarks: async (viewer) => new (await import("../views/bookmarks")).BookmarksView(viewer),
};

export class Extras {
  private readonly panels = new Map<string, Panel | null>();
  private share: Promise<{ open(): void }> | null = null;

  constructor(
    private readonly viewer: Viewer,
    site: URL | null,
  ) {
    onEach("[data-saves]", "click", () =>
      whenLoaded(viewer, import("../exports/trace"), ({ saveTrace }) => saveTrace(viewer)),
    );
    onEach("[data-shares]", "click", () => {
      if (viewer.recorded && !viewer.player.cursor.hasCode) return;
      this.share ??= import("../exports/share").then(
        ({ ShareDialog }) => new ShareDialog(viewer, site),
      );
      whenLoaded(viewer, this.share, (dialog) => dialog.open());
    });
  }

  draw(light: Light): void {
    const { viewer } = this;
    const front = viewer.panel === "moments" ? viewer.list : viewer.panel;
    this.drawPanel(front, light);
    // With no board, the tree has its place.
    if (front !== "tree" && viewer.switches.has("boardless")) this.drawPanel("tree", light);
  }

  private drawPanel(name: string, light: Light): void {
    const { viewer, panels } = this;
    const load = PANELS[name];
    if (load && !panels.has(name)) {
      panels.set(name, null);
      whenLoaded(viewer, load(viewer), (panel) => {
        panels.set(name, panel);
        viewer.changed();
      });
    }
    panels.get(name)?.draw(light);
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
