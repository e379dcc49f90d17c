/** The programs that a browser keeps, the present one first. docs/own-code.md has the format. */

import { CODE_LANGUAGE_NAMES } from "../../base/code-language";
import { t } from "../../base/i18n";
import { type Draft, readDraft, readVersion1 } from "../../trace/draft";
import { languageOf, mainFile } from "./language";

const DRAFTS_KEY = "recursion-lab-drafts";
const OPEN_PROGRAM_KEY = "recursion-lab-open-program";
const MAX_DRAFTS = 20;

/** Versions of one program share their first function, so the length tells them apart. */
export function nameOf(draft: Draft): string {
  const main = mainFile(draft);
  const text = main.text.trim();
  const firstFunction = /(\w+)\s*[(][^\n;]*[)][^\n;]*\s*[:{]/.exec(text)?.[1];
  return t("{name} · {language} · lines: {count}", {
    name: main.name || (firstFunction ?? text.slice(0, 20)),
    language: CODE_LANGUAGE_NAMES[languageOf(draft)],
    count: draft.files.reduce((sum, file) => sum + file.text.trim().split("\n").length, 0),
  });
}

/** Text that only drafts with the same files share. */
const keyOf = ({ files }: Draft): string => JSON.stringify(files);
const isBlank = ({ files }: Draft): boolean => files.every(({ text }) => !text.trim());

type Store = Pick<Storage, "getItem" | "setItem">;

/** Version 1 is read until version 2 is first written. It is never changed. */
function readDrafts(store: Store | null, key: string): Draft[] {
  try {
    const stored = store?.getItem(`${key}.2`);
    const drafts: (Draft | null)[] = stored
      ? JSON.parse(stored).map(readDraft)
      : (JSON.parse(store?.getItem(`${key}.1`) ?? "[]") as unknown[])
          .map(Object)
          .map(({ source, input }) => readVersion1(source, input));
    return drafts.filter((draft) => draft !== null);
  } catch {
    return [];
  }
}

/** Returns whether they were stored. */
function writeDrafts(store: Store | null, key: string, drafts: Draft[]): boolean {
  try {
    store?.setItem(`${key}.2`, JSON.stringify(drafts));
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
    this.own = draft && keyOf(draft);
  }

  /** Opens a draft or an example. An example becomes a draft only once it is edited. */
  choose(draft: Draft): void {
    this.turnTo(draft);
    writeDrafts(this.tab, OPEN_PROGRAM_KEY, [draft]);
  }

  /** Returns whether it was kept. */
  keep(draft: Draft): boolean {
    const { all } = this;
    const replaced = [this.own, keyOf(draft)];
    const others = all.filter((each) => !replaced.includes(keyOf(each)) && !isBlank(each));
    // A list that Undo has made longer stays so.
    const removed = others.length >= Math.max(MAX_DRAFTS, all.length) ? others.pop() : null;
    writeDrafts(this.tab, OPEN_PROGRAM_KEY, [draft]);
    if (!writeDrafts(this.kept, DRAFTS_KEY, [draft, ...others])) return false;
    this.own = keyOf(draft);
    this.removed = removed ?? this.removed;
    return true;
  }

  /** Notes how the open program was run. That makes no draft of an example or a link. */
  amend(draft: Draft): void {
    if (this.own !== keyOf(draft)) return;
    const { all } = this;
    const index = all.map(keyOf).indexOf(keyOf(draft));
    writeDrafts(this.tab, OPEN_PROGRAM_KEY, [draft]);
    if (index < 0) return;
    all[index] = draft;
    writeDrafts(this.kept, DRAFTS_KEY, all);
  }

  /** Puts the removed draft back. Returns whether it was kept. */
  undoRemoval(): boolean {
    const { removed } = this;
    if (removed && !writeDrafts(this.kept, DRAFTS_KEY, [...this.all, removed])) return false;
    this.removed = null;
    return true;
  }
}
