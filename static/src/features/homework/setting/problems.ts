/** Shows why something that the teacher asked for was refused. */

import { setText } from "../../../base/dom";
import { RefusalError } from "../../../base/errors";

/** Runs `action`, and leaves `alert` with the reason if it is refused, or else empty. */
export async function reporting(alert: Element, action: () => Promise<void>): Promise<void> {
  setText(alert, "");
  try {
    await action();
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
    setText(alert, error.message);
  }
}
