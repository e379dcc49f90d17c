/** The programs that a browser keeps, the present one first. docs/own-code.md has the format. */

import { t } from "../../base/i18n";
import { languageOf } from "./language";
import type { Draft } from "./link";

export const DRAFTS_KEY = "recursion-lab-drafts.1";
const OPEN_PROGRAM_KEY = "recursion-lab-open-program.1";
const MAX_DRAFTS = 20;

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

type Store = Pick<Storage, "getItem" | "setItem">;

function readDrafts(store: Store | null, key: string): Draft[] {
  try {
    const drafts: unknown[] = JSON.parse(store?.getItem(key) ?? "[]");
    return drafts
      .map(Object)
      .filter(({ source, input }) => typeof source === "string" && typeof input === "string");
  } catch {
    return [];
  }
}

/** Returns whether they were stored. */
function writeDrafts(store: Store | null, key: string, drafts: Draft[]): boolean {
  try {
    store?.setItem(key, JSON.stringify(drafts));
    return store !== null;
  } catch {
    return false;
  }
}

export class Drafts {
  /** The draft that last had to make room for a new one. */
  removed: Draft | null = null;
  /** What this page last kept, which its next edit takes the place of. */
  private own: string | null = null;

  /** `tab` holds the program that this tab has open, for a reload. */
  constructor(
    private readonly kept: Store | null,
    private readonly tab: Store | null,
  ) {}

  get all(): Draft[] {
    return readDrafts(this.kept, DRAFTS_KEY);
  }

  /** What this tab had open, or else the draft that was edited last. */
  get lastOpen(): Draft | null {
    return readDrafts(this.tab, OPEN_PROGRAM_KEY)[0] ?? this.all[0] ?? null;
  }

  /** What comes next is another program, so the present one stays. */
  turnTo(draft: Draft | null): void {
    this.own = draft?.source ?? null;
  }

  /** Opens a draft or an example. An example becomes a draft only once it is edited. */
  choose(draft: Draft): void {
    this.turnTo(draft);
    writeDrafts(this.tab, OPEN_PROGRAM_KEY, [draft]);
  }

  /** Returns whether it was kept. */
  keep(draft: Draft): boolean {
    const { all } = this;
    const others = all.filter(
      ({ source }) => source !== this.own && source !== draft.source && source.trim(),
    );
    // A list that Undo has made longer stays so.
    const removed = others.length >= Math.max(MAX_DRAFTS, all.length) ? others.pop() : null;
    writeDrafts(this.tab, OPEN_PROGRAM_KEY, [draft]);
    if (!writeDrafts(this.kept, DRAFTS_KEY, [draft, ...others])) return false;
    this.own = draft.source;
    this.removed = removed ?? this.removed;
    return true;
  }

  /** Puts the removed draft back. Returns whether it was kept. */
  undoRemoval(): boolean {
    const { removed } = this;
    if (removed && !writeDrafts(this.kept, DRAFTS_KEY, [...this.all, removed])) return false;
    this.removed = null;
    return true;
  }
}
