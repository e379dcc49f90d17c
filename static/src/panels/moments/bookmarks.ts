/** The bookmarks, each with a note that can be written in place. */

import { find, make, setAttribute, setHidden } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import type { Bookmark } from "../../trace/events";
import { MAX_NOTE_LENGTH } from "../../trace/events";

export class BookmarksView {
  private readonly list = find(".bookmarks .rows");
  private readonly hint = find(".bookmarks .hint");
  private rows = new Map<number, HTMLElement>();
  private drawn: readonly Bookmark[] | null = null;
  private focused: object | null = null;

  constructor(private readonly viewer: Viewer) {}

  draw(): void {
    const { marks, player } = this.viewer;
    const { bookmarks } = marks;
    if (bookmarks !== this.drawn) {
      const steps = bookmarks.map(({ step }) => step);
      // Rows that stay are kept, since one may be being typed in.
      if (String(steps) !== String([...this.rows.keys()])) {
        this.rows = new Map(
          steps.map((step) => [step, this.rows.get(step) ?? this.createRow(step)]),
        );
        this.list.replaceChildren(...this.rows.values());
      }
      for (const { step, note } of bookmarks) {
        const field = this.noteField(step);
        if (field && field.value !== note) field.value = note;
      }
      setHidden(this.hint, bookmarks.length > 0);
      this.drawn = bookmarks;
    }
    for (const [step, row] of this.rows) {
      setAttribute(row, "aria-current", step === player.cursor.step);
      // A note may say what happens there.
      setHidden(row, this.viewer.terms.hidesAhead && step > player.cursor.step);
    }
    const { noteToWrite } = this.viewer.state;
    if (noteToWrite && noteToWrite !== this.focused) this.noteField(noteToWrite.step)?.focus();
    this.focused = noteToWrite;
  }

  private noteField(step: number): HTMLTextAreaElement | null {
    return this.rows.get(step)?.querySelector("textarea") ?? null;
  }

  private createRow(step: number): HTMLElement {
    const { marks, player, changed } = this.viewer;
    const go = make("button", "", t("Step {step}", { step }));
    go.addEventListener("click", () => player.seek(step));
    const note = Object.assign(document.createElement("textarea"), {
      rows: 2,
      maxLength: MAX_NOTE_LENGTH,
      placeholder: t("Note"),
      ariaLabel: t("Note"),
    });
    note.addEventListener("input", () => {
      marks.set(step, note.value);
      changed();
    });
    note.addEventListener("keydown", (event) => {
      // Enter also picks a candidate in a Chinese input method.
      if (event.isComposing || event.shiftKey || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      note.blur();
    });
    const remove = Object.assign(make("button", "quiet", "×"), {
      ariaLabel: t("Remove this bookmark"),
    });
    remove.addEventListener("click", () => this.viewer.removeBookmark(step));
    return make("li", "", go, note, remove);
  }
}
