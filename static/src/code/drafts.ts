/** The programs that a browser keeps, the present one first. docs/own-code.md has the format. */

import type { Draft } from "../state/code-link";

export const DRAFTS_KEY = "recursion-lab-drafts.1";
const MOST_DRAFTS = 20;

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
