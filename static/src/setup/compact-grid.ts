/** A large grid in a link: `1.ROWSxCOLS.S0.E9.BITS`. BITS is last, so a cut shows. */

import { RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import { checkSize, EMPTY, type Grid } from "./grid";

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS = 6;

/** A set bit stands for the first of the puzzle's symbols: a wall, or a mine. */
export function writeCompact({ rows, cols, cells }: Grid, symbols: string): string {
  const digits = new Uint8Array(Math.ceil(cells.length / BITS));
  const marks = [];
  for (let index = 0; index < cells.length; index++) {
    const symbol = cells[index];
    const place = Math.floor(index / BITS);
    if (symbol === symbols[0]) digits[place] = (digits[place] ?? 0) | (1 << (index % BITS));
    else if (symbol !== EMPTY) marks.push(`${symbol}${index}`);
  }
  const bits = Array.from(digits, (digit) => DIGITS[digit]).join("");
  return [VERSION, `${rows}x${cols}`, ...marks, bits].join(".");
}

export function readCompact(text: string, symbols: string): Grid {
  const [version = "", size = "", ...marks] = text.split(".");
  const bits = marks.pop() ?? "";
  if (version !== VERSION && /^\d+$/.test(version)) {
    throw new RefusalError(t("This link was made by a newer version of Recursion Lab."));
  }
  const damaged = new RefusalError(t("The grid in this link is cut short or altered."));
  if (version !== VERSION || !/^\d+x\d+$/.test(size)) throw damaged;
  const [rows = 0, cols = 0] = size.split("x").map(Number);
  checkSize(rows, cols);
  if (bits.length !== Math.ceil((rows * cols) / BITS) || /[^\w-]/.test(bits)) throw damaged;
  const cells = Array.from({ length: rows * cols }, (_, index) => {
    const digit = DIGITS.indexOf(bits.charAt(Math.floor(index / BITS)));
    return digit & (1 << (index % BITS)) ? symbols.charAt(0) : EMPTY;
  });
  for (const mark of marks) {
    const index = Number(mark.slice(1));
    if (!/^.\d+$/.test(mark) || !symbols.includes(mark.charAt(0)) || !cells[index]) throw damaged;
    cells[index] = mark.charAt(0);
  }
  return { rows, cols, cells: cells.join("") };
}
