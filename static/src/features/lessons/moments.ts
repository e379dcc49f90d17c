/** Finds a page's moments and its question in a program's run, which the server never has. */

import { quoted, RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Kind } from "../../trace/events";
import type { Trace } from "../../trace/file/format";
import type { Log } from "../../trace/log";
import { blame } from "../../trace/positions";
import { findQuestion, firstOfKind, localized } from "../questions";
import type { Moment, Page, ProgramPage } from "./plan";
import type { Cue } from "./stage";

/** The program's own start and end are a `call` and a `return`, so Python and C count alike. */
const KINDS: Record<Exclude<Moment["landmark"], "start">, Kind> = {
  call: "visit",
  return: "backtrack",
  print: "output",
  end: "end",
};

/** Equal for the pages that show the same run. */
export function runKey(page: Page): string {
  const { example, source, input, language } = page as ProgramPage;
  return JSON.stringify([example, source, input, language]);
}

/** For the last of the pages. It refuses a moment or a question that the run lacks. */
export function cueOf(trace: Trace, pages: Page[]): Cue {
  const page = pages.at(-1) as ProgramPage;
  const step = page.at ? stepOf(trace, page.at) : stepCarriedTo(trace, pages);
  if (page.ask) {
    const question = questionOf(trace, page.ask, step, page.at !== null);
    return { step: question.step, question };
  }
  const until = page.until && stepOf(trace, page.until);
  if (until !== null && until <= step)
    throw new RefusalError(t("until must come after the page's first moment. Set at."));
  return { step, until };
}

/** Where the page before ended, if it showed the same run. */
function stepCarriedTo(trace: Trace, pages: Page[]): number {
  const [before, page] = [pages.at(-2), pages.at(-1)];
  if (!before || !page || runKey(before) !== runKey(page)) return 0;
  try {
    const { step, until, question } = cueOf(trace, pages.slice(0, -1));
    return question?.key.shown_at ?? until ?? step;
  } catch (error) {
    // That page tells of its own mistake.
    if (error instanceof RefusalError) return 0;
    throw error;
  }
}

function stepOf(trace: Trace, moment: Moment): number {
  if (moment.landmark === "start") return 0;
  const index = nthEvent(trace.log, KINDS[moment.landmark], moment.count);
  if (index !== null) return moment.is_before ? index : index + 1;
  throw lacking(trace, t("The run does not come to {value}.", { value: quoted(moment.text) }));
}

function nthEvent(log: Log, kind: Kind, count: number): number | null {
  for (let index = 0, left = count; index < log.length; index++) {
    if (log.kind(index) === kind && --left === 0) return index;
  }
  return null;
}

function questionOf(trace: Trace, kind: string, step: number, isPlaced: boolean) {
  const run = { ...trace, draft: trace.head.program ?? null };
  const found = isPlaced ? findQuestion(run, step, [], kind) : firstOfKind(run, step, kind);
  if (found) return localized(found);
  throw lacking(
    trace,
    t("The run has no {kind} question here. Choose a moment with at.", { kind }),
  );
}

/** An error that ended the run early is the likelier cause, so it is named too. */
function lacking({ head, log }: Trace, reason: string): RefusalError {
  const error = log.ending?.error;
  if (!error) return new RefusalError(reason);
  const line = log.line(log.length - 1);
  return new RefusalError(`${reason} ${line ? blame(head.listing, line, error) : error}`);
}
