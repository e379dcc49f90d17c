/** Asks the server for a question, a check or a bug's story. */

import { RefusalError, type ServerError } from "./errors";
import { t } from "./i18n";
import { pageAt, type Site } from "./site";

const BUSY_RETRY_MS = 1000;

/** A busy server is asked again, for as long as the reply is wanted. */
export async function askServer<Reply>(
  site: Site,
  path: string,
  fields: object,
  isWanted: () => boolean = () => true,
): Promise<Reply> {
  const reply: Reply & { error?: ServerError } = await fetch(pageAt(site, path), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  })
    .then((response) => response.json())
    .catch(() => {
      throw new RefusalError(
        t("The server did not answer. Check that it is running, and try again."),
      );
    });
  if (reply.error?.code === "busy") {
    await new Promise((resolve) => setTimeout(resolve, BUSY_RETRY_MS));
    if (isWanted()) return askServer(site, path, fields, isWanted);
  }
  if (reply.error) throw new RefusalError(reply.error.message);
  return reply;
}

/** `askServer`, for one of the site's paths. */
export const serverRoute =
  <Reply>(site: Site, path: string) =>
  (fields: object, isWanted: () => boolean): Promise<Reply> =>
    askServer(site, path, fields, isWanted);

/** One request at a time: an answer that a later request has overtaken is dropped. */
export class LatestRequest<Reply, Fields = object> {
  reply: Reply | null = null;
  error: string | null = null;
  isWaiting = false;
  private sent = 0;

  constructor(
    private readonly ask: (fields: Fields, isWanted: () => boolean) => Promise<Reply>,
    private readonly changed: () => void,
  ) {}

  send(fields: Fields, then: (reply: Reply) => void = () => {}): void {
    this.forget();
    const number = this.sent;
    this.isWaiting = true;
    const settle = (reply: Reply | null, error: string | null) => {
      if (number !== this.sent) return;
      [this.reply, this.error, this.isWaiting] = [reply, error, false];
      if (reply) then(reply);
      this.changed();
    };
    this.ask(fields, () => number === this.sent).then(
      (reply) => settle(reply, null),
      (error: Error) => settle(null, error.message),
    );
    this.changed();
  }

  forget(): void {
    this.sent++;
    [this.reply, this.error, this.isWaiting] = [null, null, false];
  }
}
