/** The student's join form, and the bar that says who they are and whom they follow. */

import { find, onEach, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import type { Attendance } from "./attendance";
import type { ClassSocket } from "./class-socket";
import { confirm } from "./confirm";
import type { Seat } from "./seat";
import type { Student } from "./student";

export class SeatView {
  private readonly form = find<HTMLFormElement>(".joining");

  constructor(
    private readonly viewer: Viewer,
    private readonly socket: ClassSocket,
    private readonly attendance: Attendance,
    private readonly student: Student,
    private readonly seat: Seat,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      attendance.join(find<HTMLInputElement>("input", this.form).value || " ");
    });
    onEach("[data-leaves]", "click", () => void this.leave());
  }

  draw(): void {
    const { state, refusal } = this.attendance;
    const { following } = this.viewer.terms;
    const isWaiting = refusal === null && !this.socket.connection.connectionState;
    setAttribute(document.body, "data-joined", state !== null);
    setHidden(this.form, state !== null || isWaiting);
    setText(find(".join-error"), refusal?.code === "stranger" ? "" : (refusal?.message ?? ""));
    setText(find(".nickname"), this.student.nickname);
    setText(find(".presence"), following ? t("Following the teacher") : t("On your own"));
  }

  private async leave(): Promise<void> {
    const { nickname } = this.student;
    const agrees = await confirm(
      t("Join as someone else?"),
      t(
        "This browser can then no longer be {nickname}. The teacher keeps the answers given so far.",
        { nickname },
      ),
      t("Join as someone else"),
    );
    if (!agrees) return;
    this.seat.forget();
    location.reload();
  }
}
