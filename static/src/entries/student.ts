/** Wires a student's page together. */

import { find, onEach, readJson, setAttribute, setHidden, setText, storage } from "../base/dom";
import { FrameLoop } from "../base/frame-loop";
import { t, useCatalogue } from "../base/i18n";
import { attachLanguageSwitch } from "../base/language-switch";
import { Attendance } from "../features/classroom/attendance";
import { ClassSocket } from "../features/classroom/class-socket";
import { confirm } from "../features/classroom/confirm";
import { Follower } from "../features/classroom/follower";
import { Seat } from "../features/classroom/seat";
import { Student } from "../features/classroom/student";
import { code } from "../features/playground/display";
import { Coach } from "../panels/coach/view";
import { attachUndo } from "../panels/editing/input";
import { OutputView } from "../panels/output/view";
import { openWorkbench } from "../panels/workbench";
import { PUZZLES } from "../puzzles/catalogue";
import type { Config } from "../session/config";
import type { Server } from "../session/lab";
import { Connection } from "../trace/socket";

useCatalogue(readJson("messages"));
const config = readJson<Config & { code: string }>("config");
const frames = new FrameLoop();
const socket = new ClassSocket(config, config.code, frames.request);
const seat = new Seat(storage("localStorage"), config.code);

// Only a student who is set free runs anything of their own.
let own: Connection | null = null;
const ownConnection = () => {
  own ??= new Connection(`${config.site}socket.io`, config.language, frames.request);
  return own;
};
const server: Server = {
  open: (request, sink) => ownConnection().open(request, sink),
  listing: (request) => ownConnection().listing(request),
};
const edited = () => student.followEdit();
const lab = new Follower([...PUZZLES, code], socket, {
  server,
  listings: {},
  bookmarkStorage: null,
  changed: frames.request,
  edited,
});
const student: Student = new Student(lab, socket, seat, config.language);
const attendance = new Attendance(socket, seat, student);
const drawWorkbench = openWorkbench(
  lab,
  lab,
  config,
  () => socket.connection.connectionState ?? own?.connectionState ?? null,
);
const coach = new Coach();
const output = new OutputView();
const form = find<HTMLFormElement>(".joining");
attachUndo(lab);
attachLanguageSwitch();
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attendance.join(find<HTMLInputElement>("input", form).value || " ");
});
onEach("[data-leaves]", "click", async () => {
  const agrees = await confirm(
    t("Join as someone else?"),
    t(
      "This browser can then no longer be {nickname}. The teacher keeps the answers given so far.",
      {
        nickname: student.nickname,
      },
    ),
    t("Join as someone else"),
  );
  if (!agrees) return;
  seat.forget();
  location.reload();
});

frames.draw = (time) => {
  const { state, refusal } = attendance;
  setAttribute(document.body, "data-joined", state !== null);
  setHidden(form, state !== null || (refusal === null && !socket.connection.connectionState));
  setText(find(".join-error"), refusal?.code === "stranger" ? "" : (refusal?.message ?? ""));
  setText(find(".nickname"), student.nickname);
  setText(find(".presence"), lab.isFollowing ? t("Following the teacher") : t("On your own"));
  lab.keepInStep();
  coach.draw(state && student.card());
  const again = state !== null && drawWorkbench(time);
  output.draw(lab.player.cursor);
  return again;
};
frames.request();
