/** How a run is being looked at, as a link's `view` spells it. docs/links.md is its contract. */

import { quoted, RefusalError } from "../base/errors";
import { t } from "../base/i18n";

export const VIEW_SWITCHES = ["array", "heat", "peek", "flat", "lines", "skip", "fold", "wide"];
/** In `view`, this puts the call tree in front of the stack. */
export const TREE = "tree";

export function readView(text: string): string[] {
  const known = [...VIEW_SWITCHES, TREE];
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  const facts = { setting: "view", names: known.join(", "), value: quoted(unknown) };
  throw new RefusalError(t("{setting} must be one of {names}, not {value}.", facts));
}
