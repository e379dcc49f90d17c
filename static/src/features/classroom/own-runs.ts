/** The server for a student's own runs. It connects at first use, since followers need none. */

import type { Config } from "../../session/config";
import type { Server } from "../../session/lab";
import { Connection, type ConnectionState } from "../../trace/socket";

export class OwnRuns implements Server {
  private connection: Connection | null = null;

  constructor(
    private readonly config: Config,
    private readonly changed: () => void,
  ) {}

  get connectionState(): ConnectionState {
    return this.connection?.connectionState ?? null;
  }

  readonly open: Server["open"] = (request, sink) => this.connected().open(request, sink);
  readonly listing: Server["listing"] = (request) => this.connected().listing(request);

  private connected(): Connection {
    const { site, language } = this.config;
    this.connection ??= new Connection(`${site}socket.io`, language, this.changed);
    return this.connection;
  }
}
