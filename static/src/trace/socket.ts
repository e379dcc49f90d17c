/** The connection to the server, and the runs that are pulled through it. */

import { io, type Socket } from "socket.io-client";
import type { ServerError } from "../base/errors";
import type { Header, Listing, TraceEvent } from "./events";
import type { Sink, Source } from "./source";

type Fields = Record<string, string>;
export type Reply<Body> = (Body & { error?: undefined }) | { error: ServerError };

interface Batch {
  run: number;
  from: number;
  events: TraceEvent[];
}

const BATCH_EVENTS = 200;
const MAX_PULL_EVENTS = 10_000;
/** A second pull waits at the server, so that it never idles for a round trip. */
const PULLS_IN_FLIGHT = 2;
const RETRY_MS = 2000;

export type ConnectionState = { kind: "offline" } | { kind: "busy"; message: string } | null;

export class Connection {
  connectionState: ConnectionState = null;
  readonly socket: Socket;
  private lastId = 0;

  constructor(
    path: string,
    language: string,
    private readonly changed: () => void,
    namespace = "/",
  ) {
    this.socket = io(namespace, {
      path,
      query: { lang: language },
      // Long polling is for networks that block WebSockets.
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: RETRY_MS,
    });
    this.socket.on("connect", () => this.report(null));
    this.socket.on("disconnect", () => this.lost({ kind: "offline" }));
    this.socket.on("connect_error", ({ message }) =>
      this.lost(this.socket.active ? { kind: "offline" } : { kind: "busy", message }),
    );
  }

  open(request: Fields, sink: Sink): Source {
    return new LiveRun(this, request, sink);
  }

  /** Null if the server refuses, or the connection drops first. */
  async listing(request: Fields): Promise<Listing | null> {
    const asked: Promise<Reply<{ listing: Listing }>> = this.socket.emitWithAck("listing", request);
    const reply = await asked.catch(() => null);
    return reply && !reply.error ? reply.listing : null;
  }

  nextId(): number {
    return ++this.lastId;
  }

  report(connectionState: ConnectionState): void {
    this.connectionState = connectionState;
    this.changed();
  }

  private lost(connectionState: ConnectionState): void {
    this.report(connectionState);
    // Socket.IO tries again by itself, except when the server turned it away.
    if (!this.socket.active) setTimeout(() => this.socket.connect(), RETRY_MS);
  }
}

/** One run. After any break it is started again from the events that it already has. */
class LiveRun implements Source {
  /** Each attempt has its own id, so nothing from an earlier one is taken for it. */
  private id: number | null = null;
  private received = 0;
  private wanted = 0;
  private pulls: number[] = [];
  private over = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly socket: Socket;

  constructor(
    private readonly connection: Connection,
    private readonly request: Fields,
    private readonly sink: Sink,
  ) {
    this.socket = connection.socket;
    this.socket.on("connect", this.start).on("events", this.receive);
    this.start();
  }

  want(steps: number): void {
    this.wanted = steps;
    this.pull();
  }

  close(): void {
    if (this.over) return;
    this.over = true;
    clearTimeout(this.retry);
    this.socket.off("connect", this.start).off("events", this.receive);
    if (this.socket.connected) {
      if (this.id !== null) this.socket.emit("stop", { run: this.id });
      this.connection.report(null);
    }
    this.id = null;
  }

  private readonly start = (): void => {
    clearTimeout(this.retry);
    this.id = null;
    if (!this.socket.connected) return;
    this.id = this.connection.nextId();
    this.pulls = [];
    this.ask<Header>("start", { ...this.request, from: this.received }, (header) =>
      this.sink.begin(header),
    );
    this.pull();
  };

  private readonly receive = ({ run, from, events }: Batch): void => {
    if (run !== this.id || from !== this.received) return;
    this.received += events.length;
    if (this.pulls[0] !== undefined) this.pulls[0] -= events.length;
    if (this.connection.connectionState) this.connection.report(null);
    if (events.at(-1)?.[0] === "end") this.close();
    this.sink.append(events);
  };

  private pull(): void {
    while (this.id !== null && this.socket.connected && this.pulls.length < PULLS_IN_FLIGHT) {
      const missing = this.wanted - this.received - this.pulls.reduce((a, b) => a + b, 0);
      if (missing <= 0) return;
      const count = Math.min(Math.ceil(missing / BATCH_EVENTS) * BATCH_EVENTS, MAX_PULL_EVENTS);
      this.pulls.push(count);
      this.ask("pull", { count }, () => {
        this.pulls.shift();
        this.pull();
      });
    }
  }

  private ask<Body>(name: string, fields: object, then: (reply: Body) => void): void {
    const run = this.id;
    this.socket.emit(name, { ...fields, run }, (reply: Reply<Body>) => {
      if (run !== this.id) return;
      if (!reply.error) return then(reply);
      const { code, message } = reply.error;
      if (code === "unknown-run") return this.start();
      if (code !== "busy") return this.sink.fail(message);
      this.id = null;
      this.connection.report({ kind: "busy", message });
      this.retry = setTimeout(this.start, RETRY_MS);
    });
  }
}
