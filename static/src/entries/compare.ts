/** Wires the compare page together. */

import { find, findAll, hook, onEach, setAttribute, setText } from "../base/dom";
import { guardDoubleClicks } from "../base/double-clicks";
import { t } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { attachMenus } from "../base/menus";
import { type ComparePair, compareLink, readComparePair } from "../features/compare/compare-pair";
import { Comparison } from "../features/compare/comparison";
import { SideView } from "../features/compare/side-view";
import { SpokenBoard } from "../panels/board/spoken";
import { belongsToTarget, playerKeys, releaseFocusAfterPointing } from "../panels/keys";
import { readPage } from "../panels/lab-page";
import { StackView } from "../panels/stack/view";
import { attachTransport } from "../panels/transport/input";
import { TransportView } from "../panels/transport/view";
import { Address } from "../session/address";
import { highlightOf } from "../session/highlight";
import { connectionText } from "../session/status";
import { findBug, withBug, withSolver } from "../setup/bugs";
import { type Setup, withOptions } from "../setup/editor";
import { gridText } from "../setup/grid";
import { writeLink } from "../setup/link";
import { setupOf } from "../setup/presets";

const { config, puzzle, linkDefaults, frames, connection } = readPage();
const link = readComparePair(new URL(location.href), puzzle, linkDefaults);
let { pair, error: notice } = link;
const say = (text: string | null) => {
  notice = text;
  frames.request();
};
const comparison = new Comparison(puzzle, connection, { changed: frames.request, failed: say });
const { player } = comparison;
const address = new Address(
  {
    player,
    view: () => [],
    addressAt: (step) => compareLink(new URL(location.href), pair, step, puzzle.symbols),
  },
  link.step,
  link.error !== null,
);
const transport = new TransportView();
const slider = find<HTMLInputElement>("input", hook("timeline"));
const views = findAll(".rival").map((element, index) => {
  for (const select of findAll<HTMLSelectElement>("select", element)) {
    select.addEventListener("change", () => {
      const edit = (setup: Setup, place: number) =>
        place === index ? chosen(setup, select) : setup;
      change([edit(pair[0], 0), edit(pair[1], 1)]);
    });
  }
  return {
    rival: new SideView(element, frames.request),
    stack: new StackView(find(".stack", element), frames.request),
    spoken: new SpokenBoard(element),
  };
});

function chosen(setup: Setup, { dataset: { option }, value }: HTMLSelectElement): Setup {
  if (!option) return withSolver(setup, value, config.bugs);
  if (option !== "bug" || !value) return withOptions(setup, { [option]: value });
  const bug = findBug(value, config.bugs);
  const solver = bug.solvers.includes(setup.solver) ? setup.solver : bug.solvers[0];
  return withBug({ ...setup, solver }, bug);
}

function change(next: ComparePair): void {
  pair = next;
  comparison.load(pair);
  say(null);
  address.followEdit();
}

function verdict(): string {
  const { difference } = comparison;
  const { step, log } = player.cursor;
  if (difference === step) return t("This is the first difference.");
  if (difference !== null && difference < step) return t("The runs have parted.");
  return log.ending && difference === null && step === log.length
    ? t("The two runs are the same to the end.")
    : t("The same so far.");
}

onEach<HTMLSelectElement>("#preset", "change", ({ value }) => {
  const preset = config.presets.find(({ name }) => name === value);
  if (!preset) return;
  const { grid } = setupOf(preset, puzzle.symbols);
  const moved = (setup: Setup) => withOptions({ ...setup, grid }, { click: "", moves: "" });
  change([moved(pair[0]), moved(pair[1])]);
});
onEach("[data-finds-difference]", "click", () => comparison.goToDifference(() => player.end()));
slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isFree = key.trim().length !== 1 && !event.altKey && !belongsToTarget(event.target, key);
  const action = isFree && playerKeys(player)[key];
  if (!action) return;
  event.preventDefault();
  action();
});
releaseFocusAfterPointing();
attachTransport(player);
attachMenus();
guardDoubleClicks();
attachLanguageSwitch(() => address.write());

frames.draw = (time) => {
  let again = player.tick(time);
  comparison.follow();
  for (const [index, side] of comparison.sides.entries()) {
    const view = views[index];
    again = (view?.rival.draw(side, time, player.moving) ?? false) || again;
    view?.stack.draw(side.cursor, highlightOf(side.cursor, null), !player.moving);
    view?.spoken.draw({ puzzle, scene: side.scene, focus: null, notes: [] });
  }
  transport.draw(player);
  address.follow();
  slider.max = String(player.cursor.log.length);
  slider.valueAsNumber = player.cursor.step;
  const error =
    notice ?? (connection.connectionState && connectionText(connection.connectionState));
  setText(hook("status"), error ?? verdict());
  const isThere = comparison.difference === player.cursor.step;
  setAttribute(find(".verdict"), "data-tone", error ? "error" : isThere ? "advice" : "plain");
  const text = gridText(pair[0].grid);
  find<HTMLSelectElement>("#preset").value =
    config.presets.find(({ grid }) => grid === text)?.name ?? "";
  return again;
};
onEach<HTMLAnchorElement>(".edits", "click", (anchor) => {
  anchor.href = writeLink(new URL(anchor.href), pair[0], 0, puzzle.symbols);
});
comparison.load(pair);
player.seek(link.step);
frames.draw(performance.now());
