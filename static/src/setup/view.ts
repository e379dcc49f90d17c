/** How a run is being looked at: the switches, and a link's `view` (see docs/links.md). */

import { quoted, RefusalError } from "../base/errors";
import { t } from "../base/i18n";

/** The switches that change how a board is drawn. A puzzle may declare more. */
export const BOARD_SWITCHES = ["array", "heat", "flat"] as const;
/** The switches that change where Step stops. */
export const STRIDE_SWITCHES = ["lines", "skip"] as const;
const TREE_SWITCHES = ["fold", "wide"] as const;
/** The switches that take a panel off the projector. */
export const STAGE_SWITCHES = ["no-board", "no-code", "no-side"] as const;

export type SwitchName =
  | (typeof BOARD_SWITCHES | typeof STRIDE_SWITCHES | typeof TREE_SWITCHES)[number]
  | (typeof STAGE_SWITCHES)[number]
  | "no-words"
  | "draw"
  | "pan";

/** A switch that is left out is off. `Own` names those that a puzzle declares. */
export type Switches<Own extends string = never> = Readonly<
  Partial<Record<SwitchName | Own, boolean>>
>;

/** In `view`, this puts the call tree in front of the stack. */
export const TREE = "tree";

/** The switches that a link or a saved page keeps, given the puzzle's own. */
export function viewSwitches(own: readonly string[] = []): string[] {
  return [...BOARD_SWITCHES, ...own, ...STRIDE_SWITCHES, ...TREE_SWITCHES];
}

/** Those of `names` that are on. */
export function namesOn(switches: Switches<string>, names = Object.keys(switches)): string[] {
  return names.filter((name) => switches[name]);
}

export function readView(text: string, own?: readonly string[]): string[] {
  const known = [...viewSwitches(own), TREE];
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  const facts = { setting: "view", names: known.join(", "), value: quoted(unknown) };
  throw new RefusalError(t("{setting} must be one of {names}, not {value}.", facts));
}
