/** The list of students, with removing one and locking the class. */

import { find, make, onEach, setHidden } from "../../base/dom";
import { t } from "../../base/i18n";
import type { ClassHttp } from "./class-http";
import { offline } from "./class-socket";
import type { Teacher } from "./teacher";

export class Roster {
  private readonly dialog = find<HTMLDialogElement>("#roster");
  private readonly lock = find<HTMLInputElement>("#locks");
  private listedFor: object | null = null;

  constructor(
    private readonly teacher: Teacher,
    http: ClassHttp,
  ) {
    // A form that is sent while the server is down would leave the teacher on an error page.
    find("form", this.dialog).addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await teacher.attempt(() => http.send("end"))) location.reload();
    });
    find("a[download]", this.dialog).addEventListener("click", (event) => {
      if (teacher.socket.connection.socket.connected) return;
      event.preventDefault();
      teacher.errors.show(offline());
    });
    onEach('[data-opens="roster"]', "click", () => {
      this.lock.checked = teacher.state.locked;
      this.listedFor = null;
      teacher.viewer.changed();
    });
    this.lock.addEventListener("change", async () => {
      const { checked } = this.lock;
      if (!(await teacher.order("set", { name: "locked", on: Number(checked) })))
        this.lock.checked = !checked;
    });
  }

  /** Lists the students again when their numbers change. */
  update(): void {
    const { stats } = this.teacher;
    if (!this.dialog.open || stats === this.listedFor) return;
    this.listedFor = stats;
    void this.list();
  }

  /** It asks once more, since the student's results go too. */
  private removeButton(id: number, nickname: string): HTMLElement {
    const button = make("button", "");
    const arm = (isArmed: boolean) => {
      button.className = isArmed ? "danger" : "quiet";
      button.textContent = isArmed ? t("Sure?") : t("Remove");
      const name = t("Remove {nickname}", { nickname });
      button.setAttribute("aria-label", isArmed ? `${t("Sure?")} ${name}` : name);
    };
    button.addEventListener("blur", () => arm(false));
    button.addEventListener("click", () => {
      if (button.className === "danger") void this.teacher.order("remove", { student: id });
      else arm(true);
    });
    arm(false);
    return button;
  }

  private async list(): Promise<void> {
    const { teacher, dialog } = this;
    const reply = await teacher.read<{ students: { id: number; nickname: string }[] }>("roster");
    if (!reply) return;
    const list = find("ul", dialog);
    // Rows stay where they are, so that a click never lands on someone else's button.
    const rows = new Map(
      [...list.children].map((row) => [Number(row.getAttribute("data-id")), row]),
    );
    for (const { id, nickname } of reply.students) {
      if (rows.delete(id)) continue;
      const button = this.removeButton(id, nickname);
      const row = make("li", "", make("bdi", "", nickname), button);
      row.dataset.id = String(id);
      list.append(row);
    }
    for (const gone of rows.values()) gone.remove();
    setHidden(find(".nobody", dialog), reply.students.length > 0);
  }
}
