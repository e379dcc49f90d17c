/** Wires the lab page together. */

import { attachLanguageSwitch } from "../base/language-switch";
import { attachLibrary } from "../features/grids/attach";
import { attachPrograms } from "../features/playground/attach-export";
import { attachPractice } from "../features/practice/attach";
import { openLab, readPage } from "../panels/lab-page";
import { Address } from "../session/address";
import { readLink, writeLink } from "../setup/link";

const page = readPage();
const { config, puzzle, frames } = page;
const link = readLink(new URL(location.href), puzzle, page.linkDefaults);
const [lab, drawLab] = openLab(page, link.setup, () => address.followEdit());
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
const drawPractice = attachPractice(lab, config);
if (config.roles.length > 0) attachLibrary(lab, config);
attachPrograms(lab, config);
attachLanguageSwitch(() => address.write());

frames.draw = (time) => {
  const again = drawLab(time);
  drawPractice();
  address.follow();
  return again;
};
if (link.error) lab.say(link.error);
if (link.step > 0) lab.player.seek(link.step);
frames.draw(performance.now());
