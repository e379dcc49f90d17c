/** Wires the code page together. */

import { whyCodeCannotRun } from "../base/browser-support";
import {
  find,
  onEach,
  onFileChosen,
  readJson,
  setAttribute,
  setHidden,
  setText,
  storage,
} from "../base/dom";
import { attachDrop } from "../base/drop";
import { FrameLoop } from "../base/frame-loop";
import { t, useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { Dialogs } from "../features/playground/dialogs";
import { code } from "../features/playground/display";
import { Drafts, nameOf } from "../features/playground/drafts";
import { CodeEditor } from "../features/playground/editor";
import { readProgram } from "../features/playground/files";
import { GridLoan } from "../features/playground/given-grid";
import { LegendView } from "../features/playground/legend-view";
import { type Draft, readCodeLink } from "../features/playground/link";
import { Playground } from "../features/playground/playground";
import { Runner, type Runtime } from "../features/playground/runner";
import type { Card } from "../panels/coach/card";
import { Coach } from "../panels/coach/view";
import { OutputView } from "../panels/output/view";
import { openWorkbench } from "../panels/workbench";
import { type Config, siteOf } from "../session/config";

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
const playground = new Playground(code, runner, frames.request);
const drafts = new Drafts(storage("localStorage"), storage("sessionStorage"));
const loan = new GridLoan();
const input = find<HTMLTextAreaElement>("#program-input");
const programs = find<HTMLSelectElement>("#programs");

/** As the menu shows them. Another tab may have changed the stored ones since. */
let listed: Draft[] = [];

const warnUnkept = () =>
  playground.inform(t("This browser does not let the site keep your draft."));

/** A reload would otherwise open the link's program again. */
function dropLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

function edited(source: string): void {
  if (loan.isTakenOver(playground.draft.source, source)) drafts.turnTo(null);
  playground.edit({ source, input: input.value });
  if (!drafts.keep({ source: loan.returned(source), input: input.value })) warnUnkept();
  dropLink();
}

function open(draft: Draft): void {
  editor.setSource(draft.source);
  input.value = draft.input;
  playground.forget();
  playground.edit(draft);
  playground.show("code");
  loan.forget();
}

function openOwn(source: string): void {
  drafts.turnTo(null);
  open({ source, input: input.value });
  edited(source);
}

function revise(source: string): void {
  editor.revise(source);
  playground.forget();
  playground.show("code");
  edited(source);
}

function removalCard(): Card | null {
  const undo = () => {
    if (!drafts.undoRemoval()) warnUnkept();
    frames.request();
  };
  const close = () => {
    drafts.removed = null;
    frames.request();
  };
  return (
    drafts.removed && {
      title: t("Your drafts"),
      text: t("The list was full, so the oldest draft was removed: {name}", {
        name: nameOf(drafts.removed),
      }),
      actions: [
        { label: t("Undo"), press: undo },
        { label: t("Close"), look: "quiet", press: close },
      ],
    }
  );
}

function run(): void {
  playground.run();
  if (playground.panel === "choices") playground.show("code");
}

const editor: CodeEditor = new CodeEditor(config.nonce, {
  edited(source, isWhole) {
    if (isWhole && playground.draft.source.includes("\n")) {
      drafts.turnTo(null);
      playground.forget();
    }
    edited(source);
  },
  run,
  toggleBreakpoint: (line) => playground.toggleBreakpoint(line),
});
const drawWorkbench = openWorkbench(playground, null, config, () => null, {
  draw: (_, highlight) => editor.draw(playground, highlight),
});
const [legend, output, coach] = [new LegendView(playground), new OutputView(), new Coach()];
const dialogs = new Dialogs(playground, siteOf(config), { open: openOwn, revise }, loan);
const openFile = (file: Blob) =>
  readProgram(file).then(openOwn, ({ message }) => playground.say(message));

onEach("[data-runs]", "click", run);
onEach("[data-stops]", "click", () => playground.stop());
onEach("[data-picks]", "click", () => find("#program-file").click());
onFileChosen(find("#program-file"), openFile);
attachDrop(openFile);
attachLanguageSwitch();
input.addEventListener("input", () => edited(playground.draft.source));
programs.addEventListener("focus", listDrafts);
programs.addEventListener("change", () => {
  const example = { source: config.examples[programs.value] ?? "", input: "" };
  const draft = listed[Number(programs.value)] ?? example;
  drafts.choose(draft);
  open(draft);
  dropLink();
  programs.value = "";
});
addEventListener("hashchange", () => location.reload());

function listDrafts(): void {
  listed = drafts.all;
  const options = listed.map(
    (draft, index) => new Option(`${index + 1}. ${nameOf(draft)}`, String(index)),
  );
  find(".drafts", programs).replaceChildren(...options);
}

function openFirst(): void {
  const latest = drafts.lastOpen;
  const usual = latest ?? { source: Object.values(config.examples)[0] ?? "", input: "" };
  try {
    const linked = readCodeLink(new URL(location.href));
    open(linked ?? usual);
    if (latest && !linked) drafts.choose(latest);
  } catch (refusal) {
    open(usual);
    playground.say((refusal as Error).message);
  }
}

frames.draw = (time) => {
  const { share, isBusy } = runner;
  const loading = find(".loading");
  setHidden(loading, share === null && !isBusy);
  setText(find("span", loading), share === null ? t("Running") : t("Loading the runtime"));
  if (share === null || share === 1) find("progress", loading).removeAttribute("value");
  else setAttribute(find("progress", loading), "value", String(share));
  setText(find(".solver-name"), playground.setup.solver === "c" ? "C" : "Python");
  playground.settle();
  coach.draw(dialogs.card() ?? removalCard());
  const again = drawWorkbench(time);
  legend.draw();
  output.draw(playground.player.cursor, playground.player.racing);
  return again;
};
listDrafts();
openFirst();
const tooOld = whyCodeCannotRun();
if (tooOld) playground.say(tooOld);
frames.draw(performance.now());
