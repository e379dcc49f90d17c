/** Wires the code page together. */

import { whyCodeCannotRun } from "../base/browser-support";
import { onEach, readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { Conversation } from "../features/playground/conversation";
import { Dialogs } from "../features/playground/dialogs";
import { FileControls } from "../features/playground/files/controls";
import { LegendView } from "../features/playground/legend-view";
import { Playground } from "../features/playground/playground";
import { ProgramEditor } from "../features/playground/program-editor";
import { PromptView } from "../features/playground/prompt-view";
import { RunOptionsView } from "../features/playground/run-options";
import { RunView } from "../features/playground/run-view";
import { Runner, type Runtime } from "../features/playground/runner";
import { attachSharing } from "../features/sharing/attach";
import { Coach } from "../panels/coach/view";
import { ConsoleView } from "../panels/console/view";
import { ProgramLayout } from "../panels/layout/view";
import { TurtleView } from "../panels/turtle/view";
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
const playground = new Playground(runner, frames.request);
const editor = new ProgramEditor(playground, config.examples, config.nonce);
const dialogs = new Dialogs(playground, siteOf(config), editor, editor.loan);
const conversation = new Conversation(playground);
const coach = new Coach();
frames.add(
  new RunView(playground),
  editor,
  new FileControls(playground, editor),
  dialogs,
  { draw: () => coach.draw(dialogs.card() ?? editor.card() ?? conversation.card()) },
  openWorkbench(playground, null, config, () => null, {
    draw: (_, highlight) => editor.drawCode(highlight),
  }),
  new LegendView(playground),
  conversation,
  new PromptView(playground, conversation),
  new RunOptionsView(playground),
  new ProgramLayout(playground),
  new ConsoleView(playground),
  new TurtleView(playground),
);

onEach("[data-runs]", "click", () => playground.run());
onEach("[data-stops]", "click", () => playground.stop());
attachSharing(playground, config);
attachLanguageSwitch();

editor.openFirst();
const tooOld = whyCodeCannotRun();
if (tooOld) playground.ui.showError(tooOld);
frames.run();
