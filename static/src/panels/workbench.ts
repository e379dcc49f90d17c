/** Wires up the panels and controls that the lab and the replay share. */

import { find, hook } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { attachMenus } from "../base/menus";
import { openPage } from "../base/navigation";
import type { Config } from "../session/config";
import { highlightOf } from "../session/highlight";
import type { Lab } from "../session/lab";
import { StatusLine } from "../session/status";
import type { Viewer } from "../session/viewer";
import { writeLink } from "../setup/link";
import type { ConnectionState } from "../trace/socket";
import { FlatView } from "./board/flat";
import { BoardPointer } from "./board/pointer";
import { SpokenBoard } from "./board/spoken";
import { BoardView } from "./board/view";
import { CodeView } from "./code/view";
import { attachBoardKeys, attachPageKeys } from "./keys";
import { Extras } from "./lazy-panels";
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

/** `lab` is the viewer again, if it can be edited. Returns what draws a frame. */
export function openWorkbench(
  viewer: Viewer,
  lab: Lab | null,
  config: Config,
  connectionState: () => ConnectionState,
  code: Pick<CodeView, "draw"> = new CodeView(),
): (time: number) => boolean {
  const { player, changed } = viewer;
  const statusLine = new StatusLine(viewer, config.advice);
  const board = new BoardView(viewer);
  const spoken = new SpokenBoard(find(".board-panel"));
  const flat = new FlatView();
  const stack = new StackView(hook("stack"), changed);
  const readout = new ReadoutView();
  const transport = new TransportView();
  const timeline = new TimelineView(viewer);
  const settings = new SettingsView();
  const site = config.site === null ? null : new URL(config.site, location.href);
  const extras = new Extras(viewer, site);

  for (const { canvas, view } of board.panes) {
    new BoardPointer(canvas, view, viewer, lab);
    attachBoardKeys(canvas, view, viewer);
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
  attachPresenter(viewer);
  find(".status .close").addEventListener("click", () =>
    statusLine.read(connectionState()).close?.(),
  );
  find(".status .take-advice").addEventListener("click", () => {
    const { advice, undo } = statusLine.read(null);
    if (undo) {
      undo();
      viewer.say(null);
    } else if (advice?.puzzle) {
      const page = new URL(`${advice.puzzle.name}${location.search}`, site ?? location.href);
      openPage(writeLink(page, advice.setup, 0, advice.puzzle.symbols));
    } else if (advice && lab?.edit(() => advice.setup)) player.play();
  });
  addEventListener("resize", changed);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);
  viewer.say(find(".status").dataset.error ?? null);

  let drawnAt = 0;
  return (time) => {
    const playing = player.tick(time);
    if (player.racing && time - drawnAt < RACING_FRAME_MS) return true;
    drawnAt = time;
    const { cursor } = player;
    const highlight = highlightOf(cursor, viewer.pointed);
    settings.draw(viewer);
    // Before the panels change: setting a canvas's font works out the page's styles first.
    const isGliding = board.draw(time, highlight);
    code.draw(viewer, highlight);
    const { puzzle, scene, focus, annotations } = viewer;
    spoken.draw({ puzzle, scene, focus, notes: annotations.cells });
    stack.draw(cursor, highlight, !player.moving || player.rate <= FASTEST_ANIMATED_RATE);
    flat.draw(viewer.scene);
    readout.draw(viewer, statusLine.read(connectionState()));
    transport.draw(player);
    timeline.draw();
    extras.draw(highlight);
    return isGliding || playing;
  };
}
