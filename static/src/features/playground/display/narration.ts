/** One sentence for each step of any program. */

import { quoted } from "../../../base/errors";
import { t } from "../../../base/i18n";
import type { Scene } from "../../../puzzles/display";
import type { Cursor } from "../../../trace/cursor";
import { CHARACTER, type DataEvent, type SideEvent } from "../../../trace/events";
import { exitValue } from "../../../trace/exits";
import { calleeOf, callName, returnedCall } from "../../../trace/frames";
import { NONE, opens } from "../../../trace/log";
import { isCheckLine, openingPlaceOf, placeOf } from "../../../trace/positions";
import { referredBy, spell } from "../../../trace/spelling";
import { prompt } from "../../../trace/targets";
import { fillHole, siteOf, workWaitingFor } from "../../../trace/waiting";
import { narrateData } from "./data-narration";
import { labelOf } from "./legend";

/** A character is in quotes, since it may be a space or a full stop. */
const spelled = (value: number): string =>
  value >= CHARACTER ? `'${labelOf(value)}'` : labelOf(value);

export function narrate({ cursor }: Scene): string {
  const { log, event, listing, presentCall } = cursor;
  if (event === NONE)
    return cursor.hasCode
      ? t("No call has been made yet.")
      : t("When your program is in the editor, press Run.");
  if (prompt(cursor)(event)) return t("The program is waiting for input.");
  const ofCheck = narrateCheck(cursor);
  if (ofCheck) return ofCheck;
  const [place, value] = [placeOf(listing, log.line(event)), log.value(event)];
  const call = presentCall === NONE ? "" : callName(cursor, presentCall);
  const plainly = () =>
    call ? t("{call} runs {place}.", { call, place }) : t("The program's data is set up.");
  switch (log.kind(event)) {
    case "visit":
    case "call":
      return narrateCall(cursor);
    case "backtrack":
    case "return":
      return narrateExit(cursor);
    case "write":
      return narrateWrite(cursor);
    case "local":
      if (calleeOf(cursor, presentCall)?.references?.includes(String(log.args(event))))
        return t("{name} is a reference to {value}, and no copy of it.", {
          name: String(log.args(event)),
          value: spell(cursor, referredBy(cursor, value, cursor.step), cursor.step),
        });
      return t("This call's own {name} is now {value}.", {
        name: String(log.args(event)),
        value: spell(cursor, value, cursor.step),
      });
    case "global":
      return t("The global {name} is now {value}.", {
        name: String(log.args(event)),
        value: spell(cursor, value, cursor.step),
      });
    case "set":
    case "splice":
    case "hit":
    case "free":
      return narrateData(cursor, log.event(event) as DataEvent) ?? plainly();
    case "output":
    case "stderr":
    case "input":
    case "warning":
    case "file":
    case "draw":
      return narrateSideEvent(
        log.event(event) as SideEvent,
        openingPlaceOf(listing, log.line(event)),
      );
    case "end":
      if (log.ending?.exit_code)
        return t("The program has ended with exit code {code}. Calls made: {calls}.", {
          code: log.ending.exit_code,
          calls: cursor.calls,
        });
      return t("Finished: the program has ended. Calls made: {calls}.", { calls: cursor.calls });
    default:
      if (log.kind(event) !== "line" || value === null) return plainly();
      return value
        ? t("The test on {place} holds.", { place })
        : t("The test on {place} fails.", { place });
  }
}

/** The steps of an exercise's hidden lines, told without those lines. Null for any other step. */
function narrateCheck(cursor: Cursor): string | null {
  const { log, event, listing } = cursor;
  const [kind, returned] = [log.kind(event), returnedCall(cursor)];
  const made = returned === NONE ? event : returned;
  if (kind === "end" || log.owner(made) === NONE || !isCheckLine(listing, log.line(made)))
    return null;
  if (returned === NONE)
    return opens(kind)
      ? t("Check calls {call}.", { call: callName(cursor, event) })
      : t("Check runs its own code.");
  const [call, exit] = [callName(cursor, returned), log.exit(event)];
  const wantsValue = (siteOf(cursor, returned)?.parts.length ?? 0) > 1 && listing.language !== "c";
  const value = exitValue(cursor, event) || (wantsValue ? "None" : "");
  if (exit === "raise") return t("{value} ends {call} with no value.", { call, value });
  if (exit !== "return") return null;
  return value
    ? t("{call} returns {value} to Check.", { call, value })
    : t("{call} returns to Check.", { call });
}

