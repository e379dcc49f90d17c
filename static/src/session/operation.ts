/** Runs long work in slices, with its progress on show. Starting another cancels it. */

import { RefusalError } from "../base/errors";
import type { Progress } from "../trace/file/format";
import type { Ui } from "./ui";

/** Work goes on for this long before the page gets a turn. */
const SLICE_MS = 40;

export async function perform(
  ui: Ui,
  title: string,
  work: (progress: Progress) => Promise<void>,
): Promise<void> {
  const stop = new AbortController();
  const cancel = () => stop.abort();
  let rested = performance.now();
  ui.state.operation?.cancel();
  ui.showOperation({ title, share: 0, cancel });
  ui.clearMessage();
  try {
    await work(async (share) => {
      if (performance.now() - rested > SLICE_MS && !stop.signal.aborted) {
        ui.showOperation({ title, share, cancel });
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
      stop.signal.throwIfAborted();
    });
  } catch (error) {
    if (error instanceof RefusalError) ui.showError(error.message);
    else if (!stop.signal.aborted) throw error;
  } finally {
    if (ui.state.operation?.cancel === cancel) ui.showOperation(null);
  }
}
