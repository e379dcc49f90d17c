/** The programs that a browser keeps, the present one first. docs/own-code.md has the format. */

import type { Draft } from "../state/code-link";
import { t } from "../words";
import { languageOf } from "./language";

export const DRAFTS_KEY = "recursion-lab-drafts.1";
const MOST_DRAFTS = 20;

/** Versions of one program share their first function, so the length tells them apart. */
export function nameOf({ source }: Draft): string {
  const text = source.trim();
  const name = /(\w+)\s*[(][^\n;]*[)][^\n;]*\s*[:{]/.exec(text)?.[1] ?? text.slice(0, 20);
  const language = languageOf(source) === "c" ? "C" : "Python";
  return t("{name} · {language} · lines: {count}", {
    name,
    language,
    count: text.split("\n").length,
  });
}

export class Drafts {
  /** What this page last kept, which its next edit takes the place of. */
  private own: string | null = null;

  constructor(private readonly kept: Pick<Storage, "getItem" | "setItem"> | null) {}

  get all(): Draft[] {
    try {
      const drafts: unknown[] = JSON.parse(this.kept?.getItem(DRAFTS_KEY) ?? "[]");
      return drafts
        .map(Object)
        .filter(({ source, input }) => typeof source === "string" && typeof input === "string");
    } catch {
      return [];
    }
  }

  /** What comes next is another program, so the present one stays. */
  turnTo(draft: Draft | null): void {
    this.own = draft?.source ?? null;
  }

  /** Returns whether it was kept. */
  keep(draft: Draft): boolean {
    const others = this.all.filter(({ source }) => source !== this.own && source !== draft.source);
    this.own = draft.source;
    try {
      this.kept?.setItem(
        DRAFTS_KEY,
        JSON.stringify(
          [draft, ...others.filter(({ source }) => source.trim())].slice(0, MOST_DRAFTS),
        ),
      );
      return this.kept !== null;
    } catch {
      return false;
    }
  }
}
