/** Shows why an action failed, where the user is looking, and only while that is still true. */

import { t } from "../../base/i18n";
import type { Ui } from "../../session/ui";
import type { ClassError, ClassSocket } from "./class-socket";

export class ErrorNotice {
  private text: string | null = null;
  private isOffline = false;

  /** An open dialog covers the status line, so `writeInDialogs` gets each text too. */
  constructor(
    private readonly ui: Ui,
    socket: ClassSocket,
    private readonly writeInDialogs: (text: string) => void = () => {},
  ) {
    socket.on("connect", () => this.reconnected());
  }

  show({ code, message }: Pick<ClassError, "code" | "message">): void {
    this.isOffline = code === "offline";
    this.text = message;
    this.ui.showError(message);
    this.writeInDialogs(message);
  }

  /** A later action has gone through. Any other message stays. */
  clear(): void {
    if (this.text === null) return;
    this.ui.retract(this.text);
    this.writeInDialogs("");
    [this.text, this.isOffline] = [null, false];
  }

  /** The action is not sent again, since the class may have moved on, so the user must know. */
  private reconnected(): void {
    if (!this.isOffline) return;
    const text = t("The server is back. If your last action had no effect, try it again.");
    if (this.ui.state.errorText === this.text) this.ui.showInfo(text);
    this.writeInDialogs(text);
    [this.text, this.isOffline] = [text, false];
  }
}
