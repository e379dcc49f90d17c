/** The address of the player's page, which says what to show and holds no name. */

import { pageAt } from "../../../base/site";
import { siteOf } from "../../../session/config";
import { DIAGNOSES, type Diagnosis } from "../../exercises/diagnoses";
import type { TableConfig } from "./table-server";

export type Wanted =
  | { student: number; attempt: string; showsName: boolean }
  /** One of the attempts that make this mistake, counted from 0, and never with its name. */
  | { mistake: Diagnosis; example: number };

export function hashFor(wanted: Wanted): string {
  if ("mistake" in wanted) return `#mistake=${wanted.mistake}&example=${wanted.example}`;
  const { student, attempt, showsName } = wanted;
  return `#student=${student}&attempt=${encodeURIComponent(attempt)}${showsName ? "&name=1" : ""}`;
}

export const attemptLink = (config: TableConfig, wanted: Wanted): string =>
  pageAt(siteOf(config), `homework/${config.code}/table/attempt`).href + hashFor(wanted);

export function readWanted(hash: string): Wanted {
  const fields = new URLSearchParams(hash.slice(1));
  const count = (name: string) => Math.max(0, Number.parseInt(fields.get(name) ?? "", 10) || 0);
  const mistake = DIAGNOSES.find((each) => each === fields.get("mistake"));
  if (mistake) return { mistake, example: count("example") };
  const attempt = fields.get("attempt") ?? "";
  return { student: count("student"), attempt, showsName: fields.get("name") === "1" };
}
