/** What every page with a live lab starts from. */

import { readJson, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { PUZZLES } from "../puzzles/catalogue";
import type { LabConfig } from "../session/config";
import { Lab } from "../session/lab";
import type { Setup } from "../setup/editor";
import { setupOf } from "../setup/presets";
import { Connection } from "../trace/socket";
import { attachEditing } from "./editing/input";
import { SetupView } from "./editing/view";
import { openWorkbench } from "./workbench";

export function readPage<Config extends LabConfig>() {
  useCatalogue(readJson("messages"));
  const config = readJson<Config>("config");
  const puzzle = PUZZLES.find(({ name }) => name === config.puzzle) ?? PUZZLES[0];
  const usual = setupOf(config.presets[0], puzzle.symbols);
  const linkDefaults = { solvers: Object.keys(config.listings), bugs: config.bugs, usual };
  const frames = new FrameLoop();
  const connection = new Connection(`${config.site}socket.io`, config.language, frames.request);
  return { config, puzzle, linkDefaults, frames, connection };
}

/** Returns the lab, and what draws a frame of it. */
export function openLab(
  { config, puzzle, frames, connection }: ReturnType<typeof readPage>,
  setup: Setup,
  edited: () => void,
): [Lab, (time: number) => boolean] {
  const lab = new Lab(puzzle, setup, {
    server: connection,
    listings: config.listings,
    bookmarkStorage: storage("sessionStorage"),
    changed: frames.request,
    edited,
  });
  const setupView = new SetupView(config.presets, frames.request);
  const drawWorkbench = openWorkbench(lab, lab, config, () => connection.connectionState);
  attachEditing(lab, config.presets, config.bugs);
  const draw = (time: number) => {
    setupView.draw(lab);
    return drawWorkbench(time);
  };
  return [lab, draw];
}
