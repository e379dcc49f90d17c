/** Wires up the panels and controls that the lab and the replay share. */

import { find, hook } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import type { Part } from "../base/frame-loop";
import { attachMenus } from "../base/menus";
import { openPage } from "../base/navigation";
import type { Config } from "../session/config";
import { highlightOf } from "../session/highlight";
import type { Lab } from "../session/lab";
import { statusOf } from "../session/status";
import type { Viewer } from "../session/viewer";
import { writeLink } from "../setup/link";
import type { ConnectionState } from "../trace/socket";
import { FlatView } from "./board/flat";
import { BoardPointer } from "./board/pointer";
import { SpokenBoard } from "./board/spoken";
import { BoardView } from "./board/view";
import { CodeView } from "./code/view";
import { attachBoardKeys, attachPageKeys } from "./keys";
import { LazyPanels } from "./lazy-panels";
import { attachPlaces } from "./pointing";
import { attachPresenter } from "./presenter/input";
import { ReadoutView } from "./readout/view";
import { StackView } from "./stack/view";
import { attachSettings } from "./toolbar/input";
import { SettingsView } from "./toolbar/view";
import { attachTransport } from "./transport/input";
import { attachDebugger } from "./transport/jump-input";
import { TimelineView } from "./transport/timeline";
import { TransportView } from "./transport/view";

const FASTEST_ANIMATED_RATE = 8;
const RACING_FRAME_MS = 100;

/** `lab` is the viewer again, if it can be edited. */
export function openWorkbench(
  viewer: Viewer,
  lab: Lab | null,
  config: Config,
  connectionState: () => ConnectionState,
  code: Pick<CodeView, "draw"> = new CodeView(),
): Part {
  const { player, ui, changed } = viewer;
  const status = (state = connectionState()) => statusOf(viewer, state, config.advice);
  const board = new BoardView(viewer, lab);
  const spoken = new SpokenBoard(find(".board-panel"));
  const flat = new FlatView();
  const stack = new StackView(hook("stack"), changed);
  const readout = new ReadoutView();
  const transport = new TransportView();
  const timeline = new TimelineView(viewer);
  const settings = new SettingsView();
  const site = config.site === null ? null : new URL(config.site, location.href);
  const lazyPanels = new LazyPanels(viewer);

  for (const { canvas, view } of board.panes) {
    new BoardPointer(canvas, view, viewer, lab);
    attachBoardKeys(canvas, view, viewer, lab);
  }
  attachPageKeys(viewer, lab);
  attachTransport(player);
  attachSettings(
    viewer,
    board.panes.map(({ view }) => view),
  );
  attachDebugger(viewer);
  attachPlaces(viewer);
  attachMenus();
  guardDoubleClicks();
  attachPresenter(ui);
  find(".status .close").addEventListener("click", () => status().close?.());
  find(".status .take-advice").addEventListener("click", () => {
    const { advice, undo } = status(null);
    if (undo) {
      undo();
      viewer.ui.clearMessage();
    } else if (advice?.puzzle) {
      const page = new URL(`${advice.puzzle.name}${location.search}`, site ?? location.href);
      openPage(writeLink(page, advice.setup, 0, advice.puzzle.symbols));
    } else if (advice && lab?.edit(() => advice.setup)) player.play();
  });
  addEventListener("resize", changed);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);
  const { error } = find(".status").dataset;
  if (error) ui.showError(error);

  let drawnAt = 0;
  const draw = (time: number) => {
    if (player.racing && time - drawnAt < RACING_FRAME_MS) return changed();
    drawnAt = time;
    const { cursor } = player;
    const { display, scene, state, terms } = viewer;
    const highlight = highlightOf(cursor, state.pointed);
    settings.draw(viewer);
    // Before the panels change: setting a canvas's font works out the page's styles first.
    board.draw(time, highlight);
    code.draw(viewer, highlight);
    spoken.draw({ display, scene, focus: state.cellFocus, notes: terms.annotations.cells });
    stack.draw(cursor, highlight, !player.moving || player.rate <= FASTEST_ANIMATED_RATE);
    flat.draw(scene);
    readout.draw(viewer, status());
    transport.draw(player);
    timeline.draw();
    lazyPanels.draw(highlight);
  };
  return { update: (time) => viewer.update(time), draw };
}
