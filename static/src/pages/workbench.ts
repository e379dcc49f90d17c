/** Wires up the panels and controls that the lab and the replay share. */

import { find, hook } from "../dom";
import { attachDebugger } from "../input/debugger";
import { guardDoubleClicks } from "../input/double-clicks";
import { attachBoardKeys, attachPageKeys } from "../input/keys";
import { attachMenus } from "../input/menus";
import { attachPlaces } from "../input/places";
import { BoardPointer } from "../input/pointer";
import { attachPresenter } from "../input/presenter";
import { attachSettings } from "../input/settings";
import { attachTransport } from "../input/transport";
import type { Lab } from "../lab/lab";
import { lightOf } from "../lab/light";
import { StatusLine } from "../lab/status";
import type { Viewer } from "../lab/viewer";
import { openPage } from "../navigation";
import type { Trouble } from "../sources/socket";
import { writeLink } from "../state/link";
import { BoardView } from "../views/board";
import { CodeView } from "../views/code";
import { FlatView } from "../views/flat";
import { ReadoutView } from "../views/readout";
import { SettingsView } from "../views/settings";
import { SpokenBoard } from "../views/spoken-board";
import { StackView } from "../views/stack";
import { TimelineView } from "../views/timeline";
import { TransportView } from "../views/transport";
import type { Config } from "./config";
import { Extras } from "./extras";

const FASTEST_ANIMATED_RATE = 8;
const RACING_FRAME_MS = 100;

/** `lab` is the viewer again, if it can be edited. Returns what draws a frame. */
export function openWorkbench(
  viewer: Viewer,
  lab: Lab | null,
  config: Config,
  trouble: () => Trouble,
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
  find(".status .close").addEventListener("click", () => statusLine.read(trouble()).close?.());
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
  viewer.say(find(".status").dataset.fault ?? null);

  let drawnAt = 0;
  return (time) => {
    const playing = player.tick(time);
    if (player.racing && time - drawnAt < RACING_FRAME_MS) return true;
    drawnAt = time;
    const { cursor } = player;
    const light = lightOf(cursor, viewer.pointed);
    settings.draw(viewer);
    // Before the panels change: setting a canvas's font works out the page's styles first.
    const isGliding = board.draw(time, light);
    code.draw(viewer, light);
    const { puzzle, scene, focus, annotations } = viewer;
    spoken.draw({ puzzle, scene, focus, notes: annotations.cells });
    stack.draw(cursor, light, !player.moving || player.rate <= FASTEST_ANIMATED_RATE);
    flat.draw(viewer.scene);
    readout.draw(viewer, statusLine.read(trouble()));
    transport.draw(player);
    timeline.draw();
    extras.draw(light);
    return isGliding || playing;
  };
}
