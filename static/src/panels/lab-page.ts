/** What every page with a live lab starts from. */

import { readJson, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { PUZZLES } from "../puzzles/catalogue";
import type { Puzzle } from "../puzzles/puzzle";
import type { LabConfig } from "../session/config";
import { Lab } from "../session/lab";
import type { Setup } from "../setup/editor";
import type { LinkDefaults } from "../setup/link";
import { setupOf } from "../setup/presets";
import { Connection } from "../trace/socket";
import { attachEditing } from "./editing/input";
import { drawUndo, SetupView } from "./editing/view";
import { openWorkbench } from "./workbench";

export interface LabPage<Config extends LabConfig = LabConfig> {
  config: Config;
  puzzle: Puzzle;
  linkDefaults: LinkDefaults;
  frames: FrameLoop;
  connection: Connection;
}

export function readPage<Config extends LabConfig>(): LabPage<Config> {
  useCatalogue(readJson("messages"));
  const config = readJson<Config>("config");
  const puzzle = PUZZLES.find(({ name }) => name === config.puzzle) ?? PUZZLES[0];
  const usual = setupOf(config.presets[0], puzzle.symbols);
  const linkDefaults = { solvers: Object.keys(config.listings), bugs: config.bugs, usual };
  const frames = new FrameLoop();
  const connection = new Connection(`${config.site}socket.io`, config.language, frames.request);
  return { config, puzzle, linkDefaults, frames, connection };
}

export function openLab(
  { config, puzzle, frames, connection }: LabPage,
  setup: Setup,
  edited: () => void,
): Lab {
  const lab = new Lab(puzzle, setup, {
    server: connection,
    listings: config.listings,
    bookmarkStorage: storage("sessionStorage"),
    changed: frames.request,
    edited,
  });
  const setupView = new SetupView(config.presets, frames.request);
  frames.add(
    { draw: () => setupView.draw(lab) },
    { draw: () => drawUndo(lab) },
    openWorkbench(lab, lab, config, () => connection.connectionState),
  );
  attachEditing(lab, config.presets, config.bugs);
  return lab;
}
