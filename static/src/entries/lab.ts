/** Wires the lab page together. */

import { attachLanguageSwitch } from "../base/language-switch";
import { attachLibrary } from "../features/grids/attach";
import { attachPrograms } from "../features/playground/attach-export";
import { attachPractice } from "../features/practice/attach";
import { attachSharing } from "../features/sharing/attach";
import { openLab, readPage } from "../panels/lab-page";
import { Address } from "../session/address";
import { readLink, writeLink } from "../setup/link";

const page = readPage();
const { config, puzzle, frames } = page;
const link = readLink(new URL(location.href), puzzle, page.linkDefaults);
const lab = openLab(page, link.setup, () => address.followEdit());
lab.setView(link.view);
const address: Address = new Address(
  {
    player: lab.player,
    view: () => lab.view,
    addressAt: (step) =>
      writeLink(new URL(location.href), lab.setup, step, puzzle.symbols, lab.view),
  },
  link.step,
  link.error !== null,
);
frames.add(attachPractice(lab, config), address);
if (config.roles.length > 0) attachLibrary(lab, config);
attachPrograms(lab, config);
attachSharing(lab, config);
attachLanguageSwitch(() => address.write());

if (link.error) lab.ui.showError(link.error);
if (link.step > 0) lab.player.seek(link.step);
frames.run();
