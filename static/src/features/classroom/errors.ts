/** Shows why an action failed, where the user is looking, and only while that is still true. */

import { findAll, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import type { ClassError, ClassSocket } from "./class-socket";

const DIALOG_ALERTS = "dialog [data-error]";

export class ErrorNotice {
  private text: string | null = null;
  private isOffline = false;

  constructor(
    private readonly viewer: Viewer,
    socket: ClassSocket,
  ) {
    socket.on("connect", () => this.reconnected());
    // A dialog's `close` does not bubble.
    document.addEventListener("close", () => this.writeInDialogs(""), true);
  }

  show({ code, message }: Pick<ClassError, "code" | "message">): void {
    this.isOffline = code === "offline";
    this.text = message;
    this.viewer.say(message);
    this.writeInDialogs(message);
  }

  /** A later action has gone through. Any other news stays. */
  clear(): void {
    if (this.text === null) return;
    if ([this.viewer.notice, this.viewer.news?.text].includes(this.text)) this.viewer.say(null);
    this.writeInDialogs("");
    [this.text, this.isOffline] = [null, false];
  }

  /** The action is not sent again, since the class may have moved on, so the user must know. */
  private reconnected(): void {
    if (!this.isOffline) return;
    const text = t("The server is back. If your last action had no effect, try it again.");
    if (this.viewer.notice === this.text) this.viewer.inform(text);
    this.writeInDialogs(text);
    [this.text, this.isOffline] = [text, false];
  }

  /** An open dialog covers the status line. */
  private writeInDialogs(text: string): void {
    for (const alert of findAll(DIALOG_ALERTS))
      setText(alert, alert.closest("dialog")?.open ? text : "");
  }
}
