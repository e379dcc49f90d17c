/** A checked program is the student's answer with lines added before and after it. This tells them apart. */

import { t } from "../../base/i18n";
import type { Listing } from "../../trace/events";

/** The answer's part has no name, so its lines are told by their numbers in the editor. */
export const ANSWER_PART = "";

/** The same listing in up to three parts, each of which numbers its lines from 1. */
export function splitAround(answer: string, listing: Listing): Listing {
  const [own, all] = [answer.trimEnd().split("\n"), listing.source.split("\n")];
  // Not every line need match: the student's own test calls are taken out.
  const matchesAt = (start: number) =>
    own.filter((line, index) => line.trim() && line === all[start + index]).length;
  const matches = Array.from({ length: Math.max(all.length - own.length, 0) + 1 }, (_, start) =>
    matchesAt(start),
  );
  const before = matches.indexOf(Math.max(...matches));
  const checkLine = before + own.length + 1;
  const files = [
    ...(before > 0 ? [{ name: t("given code"), line: 1 }] : []),
    { name: ANSWER_PART, line: before + 1 },
    { name: t("test code"), line: checkLine },
  ];
  return { ...listing, files, checkLine };
}

/** For a panel with a tab for each part: Check's lines stay under the answer, which stays on show. */
export function forCodePanel(answer: string, listing: Listing): Listing {
  const { files = [], ...whole } = splitAround(answer, listing);
  const tabs = files.slice(0, -1).map(({ name, line }) => ({ name: name || t("answer"), line }));
  return tabs.length > 1 ? { ...whole, files: tabs } : whole;
}
