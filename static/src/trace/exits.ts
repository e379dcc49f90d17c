/** The marks and words for the ways that a frame is left, the same in every panel. */

import { t } from "../base/i18n";
import type { Exit } from "./events";
import { type Run, spell } from "./spelling";

/** Each colour takes white text, and is also `--raise`, `--yield` or `--cache` in the styles. */
export const EXIT_MARKS: Record<Exit, { symbol: string; colour: number }> = {
  return: { symbol: "→", colour: 0x566173 },
  raise: { symbol: "!", colour: 0xb8320a },
  yield: { symbol: "‖", colour: 0x7a2a8f },
  cache: { symbol: "★", colour: 0x14713d },
};

/** What a frame handed back, at the event that closes it. Empty for a return of nothing. */
export function exitValue(run: Run, closing: number, room?: number): string {
  const value = run.log.value(closing);
  const isNothing = value === null && run.log.exit(closing) === "return";
  return isNothing ? "" : spell(run, value, closing, room);
}

/** Such as "returned 6" or "raised ValueError('no')". */
export function exitLabel(run: Run, closing: number): string {
  const value = exitValue(run, closing);
  switch (run.log.exit(closing)) {
    case "raise":
      return t("raised {value}", { value });
    case "yield":
      return t("yielded {value}", { value });
    case "cache":
      return t("{value} from the cache", { value });
    default:
      return value ? t("returned {value}", { value }) : t("returned");
  }
}
