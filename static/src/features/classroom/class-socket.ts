/** The line to a class. It comes back by itself, and then tells its owner to say hello again. */

import { t } from "../../base/i18n";
import { Connection, type Reply } from "../../trace/socket";

const PATIENCE_MS = 30_000;
const WAKING_PATIENCE_MS = 3000;

/** Its code is the server's, or `offline`. */
export class ClassError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same message may do better later. */
  get passes(): boolean {
    return ["offline", "too-fast", "busy", "no-storage"].includes(this.code);
  }
}

export const offline = (): ClassError =>
  new ClassError(
    "offline",
    t("The server did not answer. Check that it is running, and try again."),
  );

export function bodyOf<Body>(reply: Reply<Body> | null): Body {
  if (!reply) throw offline();
  if (reply.error) throw new ClassError(reply.error.code, reply.error.message);
  return reply;
}

export class ClassSocket {
  readonly connection: Connection;

  constructor(
    { site, language }: { site: string | null; language: string },
    private readonly code: string,
    changed: () => void,
  ) {
    this.connection = new Connection(`${site}socket.io`, language, changed, "/class");
    // A phone that wakes may hold a socket that died while it slept.
    const check = () => document.visibilityState === "visible" && void this.probe();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  on<Message>(name: string, take: (message: Message) => void): void {
    this.connection.socket.on(name, take);
  }

  /** It waits only a moment for a connection: what matters is sent anew on coming back. */
  async ask<Body = object>(
    name: string,
    fields: object = {},
    patience = PATIENCE_MS,
  ): Promise<Body> {
    const { socket } = this.connection;
    if (!socket.connected) await this.connected();
    const asked: Promise<Reply<Body> | null> = socket.connected
      ? socket.timeout(patience).emitWithAck(name, { ...fields, code: this.code })
      : Promise.resolve(null);
    return bodyOf(await asked.catch(() => null));
  }

  private connected(): Promise<void> {
    const { socket } = this.connection;
    return new Promise((resolve) => {
      const done = () => {
        socket.off("connect", done);
        resolve();
      };
      socket.on("connect", done);
      setTimeout(done, WAKING_PATIENCE_MS);
    });
  }

  private async probe(): Promise<void> {
    const { socket } = this.connection;
    await this.ask("ping", {}, WAKING_PATIENCE_MS).catch(({ code }: ClassError) => {
      if (code === "offline") socket.disconnect().connect();
    });
  }
}
