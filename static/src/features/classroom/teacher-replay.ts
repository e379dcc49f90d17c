/** The teacher's page when it shows a trace, which the class gets a copy of. */

import type { FrameLoop } from "../../base/frame-loop";
import type { Replay } from "../../session/replay";
import { openReplay } from "../replay/replay-page";
import { type ClassConfig, connectClass, openClass } from "./teacher-page";

export function openTeacherReplay(config: ClassConfig, frames: FrameLoop): Replay {
  const { run, step } = config.class.state;
  const connection = connectClass(config, frames.request);
  const { socket, http } = connection;
  const replay = openReplay(config, frames, () => socket.connection.connectionState);
  /** The trace that the class already has. */
  let resumed: Blob | null = null;
  const { teacher } = openClass(replay, config, frames, connection, {
    key: () => replay.file,
    async share(): Promise<string> {
      const isKnown = replay.file === resumed;
      resumed = null;
      if (isKnown) return run.id;
      await teacher.beforeAnotherRun();
      return (await http.send<{ run: string }>("trace", replay.file ?? undefined)).run;
    },
  });
  if (run.recorded) {
    // The teacher may have changed a program's legend since the upload.
    const settings = config.class.program.legend;
    void fetch(http.address("trace")).then(async (response) => {
      resumed = await response.blob();
      void replay.open(resumed, settings);
      replay.player.seek(step);
    });
  }
  return replay;
}
