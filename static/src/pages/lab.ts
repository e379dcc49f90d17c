/** Wires the lab page together. */

import { readJson } from "../dom";
import { attachEditing } from "../input/editing";
import { attachLanguageSwitch } from "../input/language";
import { Lab } from "../lab/lab";
import { setupOf } from "../lab/presets";
import { PUZZLES } from "../puzzles/catalogue";
import { Connection } from "../sources/socket";
import { readLink } from "../state/link";
import { SetupView } from "../views/setup";
import { useCatalogue } from "../words";
import { Address } from "./address";
import type { LabConfig } from "./config";
import { FrameLoop } from "./frames";
import { attachLibrary } from "./library";
import { openWorkbench } from "./workbench";

function tabStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    // A page in another site's frame may be denied it.
    return null;
  }
}

useCatalogue(readJson("messages"));
const config = readJson<LabConfig>("config");
const puzzle = PUZZLES.find(({ name }) => name === config.puzzle) ?? PUZZLES[0];
const usual = setupOf(config.presets[0], puzzle.symbols);
const link = readLink(new URL(location.href), puzzle, Object.keys(config.listings), usual);

const frames = new FrameLoop();
const connection = new Connection(`${config.site}socket.io`, config.language, frames.request);
const lab = new Lab(puzzle, link.setup, {
  server: connection,
  listings: config.listings,
  shelf: tabStorage(),
  changed: frames.request,
  edited: () => address.followEdit(),
});
const address: Address = new Address(lab, link);
const setup = new SetupView(config.presets);
const drawWorkbench = openWorkbench(lab, lab, config, () => connection.trouble);
attachEditing(lab, config.presets);
if (config.roles.length > 0) attachLibrary(lab, config);
attachLanguageSwitch(() => address.write());

frames.draw = (time) => {
  setup.draw(lab);
  const again = drawWorkbench(time);
  address.followStep();
  return again;
};
if (link.fault) lab.say(link.fault);
if (link.step > 0) lab.player.seek(link.step);
frames.draw(performance.now());
