/** Wires the teacher's page together, when it shows a trace. */

import { readJson } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { type ClassConfig, connectClass, openClass } from "../features/classroom/teacher-page";
import { openReplay } from "../features/replay/replay-page";
import { OWN_PUZZLE } from "../trace/file/format";

useCatalogue(readJson("messages"));
const config = readJson<ClassConfig>("config");
const { run, step } = config.class.state;
const frames = new FrameLoop();
const ways = connectClass(config, frames.request);
const [replay, drawReplay] = openReplay(
  config,
  frames,
  () => ways.socket.connection.connectionState,
);
/** The trace that the class already has. */
let resumed: Blob | null = null;
const [teacher, drawClass] = openClass(replay, config, ways, {
  key: () => replay.file,
  async share(): Promise<string> {
    const isKnown = replay.file === resumed;
    resumed = null;
    if (isKnown) return run.id;
    await teacher.beforeAnotherRun();
    return (await ways.http.send<{ run: string }>("trace", replay.file ?? undefined)).run;
  },
});

frames.draw = (time) => {
  const again = drawReplay(time);
  drawClass();
  return again;
};
frames.draw(performance.now());
if (run.recorded) {
  void fetch(ways.http.address("trace")).then(async (response) => {
    resumed = await response.blob();
    void replay.open(resumed, run.puzzle === OWN_PUZZLE ? run.settings : null);
    replay.player.seek(step);
  });
}
