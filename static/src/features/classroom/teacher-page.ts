/** What the teacher's page has, whether it shows a lab or a trace. */

import { onEach } from "../../base/dom";
import { attachLanguageSwitch } from "../../base/language-switch";
import { Coach } from "../../panels/coach/view";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Config } from "../../session/config";
import { Lab, requestOf } from "../../session/lab";
import type { Viewer } from "../../session/viewer";
import type { Setup } from "../../setup/editor";
import { ClassBar } from "./bar";
import { ClassHttp } from "./class-http";
import { ClassSocket } from "./class-socket";
import type { Stage } from "./conductor";
import { HandIns } from "./hand-ins";
import { type HostScope, Invitation } from "./invitation";
import { Roster } from "./roster";
import { randomId, type Setting, type State, setupIn } from "./state";
import { Teacher } from "./teacher";
import { taskCard } from "./teacher-task";

export interface ClassConfig extends Config {
  class: { code: string; state: State; token: string; reach: HostScope; students: number };
}

export function connectClass(
  config: ClassConfig,
  changed: () => void,
): { socket: ClassSocket; http: ClassHttp } {
  const { code, token } = config.class;
  const http = new ClassHttp(`${config.site}class/${code}`, token, config.language);
  return { socket: new ClassSocket(config, code, changed), http };
}

export async function shareSetup(
  socket: ClassSocket,
  puzzle: Puzzle,
  setup: Setup,
): Promise<string> {
  const run = randomId();
  await socket.ask("show", { run, request: requestOf(puzzle, setup), settings: setup.options });
  return run;
}

/** Returns the teacher, and what draws a frame of the class's parts. */
export function openClass(
  viewer: Viewer,
  config: ClassConfig,
  { socket, http }: ReturnType<typeof connectClass>,
  stage: Stage,
): [Teacher, () => void] {
  const teacher = new Teacher(viewer, socket, stage, config.class.state, config.language);
  // Peek belongs to one minefield, and would give another away.
  const { run, switches } = config.class.state;
  const isResumed = viewer.recorded
    ? run.recorded
    : !run.recorded && run.puzzle === viewer.puzzle.name;
  for (const name of switches.split(" ").filter(Boolean))
    if (isResumed || name !== "peek") viewer.setSwitch(name, true);
  const coach = new Coach();
  const bar = new ClassBar(teacher);
  const roster = new Roster(teacher, http);
  const { reach, students } = config.class;
  const invitation = new Invitation(
    viewer,
    http,
    teacher.errors,
    reach,
    students === 0 || reach.addresses.length === 0,
  );
  /** The grid whose mines were put on show, so that they are covered again for the next. */
  let peekedGrid: Setup["grid"] | null = null;
  const present = (caption: string) => {
    if (viewer.puzzle.name === "mines" && !viewer.switches.has("peek")) {
      viewer.setSwitch("peek", true);
      peekedGrid = viewer.setup.grid;
    } else if (peekedGrid) peekedGrid = viewer.setup.grid;
    viewer.inform(caption);
  };
  const project = async (setting: Setting, caption: string) => {
    const puzzle = PUZZLES.find(({ name }) => name === setting.puzzle) ?? viewer.puzzle;
    const setup = setupIn(setting, puzzle);
    if (!(await teacher.mayEndVote())) return;
    if (viewer instanceof Lab && puzzle === viewer.puzzle) {
      viewer.edit(() => setup);
      present(caption);
    } else if (await teacher.attempt(() => shareSetup(socket, puzzle, setup))) {
      history.replaceState({ caption }, "");
      location.reload();
    }
  };
  // The caption of a board that needed the other puzzle's page.
  const carried: unknown = history.state?.caption;
  if (typeof carried === "string") queueMicrotask(() => present(carried));
  const handIns = new HandIns(teacher, PUZZLES, project);

  // A reload must open on the class's run, not start this puzzle afresh.
  const address = new URL(location.href);
  address.searchParams.delete("show");
  history.replaceState(null, "", address);
  onEach<HTMLSelectElement>("#showing", "change", async (select) => {
    address.searchParams.set("show", select.value);
    // With the server down, leaving would strand the teacher on the browser's error page.
    if (await teacher.attempt(() => socket.ask("ping"))) location.assign(address);
    else for (const option of select.options) option.selected = option.defaultSelected;
  });
  attachLanguageSwitch();

  const draw = () => {
    if (peekedGrid && peekedGrid.cells !== viewer.setup.grid.cells) {
      viewer.setSwitch("peek", false);
      peekedGrid = null;
    }
    const card =
      teacher.endedCard() ??
      teacher.pollCard() ??
      teacher.overtakenCard() ??
      taskCard(teacher, config.language, () => void handIns.open());
    const invite = invitation.card();
    if (card && invite) invitation.hide();
    coach.draw(card ?? invite);
    bar.draw();
    roster.draw();
    handIns.draw();
    if (!teacher.state.ended) void teacher.conductor.sync();
  };
  return [teacher, draw];
}
