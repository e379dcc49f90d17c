/** What homework's files share: each is JSON that names its format and its version. */

import * as v from "valibot";
import { quoted, RefusalError } from "../../../base/errors";
import { grouped, t } from "../../../base/i18n";

export interface FileFormat<Content> {
  name: string;
  version: number;
  extension: string;
  maxBytes: number;
  content: v.GenericSchema<unknown, Content>;
  /** The refusal of a file of some other format, which is `found` if the file names one. */
  wrongFile(file: string, found: string | null): string;
}

const MAX_STEM_LENGTH = 60;
const ENVELOPE = v.object({ format: v.string(), version: v.number() });

/** Only what the format's schema names is written. */
export function jsonFile<Content>(
  format: FileFormat<Content>,
  title: string,
  content: Content,
): File {
  const { name, version, extension } = format;
  const fields = { format: name, version, ...v.parse(format.content, content) };
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const stem = [...words.join("-")].slice(0, MAX_STEM_LENGTH).join("");
  return new File([`${JSON.stringify(fields, null, 2)}\n`], `${stem}.${extension}`, {
    type: "application/json",
  });
}

export async function readJsonFile<Content>(
  format: FileFormat<Content>,
  file: File,
): Promise<Content> {
  const name = quoted(file.name);
  if (file.size > format.maxBytes) {
    const limit = grouped(Math.floor(format.maxBytes / 1024));
    throw new RefusalError(t("{file} is larger than {limit} KiB.", { file: name, limit }));
  }
  const fields = parsed(await textOf(file));
  if (!v.is(ENVELOPE, fields)) throw new RefusalError(format.wrongFile(name, null));
  if (fields.format !== format.name) throw new RefusalError(format.wrongFile(name, fields.format));
  if (fields.version > format.version)
    throw new RefusalError(t("{file} is from a newer version of Recursion Lab.", { file: name }));
  const result = v.safeParse(format.content, fields, { abortEarly: true });
  if (result.success && fields.version === format.version) return result.output;
  const part = (result.issues && v.getDotPath(result.issues[0])?.slice(0, 60)) ?? "version";
  throw new RefusalError(
    t("{file} has been altered: its {part} is not valid.", { file: name, part }),
  );
}

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RefusalError(
      t("{file} is not text in UTF-8. If it was edited, save it again as UTF-8.", {
        file: quoted(file.name),
      }),
    );
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
