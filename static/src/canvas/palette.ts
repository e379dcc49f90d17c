/** The board's colours. css/base.css has the same ones for the other panels. */

export const OPEN = 0xffffff;
export const WALL = 0x1b212b;
export const INK = 0x1b212b;
export const GRID_LINE = 0x8a93a1;
export const ON_STACK = 0x2470d0;
export const NOW = 0xffc531;
export const RETURNED = 0xb9c0ca;
export const MINE = 0xb8320a;
export const HIDDEN = 0x566173;
export const MARGIN = 0xe9e4d6;
export const LABEL = 0x4d5666;

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** The colour of text and marks on a fill. */
export function inkOn(fill: number): number {
  return fill === ON_STACK || fill === WALL || fill === MINE || fill === HIDDEN ? OPEN : INK;
}

/** What is being pointed at, and bookmarks. */
export const LIT = 0xc0188e;
export const BREAKPOINT = 0xe02424;
/** A right answer. It always comes with a tick. */
export const RIGHT = 0x14713d;
