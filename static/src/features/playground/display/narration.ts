/** One sentence for each step of any program. */

import { quoted } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { returnFacts } from "../../../puzzles/common";
import type { Scene } from "../../../puzzles/display";
import type { Cursor } from "../../../trace/cursor";
import { titleOf } from "../../../trace/frames";
import { NONE } from "../../../trace/log";
import { showValue } from "../../../trace/values";
import { labelOf } from "./legend";

export function narrate({ cursor }: Scene): string {
  const { log, event, listing, presentCall } = cursor;
  if (event === NONE)
    return cursor.hasCode
      ? t("No call has been made yet.")
      : t("Paste or write a program in Python or C, and press Run.");
  const [line, value] = [log.line(event), log.value(event)];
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
        old: labelOf(log.oldValue(event)),
        value: labelOf(Number(value)),
      });
    }
    case "local":
      return t("This call's own {name} is now {value}.", {
        name: String(log.args(event)),
        value: showValue(value, listing),
      });
    case "output":
      return t("Line {line} prints {text}.", {
        line,
        text: quoted(String(log.event(event)[2]).replaceAll("\n", "↵")),
      });
    case "end":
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
