/** A program from a file, however it was saved. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";

const MAX_PROGRAM_BYTES = 400_000;

export async function readProgram(file: Blob): Promise<string> {
  if (file.size > MAX_PROGRAM_BYTES)
    throw new RefusalError(t("This file is too large to be a program."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  for (const encoding of marked ? [marked] : ["utf-8", "gb18030", "windows-1252"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n");
    } catch {
      // The next encoding may fit.
    }
  }
  throw new RefusalError(t("The file is not text in UTF-8, UTF-16 or GBK."));
}
