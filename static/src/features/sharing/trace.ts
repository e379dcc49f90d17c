/** The run as a trace file, or as one HTML file that holds both the trace and the page. */

import { base64Of } from "../../base/base64";
import { RefusalError } from "../../base/errors";
import { grouped, t } from "../../base/i18n";
import { download } from "../../session/download";
import { perform } from "../../session/operation";
import type { Viewer } from "../../session/viewer";
import { EXTENSION } from "../../trace/file/format";
import { writeTrace } from "../../trace/file/write";

/** Where templates/replay.html leaves room for the step to open at, the trace, and the view. */
const SLOT = 'id="stored-trace">';

export const givesAway = (): RefusalError =>
  new RefusalError(t("That file would give away an answer. Close the questions first."));

export function saveTrace(viewer: Viewer): Promise<void> {
  return saveAs(viewer, EXTENSION, async (file) => file);
}

export function saveHtml(viewer: Viewer, shellAddress: string): Promise<void> {
  const { view } = viewer;
  return saveAs(viewer, ".html", async (file, step) => {
    const response = await fetch(shellAddress).catch(() => null);
    if (!response?.ok)
      throw new RefusalError(t("The run cannot be saved until the server answers."));
    const shell = await response.text();
    const slot = shell.lastIndexOf(SLOT) + SLOT.length;
    const stored = [step, await base64Of(file), ...view].join(" ");
    return new Blob([shell.slice(0, slot), stored, shell.slice(slot)], { type: "text/html" });
  });
}

function saveAs(
  viewer: Viewer,
  ending: string,
  wrap: (file: Blob, step: number) => Promise<Blob>,
): Promise<void> {
  return perform(viewer.ui, t("Saving the run"), async (progress) => {
    if (viewer.terms.hidesAhead) throw givesAway();
    const recording = await viewer.record(progress);
    if (!recording) return;
    const { trace, steps, present } = recording;
    const isWhole = trace.log.ending !== null && steps === trace.log.length;
    const file = await wrap(await writeTrace(trace, steps, progress), present);
    await progress(1);
    download(viewer, file, ending);
    if (isWhole) return;
    if (trace.log.isWaiting) {
      viewer.ui.showInfo(
        t("The program is waiting for input, so the run was saved up to this prompt."),
      );
      return;
    }
    viewer.ui.showInfo(
      t(
        "The run has not ended, so it was saved as far as step {steps}. To save it all, press End first.",
        {
          steps: grouped(steps),
        },
      ),
    );
  });
}
