/** Random minefields, and the first click that cannot lose. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { EMPTY, type Grid } from "../../setup/grid";
import { isMine, MINE_SYMBOL, neighbours } from "./game";

/** From 0 up to, but not including, 1. */
type Random = () => number;

export function randomField(rows: number, cols: number, mines: number, random: Random): Grid {
  const most = rows * cols - 1;
  if (mines > most) {
    throw new RefusalError(
      t("A {rows} by {cols} board has room for at most {most} mines and a safe first click.", {
        rows,
        cols,
        most,
      }),
    );
  }
  const cells = Array<string>(rows * cols).fill(EMPTY);
  for (const index of choose([...cells.keys()], mines, random)) cells[index] = MINE_SYMBOL;
  return { rows, cols, cells: cells.join("") };
}

/** Moves mines away from the click, and from its neighbours if there is room, so that it floods. */
export function clearedAround(grid: Grid, click: number, random: Random): Grid {
  const cells = [...grid.cells];
  for (const zone of [[click, ...neighbours(grid, click)], [click]]) {
    const inTheWay = zone.filter((index) => isMine(grid, index));
    const free = [...cells.keys()].filter((index) => !isMine(grid, index) && !zone.includes(index));
    if (free.length < inTheWay.length) continue;
    for (const index of inTheWay) cells[index] = EMPTY;
    for (const index of choose(free, inTheWay.length, random)) cells[index] = MINE_SYMBOL;
    break;
  }
  return { ...grid, cells: cells.join("") };
}

function choose(pool: number[], count: number, random: Random): number[] {
  const shuffled = pool.map((index) => ({ index, rank: random() })).sort((a, b) => a.rank - b.rank);
  return shuffled.slice(0, count).map(({ index }) => index);
}
