/** Opens the trace that a saved HTML file holds. features/sharing/trace.ts writes it. */

import { bytesOf } from "../../base/base64";
import type { Replay } from "../../session/replay";

export async function openStored(replay: Replay, text: string): Promise<void> {
  const [step, base64 = "", ...view] = text.split(" ");
  const opening = replay.open(new Blob([bytesOf(base64)]));
  replay.player.seek(Number(step) || 0);
  await opening;
  replay.setView(view);
}
