import { maze } from "./maze";
import { build } from "./mazegen";
import { mines } from "./mines";
import type { Puzzle } from "./puzzle";
import { queens } from "./queens";

export const PUZZLES: readonly [Puzzle, ...Puzzle[]] = [maze, mines, queens, build];
