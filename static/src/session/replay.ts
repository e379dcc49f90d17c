/** Shows a trace from a file. It plays the stored events, and runs nothing. */

import { quoted, RefusalError } from "../base/errors";
import { grouped, t } from "../base/i18n";
import type { Display } from "../puzzles/display";
import { type Puzzle, puzzleOf } from "../puzzles/puzzle";
import { NO_SETUP, type Setup, withOptions } from "../setup/editor";
import { readGrid } from "../setup/grid";
import type { Bookmark, Cell } from "../trace/events";
import type { Trace, TraceHead } from "../trace/file/format";
import { readTrace } from "../trace/file/read";
import { writes } from "../trace/log";
import { perform } from "./operation";
import { type Recording, Viewer } from "./viewer";

export class Replay extends Viewer {
  readonly recorded = true;
  setup = NO_SETUP;
  trace: Trace | null = null;
  file: Blob | null = null;
  private savedBookmarks = this.marks.bookmarks;
  private openings = 0;

  constructor(
    private readonly displays: readonly [Display, ...Display[]],
    changed: () => void,
  ) {
    super(displays[0], null, changed);
  }

  get hasUnsavedBookmarks(): boolean {
    return this.marks.bookmarks !== this.savedBookmarks;
  }

  /** A file that is refused leaves the one on show as it is. `settings` replace the file's own. */
  async open(file: Blob, settings: Setup["options"] | null = null): Promise<void> {
    const opening = ++this.openings;
    this.player.setLoading(true);
    await perform(this.ui, t("Opening the trace"), async (progress) => {
      try {
        const trace = await readTrace(file, progress);
        await progress(1);
        if (settings) trace.head.settings = settings;
        this.adopt(trace);
        this.file = file;
      } catch (error) {
        if (opening === this.openings) this.player.halt();
        throw error;
      } finally {
        if (opening === this.openings) this.player.setLoading(false);
      }
    });
  }

  restoreBookmarks(bookmarks: Bookmark[], isSaved: boolean): void {
    this.marks.adopt(bookmarks);
    if (isSaved) this.savedBookmarks = this.marks.bookmarks;
    if (bookmarks.length > 0) this.ui.showList("bookmarks");
  }

  async record(): Promise<Recording | null> {
    if (!this.trace) return null;
    const { head, log } = this.trace;
    this.savedBookmarks = this.marks.bookmarks;
    const settings = { ...head.settings, ...this.setup.options };
    const trace = { head: { ...head, settings, bookmarks: [...this.marks.bookmarks] }, log };
    return { trace, steps: log.length, present: this.player.cursor.step };
  }

  linkTarget(): { setup: Setup; step: number } {
    const { log, atEnd } = this.player.cursor;
    // The event that ends a trace which was cut off is not in the live run.
    const step = this.player.cursor.step - Number(atEnd && log.ending?.status === "stopped");
    const game = puzzleOf(this.display)?.game?.(this.setup, false);
    if (!game) return { setup: this.setup, step };
    const begun = log.firstCalls.filter((first) => first < step);
    const first = begun.at(-1);
    const since = first === undefined ? 0 : log.returnOf(first) + 1 || step;
    const flagged: Cell[] = [];
    for (let index = since; index < step; index++) {
      if (writes(log.kind(index))) flagged.push([log.row(index), log.col(index)]);
    }
    return first === undefined || flagged.length > 0
      ? { setup: game.between(begun.length, flagged), step: 0 }
      : { setup: game.runAt(begun.length - 1), step: step - first };
  }

  private adopt(trace: Trace): void {
    const { head, log } = trace;
    const display = this.displays.find(({ name }) => name === head.puzzle);
    if (!display) {
      const value = quoted(head.puzzle);
      throw new RefusalError(
        t("This trace is of the puzzle {value}, which this site lacks.", { value }),
      );
    }
    this.setup = setupOf(head, puzzleOf(display));
    this.trace = trace;
    this.draft = head.program ?? null;
    this.ui.forgetPlaces();
    this.ui.focusCell(null);
    this.marks.adopt(head.bookmarks);
    this.savedBookmarks = this.marks.bookmarks;
    this.turnTo(display);
    this.player.load(head, null, log);
    this.ui.setBoardless(this.player.cursor.isBoardless);
    this.clearBreakpoints();
    if (head.bookmarks.length > 0) this.ui.showList("bookmarks");
    else if (!display.finds) this.ui.chooseList("bookmarks");
    if (log.ending?.status === "stopped" || log.ending?.status === "step-limit") {
      const steps = grouped(log.length - 1);
      this.ui.showInfo(
        t("This run was stopped after {steps} steps, and saved as far as it got.", { steps }),
      );
    }
  }
}

function setupOf(head: TraceHead, puzzle: Puzzle | null): Setup {
  const { grid: text, solver, settings, boards } = head;
  if (!puzzle) return { ...NO_SETUP, solver, options: settings };
  try {
    const grid = readGrid(text, puzzle.symbols);
    puzzle.checkGrid(grid);
    let setup: Setup = { grid, solver, options: settings.bug ? { bug: settings.bug } : {} };
    const expected = puzzle.boards(setup);
    const agrees = expected.every(
      ({ cells }, board) => JSON.stringify(cells) === JSON.stringify(boards[board]?.cells),
    );
    if (!agrees) throw new RefusalError(t("Its boards do not match its grid."));
    for (const [name, read] of Object.entries(puzzle.options)) {
      if (settings[name]) setup = withOptions(setup, { [name]: read(settings[name], grid) });
    }
    return setup;
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
    throw new RefusalError(t("This trace has been altered. {reason}", { reason: error.message }));
  }
}
