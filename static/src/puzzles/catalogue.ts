import { maze } from "./maze";
import { mines } from "./mines";
import type { Puzzle } from "./puzzle";

export const PUZZLES: Record<string, Puzzle> = { maze, mines };
