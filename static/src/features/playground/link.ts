/** A program in an address. It is after the `#`, which no server sees. docs/links.md has its form. */

import { deflateSync, Inflate } from "fflate";
import { bytesOf } from "../../base/base64";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { type Draft, readDraft, readVersion1 } from "../../trace/draft";

const VERSION = "2";
const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
/** Deflate packs up to about 1,000 to 1, so a chunk overshoots the limit by 4 MiB at most. */
const CHUNK_BYTES = 4096;

/** As JSON, deflated, in base64url. */
export function packed(value: unknown): string {
  const bytes = deflateSync(new TextEncoder().encode(JSON.stringify(value)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const bytesIn = (safe: string) => bytesOf(safe.replaceAll("-", "+").replaceAll("_", "/"));

/** Undoes `packed`. It throws if the text is damaged. */
export const unpacked = (safe: string): unknown => JSON.parse(inflated(bytesIn(safe)));

export function codeLink(page: URL, draft: Draft): string {
  return `${page.origin}${page.pathname}${page.search}#program=${VERSION}.${packed(draft)}`;
}

export function readCodeLink({ hash }: URL): Draft | null {
  const [, version, safe = ""] = /^#program=(\d*)[.]?(.*)/.exec(hash) ?? [];
  if (version === undefined) return null;
  const draft = unpack(version, safe);
  if (draft) return draft;
  throw new RefusalError(t("The program in this link is cut short, or is from a newer version."));
}

function unpack(version: string, safe: string): Draft | null {
  try {
    if (version === VERSION) return readDraft(unpacked(safe));
    const [source, input] = JSON.parse(new TextDecoder().decode(bytesIn(safe)));
    return version === "1" ? readVersion1(source, input) : null;
  } catch {
    return null;
  }
}

function inflated(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const stream = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_UNPACKED_BYTES) throw new RangeError("The link unpacks to too much.");
    text += decoder.decode(chunk, { stream: true });
  });
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  return text;
}
