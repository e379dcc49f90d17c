/** The narration, the counters and the status line. */

import { find, findAll, hook, setAttribute, setHidden, setSentence, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { countersOf, narration, type Status } from "../../session/status";
import type { Viewer } from "../../session/viewer";

/** A note with more characters than this gets smaller type, to leave the board some room. */
const LONG_NOTE = 150;

export class ReadoutView {
  private readonly narration = hook("narration");
  private readonly counters = findAll("[data-counter]");
  private readonly status = find(".status");
  private readonly statusText = hook("status");
  private readonly adviceButton = find(".status .take-advice");
  private readonly progress = find(".status progress");
  private readonly closeButton = find(".status .close");

  draw(viewer: Viewer, status: Status): void {
    const { cursor, moving } = viewer.player;
    // A screen reader could not keep up with a run that is playing.
    setAttribute(this.narration, "aria-live", moving ? "off" : "polite");
    const note = viewer.state.presenting && viewer.marks.at(cursor.step)?.note;
    this.narration.classList.toggle("note", Boolean(note));
    this.narration.classList.toggle("long", Boolean(note) && String(note).length > LONG_NOTE);
    setSentence(this.narration, note || narration(viewer.display, viewer.scene));
    setAttribute(this.narration, "data-kind", cursor.step ? cursor.log.kind(cursor.event) : "");

    const numbers = countersOf(cursor, viewer.display);
    Object.assign(numbers, viewer.display.counters?.(viewer.scene));
    for (const counter of this.counters) {
      const name = counter.dataset.counter ?? "";
      setText(counter, numbers[name] ?? 0);
      if (counter.parentElement) setHidden(counter.parentElement, !(name in numbers));
    }

    setAttribute(this.status, "data-tone", status.tone);
    setText(this.statusText, status.text);
    setText(this.adviceButton, status.undo ? t("Undo") : (status.advice?.button ?? ""));
    setHidden(this.adviceButton, !status.advice && !status.undo);
    setHidden(this.closeButton, !status.close);
    setHidden(this.progress, status.share === undefined);
    setAttribute(this.progress, "value", String(status.share ?? 0));
    setAttribute(
      this.closeButton,
      "aria-label",
      status.share === undefined ? t("Close") : t("Cancel"),
    );
  }
}
