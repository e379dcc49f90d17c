/** Wires the lab page together. */

import { find, readJson } from "../dom";
import { attachBoardKeys, attachPageKeys } from "../input/keys";
import { attachLanguageSwitch } from "../input/language";
import { BoardPointer } from "../input/pointer";
import { attachSettings } from "../input/settings";
import { attachTransport } from "../input/transport";
import { Lab } from "../lab/lab";
import { setupOf } from "../lab/presets";
import { StatusLine } from "../lab/status";
import { PUZZLES } from "../puzzles/catalogue";
import { Connection } from "../sources/socket";
import { readLink } from "../state/link";
import { BoardView } from "../views/board";
import { CodeView } from "../views/code";
import { FlatView } from "../views/flat";
import { ReadoutView } from "../views/readout";
import { SettingsView } from "../views/settings";
import { StackView } from "../views/stack";
import { TransportView } from "../views/transport";
import { useCatalogue } from "../words";
import { Address } from "./address";
import type { Config } from "./config";

const FASTEST_ANIMATED_RATE = 8;
const RACING_FRAME_MS = 100;

useCatalogue(readJson("messages"));
const config = readJson<Config>("config");
const puzzle = PUZZLES[config.puzzle];
if (!puzzle) throw new Error(`No puzzle is named ${config.puzzle}`);

let drawnAt = 0;
let frameIsDue = false;
function changed(): void {
  if (!frameIsDue) requestAnimationFrame(drawFrame);
  frameIsDue = true;
}

const usual = setupOf(config.presets[0], puzzle.symbols);
const link = readLink(new URL(location.href), puzzle, Object.keys(config.listings), usual);
const connection = new Connection(config.socketPath, config.language, changed);
const edited = () => address.followEdit();
const lab = new Lab(puzzle, link.setup, config.listings, connection, { changed, edited });
const address: Address = new Address(lab, link);
const statusLine = new StatusLine(lab, config.advice);

const board = new BoardView(lab);
const flat = new FlatView();
const code = new CodeView();
const stack = new StackView(changed);
const readout = new ReadoutView();
const transport = new TransportView();
const settings = new SettingsView(config.presets);

function drawFrame(time: number): void {
  const { player } = lab;
  const playing = player.tick(time);
  frameIsDue = false;
  if (player.racing && time - drawnAt < RACING_FRAME_MS) {
    changed();
    return;
  }
  drawnAt = time;
  code.draw(player.cursor);
  stack.draw(player.cursor, !player.moving || player.rate <= FASTEST_ANIMATED_RATE);
  settings.draw(lab);
  flat.draw(lab.scene);
  const gliding = board.draw(time);
  readout.draw(lab, statusLine.read(connection.trouble));
  transport.draw(player);
  address.followStep();
  if (playing || gliding) changed();
}

for (const { canvas, view } of board.panes) {
  new BoardPointer(canvas, view, lab);
  attachBoardKeys(canvas, view, lab);
}
attachPageKeys(lab);
attachTransport(lab.player, changed);
attachSettings(
  lab,
  config.presets,
  board.panes.map(({ view }) => view),
);
attachLanguageSwitch(() => address.write());
find(".status .close").addEventListener("click", () => statusLine.close());
find(".status .take-advice").addEventListener("click", () => {
  const { advice } = statusLine.read(null);
  if (advice && lab.edit(() => advice.setup)) lab.player.play();
});
addEventListener("resize", changed);

lab.say(link.fault ?? find(".status").dataset.fault ?? null);
if (link.step > 0) lab.player.seek(link.step);
drawFrame(performance.now());
