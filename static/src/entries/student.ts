/** Wires a student's page together. */

import { readJson, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { Attendance } from "../features/classroom/attendance";
import { ClassSocket } from "../features/classroom/class-socket";
import { Follower } from "../features/classroom/follower";
import { OwnRuns } from "../features/classroom/own-runs";
import { Seat } from "../features/classroom/seat";
import { SeatView } from "../features/classroom/seat-view";
import { Student } from "../features/classroom/student";
import { programDisplay } from "../features/playground/display";
import { attachSharing } from "../features/sharing/attach";
import { Coach } from "../panels/coach/view";
import { ConsoleView } from "../panels/console/view";
import { attachUndo } from "../panels/editing/input";
import { drawUndo } from "../panels/editing/view";
import { ProgramLayout } from "../panels/layout/view";
import { TurtleView } from "../panels/turtle/view";
import { openWorkbench } from "../panels/workbench";
import { PUZZLES } from "../puzzles/catalogue";
import type { Config } from "../session/config";

useCatalogue(readJson("messages"));
const config = readJson<Config & { code: string }>("config");
const frames = new FrameLoop();
const socket = new ClassSocket(config, config.code, frames.request);
const seat = new Seat(storage("localStorage"), config.code);
const server = new OwnRuns(config, frames.request);
const lab = new Follower([...PUZZLES, programDisplay], socket, {
  server,
  listings: {},
  bookmarkStorage: null,
  changed: frames.request,
  edited: () => student.followEdit(),
});
const student: Student = new Student(lab, socket, seat, config.language);
const attendance = new Attendance(socket, seat, student);
const connectionState = () => socket.connection.connectionState ?? server.connectionState;
const workbench = openWorkbench(lab, lab, config, connectionState);
const coach = new Coach();
frames.add(
  new SeatView(lab, socket, attendance, student, seat),
  student,
  { draw: () => drawUndo(lab) },
  { draw: () => coach.draw(attendance.state && student.card()) },
  { update: workbench.update, draw: (time) => attendance.state && workbench.draw?.(time) },
  new ProgramLayout(lab),
  new ConsoleView(lab),
  new TurtleView(lab),
);

attachUndo(lab);
attachSharing(lab, config);
attachLanguageSwitch();
addEventListener("pagehide", () => student.keepMoment());
frames.request();
