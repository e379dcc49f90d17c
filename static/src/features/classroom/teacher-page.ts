/** What the teacher's page has, whether it shows a lab, the playground or a trace. */

import { findAll, onEach, setText } from "../../base/dom";
import type { FrameLoop } from "../../base/frame-loop";
import { attachLanguageSwitch } from "../../base/language-switch";
import type { Card } from "../../panels/coach/card";
import { Coach } from "../../panels/coach/view";
import { PUZZLES } from "../../puzzles/catalogue";
import type { Config } from "../../session/config";
import type { Viewer } from "../../session/viewer";
import { BOARD_SWITCHES } from "../../setup/view";
import { AskMenu } from "./ask-menu";
import { ClassBar } from "./bar";
import { ClassHttp } from "./class-http";
import { ClassSocket } from "./class-socket";
import type { Stage } from "./conductor";
import { confirm } from "./confirm";
import { HandIns } from "./hand-ins";
import { Invitation, type LanAccess } from "./invitation";
import { Projector } from "./projector";
import { reloadOnClassRun } from "./reload";
import { Roster } from "./roster";
import type { State } from "./state";
import { Teacher } from "./teacher";
import { taskCard } from "./teacher-task";

export interface ClassConfig extends Config {
  class: {
    code: string;
    state: State;
    token: string;
    lan: LanAccess;
    students: number;
    /** Of a program's run: whether it came from the playground, and may go on, and its legend. */
    program: {
      editable: boolean | null;
      unfinished: boolean | null;
      legend: Record<string, string> | null;
    };
  };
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
  ownCard: () => Card | null = () => null,
): { teacher: Teacher; projector: Projector; askMenu: AskMenu } {
  const { state, lan, students } = config.class;
  const browser = { confirm, reload: reloadOnClassRun, writeInDialogs };
  const teacher = new Teacher(viewer, socket, stage, state, config.language, browser);
  const projector = new Projector(teacher);
  const coach = new Coach();
  const bar = new ClassBar(teacher);
  const askMenu = new AskMenu(teacher, stage);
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
    ownCard() ??
    taskCard(teacher, config.language, () => void handIns.open());
  frames.add(projector, teacher, roster, handIns, bar, askMenu, invitation, {
    update: () => card() && invitation.hide(),
    draw: () => coach.draw(card() ?? invitation.card()),
  });
  return { teacher, projector, askMenu };
}

/** The page shows its menus before its script has come. Call this before the first drawing. */
export function announceEarlyChoices(menus: string): void {
  for (const select of findAll<HTMLSelectElement>(menus)) {
    const usual = [...select.options].findIndex((option) => option.defaultSelected);
    if (select.selectedIndex > -1 && select.selectedIndex !== Math.max(0, usual))
      select.dispatchEvent(new Event("change"));
  }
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
  // The playground starts nothing by itself, and may hold a program that has not run yet.
  if (address.searchParams.get("show") !== "code") address.searchParams.delete("show");
  history.replaceState(null, "", address);
  address.hash = "";
  onEach<HTMLSelectElement>("#showing", "change", async (select) => {
    address.searchParams.set("show", select.value);
    // With the server down, leaving would strand the teacher on the browser's error page.
    if (await teacher.attempt(() => teacher.socket.ask("ping"))) location.assign(address);
    else for (const option of select.options) option.selected = option.defaultSelected;
  });
  announceEarlyChoices("#showing");
}
