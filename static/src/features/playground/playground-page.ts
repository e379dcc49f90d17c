/** What every page with the playground starts from. */

import { whyCodeCannotRun } from "../../base/browser-support";
import { onEach } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import type { Card } from "../../panels/coach/card";
import { ConsoleView } from "../../panels/console/view";
import { ProgramLayout } from "../../panels/layout/view";
import { TurtleView } from "../../panels/turtle/view";
import { openWorkbench } from "../../panels/workbench";
import { type Config, siteOf } from "../../session/config";
import type { ConnectionState } from "../../trace/socket";
import { Conversation } from "./conversation";
import { Dialogs } from "./dialogs";
import { FileControls } from "./files/controls";
import { LegendView } from "./legend-view";
import { Playground } from "./playground";
import { ProgramEditor } from "./program-editor";
import { PromptView } from "./prompt-view";
import { RunOptionsView } from "./run-options";
import { RunView } from "./run-view";
import { Runner, type Runtime } from "./runner";

/** webapp/playground/pages.py writes it. */
export interface CodeConfig extends Config {
  runtime: Runtime;
  nonce: string;
  examples: Record<string, string>;
  catalogue: Record<string, string>;
}

export interface PlaygroundPage {
  playground: Playground;
  editor: ProgramEditor;
  /** What the playground has to say. The page has one coach, and decides what goes first. */
  card(): Card | null;
}

export function openPlayground(
  config: CodeConfig,
  frames: FrameLoop,
  connectionState: () => ConnectionState = () => null,
): PlaygroundPage {
  const runner = new Runner(config.runtime, config.catalogue, frames.request);
  const playground = new Playground(runner, frames.request);
  const editor = new ProgramEditor(playground, config.examples, config.nonce);
  const dialogs = new Dialogs(playground, siteOf(config), editor, editor.loan);
  const conversation = new Conversation(playground);
  frames.add(
    new RunView(playground),
    editor,
    new FileControls(playground, editor),
    dialogs,
    openWorkbench(playground, null, config, connectionState, {
      draw: (_, highlight) => editor.drawCode(highlight),
    }),
    new LegendView(playground),
    conversation,
    new RunOptionsView(playground),
    new ProgramLayout(playground),
    // After the layout, which shows the console: a hidden field cannot take the focus.
    new PromptView(playground, conversation),
    new ConsoleView(playground),
    new TurtleView(playground),
  );
  onEach("[data-runs]", "click", () => playground.run());
  onEach("[data-stops]", "click", () => playground.stop());
  editor.openFirst();
  const tooOld = whyCodeCannotRun();
  if (tooOld) playground.ui.showError(tooOld);
  return { playground, editor, card: () => dialogs.card() ?? editor.card() ?? conversation.card() };
}
