import { build } from "./build";
import { maze } from "./maze";
import { mines } from "./mines";
import type { Puzzle } from "./puzzle";

export const PUZZLES: readonly [Puzzle, ...Puzzle[]] = [maze, mines, build];
