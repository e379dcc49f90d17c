/** A listing numbers its lines through all its files. This gives them as the student sees them. */

import type { Listing } from "./events";

export interface Position {
  /** Null in a listing that is not made of files. */
  file: string | null;
  line: number;
}

export function positionOf({ files = [] }: Pick<Listing, "files">, line: number): Position {
  const file = files.filter((each) => each.line <= line).at(-1);
  return file ? { file: file.name, line: line - file.line + 1 } : { file: null, line };
}

/** For a sentence: "12", or with several files "game.c:12". */
export function lineLabel(listing: Pick<Listing, "files">, line: number): string {
  const position = positionOf(listing, line);
  return (listing.files?.length ?? 0) > 1 && position.file
    ? `${position.file}:${position.line}`
    : String(position.line);
}
