/** My grids: named grids, kept as one piece of JSON in the browser or in a file. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";

export const SAVED_GRIDS_KEY = "recursion-lab-grids";
export const MAX_FILE_BYTES = 20 * 1024 * 1024;

const VERSION = 1;
const MAX_GRIDS = 1000;
const MAX_NAME_LENGTH = 80;

export interface KeptGrid {
  name: string;
  puzzle: string;
  /** Grid text, with `/` between rows. */
  grid: string;
}

/** A grid that was removed, and its place among all the grids. */
export interface RemovedGrid {
  kept: KeptGrid;
  index: number;
}

export function writeSavedGrids(grids: KeptGrid[]): string {
  if (grids.length > MAX_GRIDS) {
    throw new RefusalError(t("Up to {limit} grids can be kept.", { limit: MAX_GRIDS }));
  }
  return JSON.stringify({ format: SAVED_GRIDS_KEY, version: VERSION, grids }, null, 1);
}

export function readSavedGrids(text: string): KeptGrid[] {
  const { format, version, grids } = Object(parsed(text));
  if (format === SAVED_GRIDS_KEY && version > VERSION) {
    throw new RefusalError(t("These grids were saved by a newer version of Recursion Lab."));
  }
  if (
    format !== SAVED_GRIDS_KEY ||
    version !== VERSION ||
    !Array.isArray(grids) ||
    !grids.every(isKept)
  ) {
    throw new RefusalError(t("This is not a file of My grids, or it is damaged."));
  }
  return grids.map(({ name, puzzle, grid }) => ({ name, puzzle, grid }));
}

/** Nothing is replaced: a name that another grid has gets a number. */
export function withGrids(kept: KeptGrid[], added: KeptGrid[]): KeptGrid[] {
  const all = new Map(kept.map((each) => [`${each.puzzle} ${each.name}`, each]));
  for (const each of added.slice(0, MAX_GRIDS + 1)) {
    const holder = (name: string) => all.get(`${each.puzzle} ${name}`);
    let { name } = each;
    for (let number = 2; holder(name) && holder(name)?.grid !== each.grid; number++) {
      name = `${each.name.slice(0, MAX_NAME_LENGTH - 8)} (${number})`;
    }
    all.set(`${each.puzzle} ${name}`, { ...each, name });
  }
  return [...all.values()];
}

/** -1 if it is gone. Another tab may have given its name to another grid. */
export function indexOfGrid(all: KeptGrid[], { name, puzzle, grid }: KeptGrid): number {
  return all.findIndex(
    (each) => each.name === name && each.puzzle === puzzle && each.grid === grid,
  );
}

/** Puts a removed grid back where it was, with a number if its name has been taken since. */
export function withRestored(all: KeptGrid[], { kept, index }: RemovedGrid): KeptGrid[] {
  const restored = withGrids(all, [kept]);
  if (restored.length > all.length) restored.splice(index, 0, ...restored.splice(-1));
  return restored;
}

export function readRemoved(text: string): RemovedGrid[] {
  const removed = parsed(text);
  if (!Array.isArray(removed)) return [];
  return removed.filter((each) => isKept(each?.kept) && Number.isInteger(each.index));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isKept(value: unknown): value is KeptGrid {
  const { name, puzzle, grid } = Object(value);
  const areText = [name, puzzle, grid].every((field) => typeof field === "string");
  return areText && name.length <= MAX_NAME_LENGTH;
}
