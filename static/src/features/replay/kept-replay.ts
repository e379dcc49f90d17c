/** Keeps the open trace for as long as the tab, so that a reload or another language finds it. */

import * as v from "valibot";
import { base64Of, bytesOf } from "../../base/base64";
import { t } from "../../base/i18n";
import type { Replay } from "../../session/replay";

/** docs/links.md has both formats. The file is written once, and the moment on each leaving. */
const FILE_KEY = "recursion-lab-replay-file.1";
const MOMENT_KEY = "recursion-lab-replay-moment.1";

const Moment = v.object({
  name: v.string(),
  step: v.number(),
  view: v.array(v.string()),
  settings: v.record(v.string(), v.string()),
  bookmarks: v.array(v.object({ step: v.number(), note: v.string() })),
  /** Whether those bookmarks are in a file too. */
  isSaved: v.boolean(),
});

export class KeptReplay {
  /** The file that the storage holds. A large one does not fit. */
  private stored: Blob | null = null;
  private seen: Blob | null = null;

  constructor(
    private readonly replay: Replay,
    private readonly storage: Storage | null,
  ) {
    addEventListener("pagehide", () => this.keepMoment());
  }

  update(): void {
    const { file } = this.replay;
    if (!file || file === this.seen) return;
    this.seen = file;
    for (const key of [FILE_KEY, MOMENT_KEY]) this.storage?.removeItem(key);
    void base64Of(file).then((text) => {
      if (file === this.seen && this.write(FILE_KEY, text)) this.stored = file;
    });
  }

  /** Before the page is loaded in another language. Returns whether to go ahead. */
  agreesToReload(): boolean {
    return (
      this.keepMoment() ||
      confirm(
        t(
          "This trace is too large to keep. In the other language you must open it again, and bookmarks that are not saved will be lost.",
        ),
      )
    );
  }

  /** Returns whether all that is on show will come back. */
  keepMoment(): boolean {
    const { file, player, view, setup, marks, hasUnsavedBookmarks } = this.replay;
    if (!file) return true;
    const moment: v.InferOutput<typeof Moment> = {
      name: file instanceof File ? file.name : "",
      step: player.cursor.step,
      view,
      settings: setup.options,
      bookmarks: [...marks.bookmarks],
      isSaved: !hasUnsavedBookmarks,
    };
    return file === this.stored && this.write(MOMENT_KEY, JSON.stringify(moment));
  }

  async restore(): Promise<void> {
    const { replay, storage } = this;
    const text = storage?.getItem(FILE_KEY);
    const schema = v.pipe(v.string(), v.parseJson(), Moment);
    const { success, output } = v.safeParse(schema, storage?.getItem(MOMENT_KEY));
    if (!text || !success) return;
    const file = new File([bytesOf(text)], output.name);
    this.seen = this.stored = file;
    const opening = replay.open(file, output.settings);
    replay.player.seek(output.step);
    await opening;
    if (replay.file !== file) return;
    replay.restoreBookmarks(output.bookmarks, output.isSaved);
    replay.setView(output.view);
  }

  private write(key: string, text: string): boolean {
    try {
      this.storage?.setItem(key, text);
      return this.storage !== null;
    } catch {
      return false;
    }
  }
}
