import { maze } from "./maze";
import { build } from "./mazegen";
import { mines } from "./mines";
import type { Puzzle } from "./puzzle";

export const PUZZLES: readonly [Puzzle, ...Puzzle[]] = [maze, mines, build];
