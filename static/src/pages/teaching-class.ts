/** What the teacher's page has, whether it shows a lab or a trace. */

import { ClassBar } from "../classroom/bar";
import type { Stage } from "../classroom/conductor";
import { HandIns } from "../classroom/hand-ins";
import { Invitation, type Reach } from "../classroom/invitation";
import { Line } from "../classroom/line";
import { Post } from "../classroom/post";
import { Roster } from "../classroom/roster";
import { randomId, type Setting, type State, setupIn } from "../classroom/state";
import { Teacher } from "../classroom/teacher";
import { onEach } from "../dom";
import { attachLanguageSwitch } from "../input/language";
import { Lab, requestOf } from "../lab/lab";
import type { Viewer } from "../lab/viewer";
import { PUZZLES } from "../puzzles/catalogue";
import type { Puzzle } from "../puzzles/puzzle";
import type { Setup } from "../state/editor";
import { Coach } from "../teaching/coach";
import type { Config } from "./config";

export interface ClassConfig extends Config {
  class: { code: string; state: State; token: string; reach: Reach; students: number };
}

export function reachClass(config: ClassConfig, changed: () => void): { line: Line; post: Post } {
  const { code, token } = config.class;
  const post = new Post(`${config.site}class/${code}`, token, config.language);
  return { line: new Line(config, code, changed), post };
}

export async function shareSetup(line: Line, puzzle: Puzzle, setup: Setup): Promise<string> {
  const run = randomId();
  await line.ask("show", { run, request: requestOf(puzzle, setup), settings: setup.options });
  return run;
}

/** Returns the teacher, and what draws a frame of the class's parts. */
export function openClass(
  viewer: Viewer,
  config: ClassConfig,
  { line, post }: ReturnType<typeof reachClass>,
  stage: Stage,
): [Teacher, () => void] {
  const teacher = new Teacher(viewer, line, stage, config.class.state, config.language);
  const coach = new Coach();
  const bar = new ClassBar(teacher);
  const roster = new Roster(teacher);
  const { reach, students } = config.class;
  const invitation = new Invitation(
    viewer,
    post,
    reach,
    students === 0 || reach.addresses.length === 0,
  );
  const project = (setting: Setting, caption: string) => {
    const puzzle = PUZZLES.find(({ name }) => name === setting.puzzle) ?? viewer.puzzle;
    const setup = setupIn(setting, puzzle);
    if (viewer instanceof Lab && puzzle === viewer.puzzle) {
      viewer.edit(() => setup);
      viewer.inform(caption);
    } else {
      const fail = ({ message }: Error) => viewer.say(message);
      shareSetup(line, puzzle, setup).then(() => {
        history.replaceState({ caption }, "");
        location.reload();
      }, fail);
    }
  };
  // The caption of a board that needed the other puzzle's page.
  const carried: unknown = history.state?.caption;
  if (typeof carried === "string") queueMicrotask(() => viewer.inform(carried));
  const handIns = new HandIns(teacher, PUZZLES, project);

  // A reload must open on the class's run, not start this puzzle afresh.
  const address = new URL(location.href);
  address.searchParams.delete("show");
  history.replaceState(null, "", address);
  onEach<HTMLSelectElement>("#showing", "change", ({ value }) => {
    address.searchParams.set("show", value);
    location.assign(address);
  });
  attachLanguageSwitch();

  const draw = () => {
    const card =
      teacher.pollCard() ?? teacher.overtakenCard() ?? teacher.taskCard(() => void handIns.open());
    const invite = invitation.card();
    if (card && invite) invitation.hide();
    coach.draw(card ?? invite);
    bar.draw();
    roster.draw();
    handIns.draw();
    void teacher.conductor.sync();
  };
  return [teacher, draw];
}