function narrateWrite(cursor: Cursor): string {
  const { log, event, header, presentCall } = cursor;
  const { name = "", kind } = header.boards[log.subject(event)] ?? {};
  const [row, col, value] = [log.row(event), log.col(event), Number(log.value(event))];
  const facts = { name, cell: `(${row}, ${col})` };
  if (kind === "dict") return t("The entry for {cell} in {name} changes.", facts);
  if (kind === "set")
    return value
      ? t("{cell} is added to {name}.", facts)
      : t("{cell} is taken out of {name}.", facts);
  if (
    !log.line(event) &&
    presentCall !== NONE &&
    calleeOf(cursor, presentCall)?.copies?.includes(name)
  )
    return t("This call's copy of {name} ends. The caller's own still has {value} at {cell}.", {
      ...facts,
      value: spelled(value),
    });
  return t("{place} was {old}, and is now {value}.", {
    place: `${name}[${row}][${col}]`,
    old: spelled(log.oldValue(event)),
    value: spelled(value),
  });
}

function narrateCall(cursor: Cursor): string {
  const { log, event, listing } = cursor;
  if (log.owner(event) === NONE) return t("The program starts.");
  const facts = {
    caller: callName(cursor, log.owner(event)),
    call: callName(cursor, event),
    place: placeOf(listing, log.line(event)),
  };
  return log.resumedFrom(event) === NONE
    ? t("{caller} calls {call}, and waits at {place}.", facts)
    : t("{caller} resumes {call}, which goes on from its yield.", facts);
}

function narrateExit(cursor: Cursor): string {
  const { log, event, listing, presentCall } = cursor;
  const call = returnedCall(cursor);
  const work = workWaitingFor(cursor, call);
  // Where a statement waits for a value, None is one, and often the bug.
  const value = exitValue(cursor, event) || (work && listing.language !== "c" ? "None" : "");
  const facts = {
    call: callName(cursor, call),
    caller: presentCall === NONE ? "" : callName(cursor, presentCall),
    place: placeOf(listing, log.line(call)),
    value,
  };
  const exit = log.exit(event);
  if (presentCall === NONE)
    return exit === "raise"
      ? t("{value} ends the first call, and the stack is empty.", facts)
      : t("The first call returns, and the stack is empty.");
  if (exit === "raise")
    return t("{value} ends {call} with no value, and passes to {caller} at {place}.", facts);
  if (exit === "yield") return t("{call} yields {value} to {caller}, and pauses.", facts);
  if (exit === "cache")
    return t("{call} finds its answer in the cache, and gives {value} to {caller}.", facts);
  if (!value) return t("{call} returns to {caller}, which resumes at {place}.", facts);
  // A statement that only hands the value on has nothing to add.
  if (!work || /^return □;?$/.test(fillHole(work)))
    return t("{call} returns {value} to {caller}, which resumes at {place}.", facts);
  return t("{call} returns {value} to {caller}, which goes on with `{work}`.", {
    ...facts,
    work: fillHole(work, value),
  });
}

function narrateSideEvent(event: SideEvent, place: string): string {
  if (event[0] === "file") return t("{place} writes to {name}.", { place, name: event[2] });
  if (event[0] === "draw") {
    const [shape] = event[2];
    if (shape === "turtle") return t("{place} moves or turns the turtle.", { place });
    const isOfPaper = shape === "clear" || shape === "background";
    return isOfPaper
      ? t("{place} changes the whole picture.", { place })
      : t("{place} draws.", { place });
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape codes
  const plain = event[2].replace(/\x1b[[][\d;?]*[A-Za-z]/g, "");
  const facts = { place, text: quoted(plain.replaceAll("\n", "↵")), reason: event[2] };
  switch (event[0]) {
    case "warning":
      return t("{place}: {reason} The run goes on, but a compiler may differ.", facts);
    case "input":
      return event[2]
        ? t("{place} reads {text}.", facts)
        : t("{place} finds that the input has ended.", facts);
    case "stderr":
      return t("{place} prints {text} as an error.", facts);
    default:
      return plain
        ? t("{place} prints {text}.", facts)
        : t("{place} clears the screen, moves its cursor or sets a colour.", facts);
  }
}
