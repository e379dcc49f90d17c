/** What a sheet must print for its questions to be answered, and the runs that nothing would help. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import { type Draft, draftOfListing, type ProgramFile } from "../../trace/draft";
import { openingPlaceOf, placeOf } from "../../trace/positions";

export interface Givens {
  code: ProgramFile[];
  /** The files that the program reads. */
  data: ProgramFile[];
  input: string[];
}

const MAX_GIVEN_LINES = 60;
const MAX_GIVEN_CHARACTERS = 4000;
/** For a trace that was saved before listings had `chance`. Babel misreads a quote after the slash. */
const DRAWS_LOTS = /^[^#"'/]*(\brand[(][)]|\brandom[.](?!seed)\w+[(]|from random import)/;

export function givensOf({ log, listing }: Cursor, draft: Draft | null, horizon: number): Givens {
  const chance =
    listing.chance?.[0] ??
    listing.source.split("\n").findIndex((line) => DRAWS_LOTS.test(line)) + 1;
  if (chance) {
    throw new RefusalError(
      t(
        "{place} depends on chance, the clock or a set's order, so no worksheet could be worked out on paper. Use fixed values there, and run it again.",
        { place: openingPlaceOf(listing, chance) },
      ),
    );
  }
  const events = log.sideEvents.slice(0, log.sideEventsAt(horizon));
  const warning = events.find(([kind]) => kind === "warning");
  if (warning) {
    const place = placeOf(listing, warning[1]);
    throw new RefusalError(
      t("The language does not define what {place} does, so this run has no one right answer.", {
        place,
      }),
    );
  }
  const code = draftOfListing(listing).files.map(({ name, text }) => ({
    name,
    text: text.trimEnd(),
  }));
  const isCode = (name: string) => !listing.files || code.some((file) => file.name === name);
  const opensFiles = /\b(f?open|freopen|read_text)\s*[(]/.test(listing.source);
  const data = draft?.files.filter(({ name }) => opensFiles && name && !isCode(name)) ?? [];
  const typed = events.flatMap(([kind, , text]) => (kind === "input" ? [String(text)] : []));
  // Input that was piped in leaves no events.
  const input = (log.hasInput ? typed.join("") : (draft?.input ?? "")).replace(/\n$/, "");
  const all = [input, ...data.map(({ text }) => text)].join("\n");
  if (all.length > MAX_GIVEN_CHARACTERS || all.split("\n").length > MAX_GIVEN_LINES) {
    throw new RefusalError(
      t("This program reads more than fits on paper. Give it less input, and run it again."),
    );
  }
  return { code, data, input: input ? input.split("\n") : [] };
}
