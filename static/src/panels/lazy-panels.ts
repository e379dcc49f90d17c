/** The panels that are loaded when they are first wanted. */

import { t } from "../base/i18n";
import type { Highlight } from "../session/highlight";
import type { Viewer } from "../session/viewer";
import { hasData } from "./data/presence";

interface Panel {
  draw(highlight: Highlight): void;
}

const PANELS: Record<string, (viewer: Viewer) => Promise<Panel>> = {
  tree: async (viewer) => new (await import("./tree/view")).TreeView(viewer),
  data: async (viewer) => new (await import("./data/view")).DataPanel(viewer),
  paths: async (viewer) => new (await import("./moments/paths")).GalleryView(viewer),
  cell: async (viewer) => new (await import("./moments/cell-calls")).CellCallsView(viewer),
  bookmarks: async (viewer) => new (await import("./moments/bookmarks")).BookmarksView(viewer),
};

export class LazyPanels {
  private readonly panels = new Map<string, Panel | null>();

  constructor(private readonly viewer: Viewer) {}

  draw(highlight: Highlight): void {
    const { panel, list, boardless } = this.viewer.state;
    const front = panel === "moments" ? list : panel;
    this.drawPanel(front, highlight);
    // With no board, the tree has its place.
    if (front !== "tree" && boardless) this.drawPanel("tree", highlight);
    if (hasData(this.viewer.player.cursor)) this.drawPanel("data", highlight);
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
    viewer.ui.showError(
      t("This tool could not be loaded. Check that the server is running, then reload the page."),
    );
  void loading.then(use, failed);
}
