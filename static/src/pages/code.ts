/** Wires the code page together. */

import { Drafts, nameOf } from "../code/drafts";
import { CodeEditor } from "../code/editor";
import { readProgram } from "../code/files";
import { Offers } from "../code/offers";
import { Runner, type Runtime } from "../code/runner";
import { Workshop } from "../code/workshop";
import {
  find,
  onEach,
  onFileChosen,
  readJson,
  setAttribute,
  setHidden,
  setText,
  storage,
} from "../dom";
import { attachDrop } from "../input/drop";
import { attachLanguageSwitch } from "../input/language";
import { code } from "../puzzles/code";
import { type Draft, readCodeLink } from "../state/code-link";
import { Coach } from "../teaching/coach";
import { LegendView } from "../views/legend";
import { OutputView } from "../views/output";
import { t, useCatalogue } from "../words";
import { type Config, siteOf } from "./config";
import { FrameLoop } from "./frames";
import { openWorkbench } from "./workbench";

interface CodeConfig extends Config {
  runtime: Runtime;
  nonce: string;
  examples: Record<string, string>;
  catalogue: Record<string, string>;
}

useCatalogue(readJson("messages"));
const config = readJson<CodeConfig>("config");
const frames = new FrameLoop();
const runner = new Runner(config.runtime, config.catalogue, frames.request);
const workshop = new Workshop(code, runner, frames.request);
const drafts = new Drafts(storage("localStorage"));
const input = find<HTMLTextAreaElement>("#program-input");
const programs = find<HTMLSelectElement>("#programs");

function edited(source: string): void {
  workshop.edit({ source, input: input.value });
  if (!drafts.keep(workshop.draft))
    workshop.inform(t("This browser does not let the site keep your draft."));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

function open(draft: Draft): void {
  editor.setSource(draft.source);
  input.value = draft.input;
  workshop.forget();
  workshop.edit(draft);
  workshop.show("code");
}

function openOwn(source: string, isSame: boolean): void {
  if (!isSame) drafts.turnTo(null);
  open({ source, input: input.value });
  edited(source);
}

function run(): void {
  workshop.run();
  if (workshop.panel === "choices") workshop.show("code");
}

const editor: CodeEditor = new CodeEditor(config.nonce, {
  edited(source, isWhole) {
    if (isWhole && workshop.draft.source.includes("\n")) {
      drafts.turnTo(null);
      workshop.forget();
    }
    edited(source);
  },
  run,
  toggleBreakpoint: (line) => workshop.toggleBreakpoint(line),
});
const drawWorkbench = openWorkbench(workshop, null, config, () => null, {
  draw: (_, light) => editor.draw(workshop, light),
});
const [legend, output, coach] = [new LegendView(workshop), new OutputView(), new Coach()];
const offers = new Offers(workshop, siteOf(config), openOwn);
const openFile = (file: Blob) =>
  readProgram(file).then(
    (source) => openOwn(source, false),
    ({ message }) => workshop.say(message),
  );

onEach("[data-runs]", "click", run);
onEach("[data-stops]", "click", () => workshop.stop());
onEach("[data-picks]", "click", () => find("#program-file").click());
onFileChosen(find("#program-file"), openFile);
attachDrop(openFile);
attachLanguageSwitch();
input.addEventListener("input", () => edited(workshop.draft.source));
programs.addEventListener("focus", listDrafts);
programs.addEventListener("change", () => {
  const draft = drafts.all[Number(programs.value)] ?? null;
  drafts.turnTo(draft);
  open(draft ?? { source: config.examples[programs.value] ?? "", input: "" });
  programs.value = "";
});
addEventListener("hashchange", () => location.reload());

function listDrafts(): void {
  const options = drafts.all.map(
    (draft, index) => new Option(`${index + 1}. ${nameOf(draft)}`, String(index)),
  );
  find(".drafts", programs).replaceChildren(...options);
}

function openFirst(): void {
  const [latest = null] = drafts.all;
  const usual = latest ?? { source: Object.values(config.examples)[0] ?? "", input: "" };
  try {
    const linked = readCodeLink(new URL(location.href));
    drafts.turnTo(linked ? null : latest);
    open(linked ?? usual);
  } catch (refusal) {
    open(usual);
    workshop.say((refusal as Error).message);
  }
}

frames.draw = (time) => {
  const { share, isBusy } = runner;
  const loading = find(".loading");
  setHidden(loading, share === null && !isBusy);
  setText(find("span", loading), share === null ? t("Running") : t("Loading the runtime"));
  if (share === null || share === 1) find("progress", loading).removeAttribute("value");
  else setAttribute(find("progress", loading), "value", String(share));
  setText(find(".solver-name"), workshop.setup.solver === "c" ? "C" : "Python");
  workshop.settle();
  coach.draw(offers.card());
  const again = drawWorkbench(time);
  legend.draw();
  output.draw(workshop.player.cursor);
  return again;
};
listDrafts();
openFirst();
frames.draw(performance.now());
