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

export const isCheckLine = ({ checkLine = Infinity }: Listing, line: number): boolean =>
  line >= checkLine;

export const bareName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** For a sentence: "line 12", or with several files "line 12 of game.c". */
export function placeOf(listing: Pick<Listing, "files">, joined: number): string {
  const { file, line } = namedPosition(listing, joined);
  return file ? t("line {line} of {file}", { line, file }) : t("line {line}", { line });
}

/** The same, to begin a sentence. */
export function openingPlaceOf(listing: Pick<Listing, "files">, joined: number): string {
  const place = placeOf(listing, joined);
  return place.charAt(0).toUpperCase() + place.slice(1);
}

export function blame(listing: Pick<Listing, "files">, joined: number, reason: string): string {
  return t("{place}: {reason}", { place: openingPlaceOf(listing, joined), reason });
}

/** A lone file goes by no name. */
function namedPosition(listing: Pick<Listing, "files">, joined: number): Position {
  const { file, line } = positionOf(listing, joined);
  return { file: file && (listing.files?.length ?? 0) > 1 ? bareName(file) : null, line };
}

/** Where a frame of the stack is. A card has no room for both a file's name and the word "line". */
export function frameLabel(listing: Listing, joined: number, isTop: boolean): string {
  if (isCheckLine(listing, joined)) return "";
  const { file, line } = namedPosition(listing, joined);
  const place = `${file}:${line}`;
  if (file) return isTop ? t("now at {place}", { place }) : t("resumes at {place}", { place });
  return isTop ? t("now at line {line}", { line }) : t("resumes at line {line}", { line });
}

/** The first and last line of a file. Those of the whole listing, if it has no such file. */
export function spanOf({ source, files = [] }: Listing, name: string | null): [number, number] {
  const index = files.findIndex((file) => file.name === name);
  const next = index < 0 ? undefined : files[index + 1];
  return [files[index]?.line ?? 1, next ? next.line - 1 : source.split("\n").length];
}
