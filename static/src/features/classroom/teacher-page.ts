/** What the teacher's page has, whether it shows a lab or a trace. */

import { findAll, onEach, setText } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import { attachLanguageSwitch } from "../../base/language-switch";
import { Coach } from "../../panels/coach/view";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Config } from "../../session/config";
import type { Viewer } from "../../session/viewer";
import { BOARD_SWITCHES } from "../../setup/view";
import { ClassBar } from "./bar";
import { ClassHttp } from "./class-http";
import { ClassSocket } from "./class-socket";
import type { Stage } from "./conductor";
import { confirm } from "./confirm";
import { HandIns } from "./hand-ins";
import { Invitation, type LanAccess } from "./invitation";
import { Projector } from "./projector";
import { Roster } from "./roster";
import type { State } from "./state";
import { Teacher } from "./teacher";
import { taskCard } from "./teacher-task";

export interface ClassConfig extends Config {
  class: { code: string; state: State; token: string; lan: LanAccess; students: number };
}

export interface ClassConnection {
  socket: ClassSocket;
  http: ClassHttp;
}

export function connectClass(config: ClassConfig, changed: () => void): ClassConnection {
  const { code, token } = config.class;
  const http = new ClassHttp(`${config.site}class/${code}`, token, config.language);
  return { socket: new ClassSocket(config, code, changed), http };
}

export function openClass(
  viewer: Viewer,
  config: ClassConfig,
  frames: FrameLoop,
  { socket, http }: ClassConnection,
  stage: Stage,
): { teacher: Teacher; projector: Projector } {
  const { state, lan, students } = config.class;
  const browser = { confirm, reload: () => location.reload(), writeInDialogs };
  const teacher = new Teacher(viewer, socket, stage, state, config.language, browser);
  const projector = new Projector(teacher);
  const coach = new Coach();
  const bar = new ClassBar(teacher);
  const roster = new Roster(teacher, http);
  const handIns = new HandIns(teacher, PUZZLES, (...board) => void projector.project(...board));
  const isInviting = students === 0 || lan.addresses.length === 0;
  const invitation = new Invitation(viewer, http, teacher.errors, lan, isInviting);
  // A dialog's `close` does not bubble.
  document.addEventListener("close", () => writeInDialogs(""), true);
  resumeSwitches(viewer, state);
  attachShowing(teacher);
  attachLanguageSwitch();

  const card = () =>
    teacher.endedCard() ??
    teacher.pollCard() ??
    teacher.overtakenCard() ??
    taskCard(teacher, config.language, () => void handIns.open());
  frames.add(projector, teacher, roster, handIns, bar, invitation, {
    update: () => card() && invitation.hide(),
    draw: () => coach.draw(card() ?? invitation.card()),
  });
  return { teacher, projector };
}

function writeInDialogs(text: string): void {
  for (const alert of findAll("dialog [data-error]"))
    setText(alert, alert.closest("dialog")?.open ? text : "");
}

/** A puzzle's own switches belong to one board, and could give another away. */
function resumeSwitches(viewer: Viewer, { run, switches }: State): void {
  const on = switches.split(" ").filter(Boolean);
  const isResumed = viewer.recorded
    ? run.recorded
    : !run.recorded && run.puzzle === viewer.display.name;
  viewer.ui.setSwitches(isResumed ? on : BOARD_SWITCHES, on);
}

/** The menu of what the class sees. */
function attachShowing(teacher: Teacher): void {
  // A reload must open on the class's run, not start this puzzle afresh.
  const address = new URL(location.href);
  address.searchParams.delete("show");
  history.replaceState(null, "", address);
  onEach<HTMLSelectElement>("#showing", "change", async (select) => {
    address.searchParams.set("show", select.value);
    // With the server down, leaving would strand the teacher on the browser's error page.
    if (await teacher.attempt(() => teacher.socket.ask("ping"))) location.assign(address);
    else for (const option of select.options) option.selected = option.defaultSelected;
  });
}
