/** Two programs in an address, after the `#`, which no server sees. docs/links.md has its form. */

import * as v from "valibot";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { DRAFT } from "../../../trace/draft";
import { packed, unpacked } from "../../playground/link";

const VERSION = "1";
export const MAX_CALL_LENGTH = 500;
export const MAX_N = 1_000_000_000;

const call = v.pipe(v.string(), v.maxLength(MAX_CALL_LENGTH));
const n = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_N));
const PLAN = v.object({ calls: v.tuple([call, call]), from: n, to: n });
const CONTENT = v.object({
  /** A lone program gets its partner from the page. */
  programs: v.pipe(v.array(DRAFT), v.minLength(1), v.maxLength(2)),
  plot: v.optional(PLAN),
});

/** What to plot: each program's call, with `n` in it, and the range of n. */
export type Plan = v.InferOutput<typeof PLAN>;
export type LinkContent = v.InferOutput<typeof CONTENT>;

export function programsLink(page: URL, content: LinkContent): string {
  return `${page.origin}${page.pathname}${page.search}#programs=${VERSION}.${packed(content)}`;
}

export const atStep = (link: string, step: number): string =>
  step ? `${link}&step=${step}` : link;

export function readProgramsLink({ hash }: URL): (LinkContent & { step: number }) | null {
  const params = new URLSearchParams(hash.slice(1));
  const [version, data = ""] = params.get("programs")?.split(".") ?? [];
  if (version === undefined) return null;
  const content = version === VERSION && contentOf(data);
  if (content) return { ...content, step: Number(/^\d{1,9}$/.exec(params.get("step") ?? "") ?? 0) };
  throw new RefusalError(
    t("The programs in this link are cut short, or are from a newer version."),
  );
}

function contentOf(data: string): LinkContent | null {
  try {
    return v.parse(CONTENT, unpacked(data), { abortEarly: true });
  } catch {
    return null;
  }
}
