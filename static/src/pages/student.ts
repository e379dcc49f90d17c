/** Wires a student's page together. */

import { Attendance } from "../classroom/attendance";
import { confirm } from "../classroom/confirm";
import { Follower } from "../classroom/follower";
import { Line } from "../classroom/line";
import { Seat } from "../classroom/seat";
import { Student } from "../classroom/student";
import { find, onEach, readJson, setAttribute, setHidden, setText, storage } from "../dom";
import { attachUndo } from "../input/editing";
import { attachLanguageSwitch } from "../input/language";
import type { Server } from "../lab/lab";
import { PUZZLES } from "../puzzles/catalogue";
import { code } from "../puzzles/code";
import { Connection } from "../sources/socket";
import { Coach } from "../teaching/coach";
import { OutputView } from "../views/output";
import { t, useCatalogue } from "../words";
import type { Config } from "./config";
import { FrameLoop } from "./frames";
import { openWorkbench } from "./workbench";

useCatalogue(readJson("messages"));
const config = readJson<Config & { code: string }>("config");
const frames = new FrameLoop();
const line = new Line(config, config.code, frames.request);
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
const lab = new Follower([...PUZZLES, code], line, {
  server,
  listings: {},
  shelf: null,
  changed: frames.request,
  edited,
});
const student: Student = new Student(lab, line, seat, config.language);
const attendance = new Attendance(line, seat, student);
const drawWorkbench = openWorkbench(
  lab,
  lab,
  config,
  () => line.connection.trouble ?? own?.trouble ?? null,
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
  setHidden(form, state !== null || (refusal === null && !line.connection.trouble));
  setText(find(".join-fault"), refusal?.code === "stranger" ? "" : (refusal?.message ?? ""));
  setText(find(".nickname"), student.nickname);
  setText(find(".presence"), lab.isFollowing ? t("Following the teacher") : t("On your own"));
  lab.keepInStep();
  coach.draw(state && student.card());
  const again = state !== null && drawWorkbench(time);
  output.draw(lab.player.cursor);
  return again;
};
frames.request();
