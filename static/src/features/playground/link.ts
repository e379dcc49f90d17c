/** A program in an address. It is after the `#`, which no server sees. docs/links.md has its form. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";

export interface Draft {
  source: string;
  input: string;
}

const VERSION = "1";

export function codeLink(page: URL, { source, input }: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify([source, input]));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${page.origin}${page.pathname}${page.search}#program=${VERSION}.${safe}`;
}

export function readCodeLink({ hash }: URL): Draft | null {
  const [, version, safe = ""] = /^#program=(\d*)[.]?(.*)/.exec(hash) ?? [];
  if (version === undefined) return null;
  try {
    const bytes = Uint8Array.from(atob(safe.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const [source, input] = JSON.parse(new TextDecoder().decode(bytes));
    if (version === VERSION && typeof source === "string" && typeof input === "string")
      return { source, input };
  } catch {
    // Refused below.
  }
  throw new RefusalError(t("The program in this link is cut short, or is from a newer version."));
}
