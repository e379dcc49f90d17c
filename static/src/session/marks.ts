/** What the user has marked in a run: bookmarks and breakpoints. */

import { RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import { type Bookmark, MAX_BOOKMARKS, MAX_NOTE_LENGTH } from "../trace/events";

/** Where bookmarks wait while their run is not the one on show. */
export interface BookmarkStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const STORAGE_PREFIX = "bookmarks.1.";

export class Marks {
  readonly lines = new Set<number>();
  readonly cells = new Set<string>();
  /** In order of step. It is replaced, never changed, so a view can tell by looking. */
  bookmarks: readonly Bookmark[] = [];
  private run: string | null = null;

  constructor(private readonly bookmarkStorage: BookmarkStorage | null) {}

  /** Turns to a run's own bookmarks, so that undoing an edit brings them back. */
  turnTo(run: string): void {
    this.bookmarks = this.of(run);
    this.run = run;
  }

  /** Takes bookmarks that belong to a file, and so are not stored. */
  adopt(bookmarks: Bookmark[]): void {
    this.run = null;
    this.bookmarks = inOrder(bookmarks);
  }

  of(run: string): readonly Bookmark[] {
    if (run === this.run) return this.bookmarks;
    try {
      return JSON.parse(this.bookmarkStorage?.getItem(STORAGE_PREFIX + run) ?? "[]");
    } catch {
      return [];
    }
  }

  at(step: number): Bookmark | undefined {
    return this.bookmarks.find((bookmark) => bookmark.step === step);
  }

  set(step: number, note: string): void {
    const others = this.bookmarks.filter((bookmark) => bookmark.step !== step);
    if (others.length >= MAX_BOOKMARKS) {
      throw new RefusalError(
        t("A run may have up to {limit} bookmarks.", { limit: MAX_BOOKMARKS }),
      );
    }
    this.keep(inOrder([...others, { step, note: note.slice(0, MAX_NOTE_LENGTH) }]));
  }

  remove(step: number): void {
    this.keep(this.bookmarks.filter((bookmark) => bookmark.step !== step));
  }

  private keep(bookmarks: readonly Bookmark[]): void {
    this.bookmarks = bookmarks;
    try {
      if (this.run !== null)
        this.bookmarkStorage?.setItem(STORAGE_PREFIX + this.run, JSON.stringify(bookmarks));
    } catch {
      // Storage is full or forbidden. They are still here for Save trace.
    }
  }
}

const inOrder = (bookmarks: Bookmark[]) => [...bookmarks].sort((a, b) => a.step - b.step);
