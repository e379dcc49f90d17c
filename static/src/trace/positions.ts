/** A listing numbers its lines through all its files. This gives them as the student sees them. */

import { t } from "../base/i18n";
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

export const bareName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** For a sentence: "12", or with several files "game.c:12". */
export function lineLabel(listing: Pick<Listing, "files">, line: number): string {
  const position = positionOf(listing, line);
  return (listing.files?.length ?? 0) > 1 && position.file
    ? `${bareName(position.file)}:${position.line}`
    : String(position.line);
}

/** Where a frame of the stack is. A card has no room for both a file's name and the word "line". */
export function frameLabel(listing: Listing, joined: number, isTop: boolean): string {
  const line = lineLabel(listing, joined);
  if ((listing.files?.length ?? 0) > 1)
    return isTop ? t("now at {place}", { place: line }) : t("resumes at {place}", { place: line });
  return isTop ? t("now at line {line}", { line }) : t("resumes at line {line}", { line });
}

/** The first and last line of a file. Those of the whole listing, if it has no such file. */
export function spanOf({ source, files = [] }: Listing, name: string | null): [number, number] {
  const index = files.findIndex((file) => file.name === name);
  const next = index < 0 ? undefined : files[index + 1];
  return [files[index]?.line ?? 1, next ? next.line - 1 : source.split("\n").length];
}
