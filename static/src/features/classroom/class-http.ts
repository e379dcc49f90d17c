/** The teacher's requests that are too large for the socket, or must come over HTTP. */

import type { Reply } from "../../trace/socket";
import { bodyOf } from "./class-socket";

export class ClassHttp {
  constructor(
    private readonly root: string,
    private readonly token: string,
    private readonly language: string,
  ) {}

  address(path: string): string {
    return `${this.root}/${path}${path.includes("?") ? "&" : "?"}lang=${this.language}`;
  }

  async send<Body>(path: string, body?: Blob): Promise<Body> {
    const headers = { "X-Form-Token": this.token };
    const reply: Reply<Body> | null = await fetch(this.address(path), {
      method: "POST",
      headers,
      body,
    })
      .then((response) => response.json())
      .catch(() => null);
    return bodyOf(reply);
  }
}
