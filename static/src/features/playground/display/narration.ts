/** One sentence for each step of any program. */

import { quoted } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { returnFacts } from "../../../puzzles/common";
import type { Scene } from "../../../puzzles/display";
import type { Cursor } from "../../../trace/cursor";
import { CHARACTER, type SideEvent } from "../../../trace/events";
import { titleOf } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { lineLabel } from "../../../trace/positions";
import { showValue } from "../../../trace/values";
import { labelOf } from "./legend";

/** A character is in quotes, since it may be a space or a full stop. */
const spelled = (value: number): string =>
  value >= CHARACTER ? `'${labelOf(value)}'` : labelOf(value);

export function narrate({ cursor }: Scene): string {
  const { log, event, listing, presentCall } = cursor;
  if (event === NONE)
    return cursor.hasCode
      ? t("No call has been made yet.")
      : t("Paste or write a program in Python or C, and press Run.");
  if (cursor.atPrompt) return t("The program is waiting for input.");
  const [line, value] = [lineLabel(listing, log.line(event)), log.value(event)];
  const call = presentCall === NONE ? "" : titleOf(cursor, presentCall);
  switch (log.kind(event)) {
    case "visit":
    case "call":
      if (log.owner(event) === NONE) return t("The program starts.");
      return t("{caller} calls {call}, and waits at line {line}.", {
        caller: titleOf(cursor, log.owner(event)),
        call,
        line,
      });
    case "backtrack":
    case "return":
      return narrateReturn(cursor);
    case "write": {
      const place = `${cursor.header.boards[log.subject(event)]?.name}[${log.row(event)}][${log.col(event)}]`;
      return t("{place} was {old}, and is now {value}.", {
        place,
        old: spelled(log.oldValue(event)),
        value: spelled(Number(value)),
      });
    }
    case "local":
      return t("This call's own {name} is now {value}.", {
        name: String(log.args(event)),
        value: showValue(value, listing),
      });
    case "output":
    case "stderr":
    case "input":
    case "warning":
    case "file":
    case "draw":
      return narrateSideEvent(log.event(event) as SideEvent, line);
    case "end":
      if (log.ending?.exit_code)
        return t("The program has ended with exit code {code}. Calls made: {calls}.", {
          code: log.ending.exit_code,
          calls: cursor.calls,
        });
      return t("Finished: the program has ended. Calls made: {calls}.", { calls: cursor.calls });
    default:
      if (value === null) return t("{call} runs line {line}.", { call, line });
      return value
        ? t("The test on line {line} holds.", { line })
        : t("The test on line {line} fails.", { line });
  }
}

function narrateReturn(cursor: Cursor): string {
  if (cursor.presentCall === NONE) return t("The first call returns, and the stack is empty.");
  const value = cursor.log.value(cursor.event);
  const facts = { ...returnFacts(cursor), value: showValue(value, cursor.listing) };
  return value === null
    ? t("{call} returns to {caller}, which resumes at line {line}.", facts)
    : t("{call} returns {value} to {caller}, which resumes at line {line}.", facts);
}

function narrateSideEvent(event: SideEvent, line: string): string {
  if (event[0] === "file") return t("Line {line} writes to {name}.", { line, name: event[2] });
  if (event[0] === "draw") {
    const [shape] = event[2];
    if (shape === "turtle") return t("Line {line} moves or turns the turtle.", { line });
    const isOfPaper = shape === "clear" || shape === "background";
    return isOfPaper
      ? t("Line {line} changes the whole picture.", { line })
      : t("Line {line} draws.", { line });
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape codes
  const plain = event[2].replace(/\x1b[[][\d;?]*[A-Za-z]/g, "");
  const facts = { line, text: quoted(plain.replaceAll("\n", "↵")), reason: event[2] };
  switch (event[0]) {
    case "warning":
      return t("Line {line}: {reason} The run goes on, but a compiler may differ.", facts);
    case "input":
      return event[2]
        ? t("Line {line} reads {text}.", facts)
        : t("Line {line} finds that the input has ended.", facts);
    case "stderr":
      return t("Line {line} prints {text} as an error.", facts);
    default:
      return plain
        ? t("Line {line} prints {text}.", facts)
        : t("Line {line} clears the screen, moves its cursor or sets a colour.", facts);
  }
}
