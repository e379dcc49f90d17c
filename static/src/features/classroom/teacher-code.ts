/** The teacher's page when it shows the playground. The class gets each of its runs. */

import { storage } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import { t } from "../../base/i18n";
import type { Draft } from "../../trace/draft";
import { readTrace } from "../../trace/file/read";
import type { Playground } from "../playground/playground";
import { type CodeConfig, openPlayground } from "../playground/playground-page";
import { dropLink } from "../playground/program-editor";
import { RunTools } from "../practice/run-tools";
import { ProgramStage } from "./program-stage";
import { takeRunRequest } from "./run-request";
import { announceEarlyChoices, type ClassConfig, connectClass, openClass } from "./teacher-page";

export function openTeacherCode(config: CodeConfig & ClassConfig, frames: FrameLoop): Playground {
  const { code, state, program } = config.class;
  const connection = connectClass(config, frames.request);
  const { socket, http } = connection;
  const page = openPlayground(config, frames, () => socket.connection.connectionState);
  const { playground, editor } = page;
  const stage = new ProgramStage(playground, http, () => teacher.beforeAnotherRun());
  const { teacher, askMenu } = openClass(playground, config, frames, connection, stage, page.card);
  // Worksheet and Compare are in the class's menu, and Ask takes the place of Predict.
  new RunTools(playground, { run: () => stage.prepareToAsk() });
  // An edit would clear the run that a question is about.
  frames.add({ draw: () => editor.setReadOnly(playground.terms.locked) });
  // Once the class has a link's program, a reload must find the class's run.
  frames.add({ update: () => teacher.conductor.runId && dropLink() });

  // A program that was edited after the class's run must not give way to that run at a reload.
  const [kept, key] = [storage("sessionStorage"), `class-edited.${code}`];
  let resumed: Draft["files"] | null = null;
  addEventListener("pagehide", () => {
    const isEdited = stage.key() === null && playground.draft.files !== resumed;
    kept?.setItem(key, isEdited ? teacher.state.run.id : "");
  });

  async function resume(): Promise<void> {
    const { draft } = playground;
    const file = await (await fetch(http.address("trace"))).blob();
    const trace = await readTrace(file, async () => {});
    if (!trace.head.program || playground.draft !== draft) return;
    trace.head.settings = program.legend ?? trace.head.settings;
    editor.show(trace.head.program);
    resumed = playground.draft.files;
    if (program.unfinished) {
      // Only the worker can go on from a prompt. The seed and the typed lines give the same run.
      playground.setup = { ...playground.setup, options: trace.head.settings };
      playground.rerun(0);
      stage.resume(state.run.id);
    } else {
      playground.showRecorded(trace);
      stage.adopt();
      teacher.conductor.adopt(state.run.id);
    }
    playground.player.seek(state.step);
  }

  const first = playground.draft;
  if (!state.poll) announceEarlyChoices("#programs");
  const isChosen = location.hash !== "" || playground.draft !== first;
  if (program.editable && !isChosen && kept?.getItem(key) !== state.run.id) {
    resumed = first.files;
    resume().catch(() =>
      playground.ui.showError(t("The class's program could not be loaded. Reload the page.")),
    );
  }
  if (takeRunRequest(code) && location.hash) askMenu.prepare();
  return playground;
}
