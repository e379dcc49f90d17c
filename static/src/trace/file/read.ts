/** Reads a trace file, or refuses it with the reason. */

import { buf as crc32 } from "crc-32";
import { RefusalError } from "../../base/errors";
import { grouped, t } from "../../base/i18n";
import { LAST_STEP } from "../events";
import { Log } from "../log";
import { MAX_TABLED_VALUES } from "../values";
import { badPart, checkHead, EventChecker } from "./checks";
import {
  FORMAT,
  PLAYGROUND_PUZZLE,
  PLAYGROUND_VERSION,
  PLAYGROUND_VERSIONS,
  type Progress,
  type Trace,
  type TraceHead,
  versionOf,
} from "./format";
import { damaged, foreign, linesOf } from "./lines";
import { withRoles } from "./released";

const MAX_LINES = 100_000;
const OPEN_BRACE = 0x7b;

/** The first pass only unpacks, which is quick, so a bad file is refused before memory is spent. */
export async function readTrace(file: Blob, progress: Progress): Promise<Trace> {
  const { head, steps } = await survey(file, (share) => progress(share / 4));
  const isPlayground = head.puzzle === PLAYGROUND_PUZZLE;
  const log = new Log();
  const checker = new EventChecker(head, isPlayground);
  for await (const line of linesOf(file, (share) => progress((1 + 3 * share) / 4))) {
    if (line[0] === OPEN_BRACE) continue;
    const events = parse(line);
    if (!Array.isArray(events) || log.length + events.length > steps) throw badStep(log.length);
    const bad = events.findIndex((event) => !checker.accepts(event));
    if (bad >= 0) throw badStep(log.length + bad);
    log.append(events);
    if (!isPlayground && log.tabledValues > MAX_TABLED_VALUES) throw tooMany(MAX_TABLED_VALUES);
  }
  if (!checker.ended || log.length !== steps) throw damaged();
  if (head.bookmarks.some(({ step }) => step > steps)) throw badPart("bookmarks");
  return { head, log };
}

async function survey(file: Blob, progress: Progress): Promise<{ head: TraceHead; steps: number }> {
  let head: TraceHead | null = null;
  let last: Uint8Array = new Uint8Array();
  let checksum = 0;
  let count = 0;
  for await (const line of linesOf(file, progress)) {
    head ??= readHead(line);
    if (++count > MAX_LINES) throw tooMany(MAX_LINES);
    checksum = crc32(last, checksum);
    last = line;
  }
  const { steps, crc32: stated } = fieldsOf(last[0] === OPEN_BRACE ? parse(last) : null);
  if (!head || typeof steps !== "number") throw damaged();
  if (stated !== checksum >>> 0) {
    throw new RefusalError(t("This trace has been altered: its checksum does not match."));
  }
  if (steps > LAST_STEP) {
    const limit = grouped(LAST_STEP - 1);
    throw new RefusalError(t("This trace is longer than the limit of {limit} steps.", { limit }));
  }
  return { head, steps };
}

function readHead(line: Uint8Array): TraceHead {
  const fields = fieldsOf(parse(line));
  const { format, version } = fields;
  if (format !== FORMAT) {
    throw new TextDecoder().decode(line).startsWith(`{"format":"${FORMAT}"`)
      ? damaged()
      : foreign();
  }
  if (typeof version === "number" && version > PLAYGROUND_VERSION) {
    throw new RefusalError(
      t(
        "This trace is of version {found}, newer than the version {known} that this site reads. Update Recursion Lab.",
        {
          found: version,
          known: PLAYGROUND_VERSION,
        },
      ),
    );
  }
  const head = withRoles(checkHead(fields));
  const versions = head.puzzle === PLAYGROUND_PUZZLE ? PLAYGROUND_VERSIONS : [versionOf(head)];
  if (!versions.includes(version)) throw badPart("version");
  return head;
}

function parse(line: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(line));
  } catch {
    return null;
  }
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

const badStep = (index: number) =>
  new RefusalError(
    t("This trace has been altered: step {step} cannot happen.", { step: index + 1 }),
  );

const tooMany = (limit: number) =>
  new RefusalError(
    t("This trace has more lines or distinct values than the limit of {limit}.", {
      limit: grouped(limit),
    }),
  );
