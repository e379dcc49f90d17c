/** Gathers a live run, or a whole game of them, into what a trace file holds. */

import { RefusalError } from "../base/errors";
import { t } from "../base/i18n";
import type { Game } from "../puzzles/puzzle";
import { gridText } from "../setup/grid";
import { type Bookmark, LAST_STEP, MAX_BOOKMARKS, MAX_NOTE_LENGTH } from "../trace/events";
import type { Progress } from "../trace/file/format";
import type { Log } from "../trace/log";
import { Player } from "../trace/player";
import type { Lab } from "./lab";
import type { Recording } from "./viewer";

/** A run that ends within this many more steps is saved whole, however little was played. */
const STEPS_WORTH_FINISHING = 50_000;
const PATIENCE_MS = 3000;
const GLANCE_MS = 100;

const unreachable = () => new RefusalError(t("The run cannot be saved until the server answers."));

export async function recordRun(lab: Lab): Promise<Recording> {
  const { setup, puzzle, player, marks } = lab;
  const { cursor } = player;
  const { log } = cursor;
  const bookmarks = [...marks.bookmarks];
  const reached = Math.max(cursor.furthest, bookmarks.at(-1)?.step ?? 0);
  const enough = Math.max(reached, log.length) + STEPS_WORTH_FINISHING;
  await player.fetch(enough, AbortSignal.timeout(PATIENCE_MS));
  if (log.length === 0) throw unreachable();
  const steps = log.ending ? log.length : Math.min(reached || log.length, log.length);
  const head = {
    puzzle: puzzle.name,
    solver: setup.solver,
    grid: gridText(setup.grid),
    settings: setup.options,
    listing: cursor.listing,
    boards: cursor.header.boards,
    bookmarks: bookmarks.filter(({ step }) => step <= steps),
  };
  return { trace: { head, log }, steps, present: cursor.step };
}

export async function recordGame(lab: Lab, game: Game, progress: Progress): Promise<Recording> {
  const { setup, puzzle } = lab;
  const { listing } = lab.player.cursor;
  const request = { solver: setup.solver, grid: gridText(setup.grid) };
  const boards = puzzle.boards({ ...setup, options: {} });
  let error: string | null = null;
  const player = new Player({
    changed: () => {},
    failed: (message) => {
      error = message;
    },
  });
  player.load({ listing, boards }, (sink) =>
    lab.server.open({ ...request, ...game.options }, sink),
  );
  const { log } = player.cursor;
  try {
    for (let quiet = 0; !log.ending; ) {
      const before = log.length;
      await player.fetch(LAST_STEP, AbortSignal.timeout(GLANCE_MS));
      quiet = log.length > before ? 0 : quiet + GLANCE_MS;
      if (error || quiet > PATIENCE_MS) throw error ? new RefusalError(error) : unreachable();
      await progress(0);
    }
  } finally {
    player.close();
  }
  const bookmarks = bookmarksOfGame(lab, game, log);
  const head = {
    puzzle: puzzle.name,
    ...request,
    settings: game.options,
    listing,
    boards,
    bookmarks,
  };
  const before = game.hasPresentRun ? (log.firstCalls.at(-1) ?? 0) : log.length;
  return { trace: { head, log }, steps: log.length, present: before + lab.player.cursor.step };
}

/** Each run's bookmarks, moved to where that run lies in the whole. */
function bookmarksOfGame(lab: Lab, game: Game, log: Log): Bookmark[] {
  const notes = new Map<number, string>();
  const add = (step: number, note: string) =>
    notes.set(step, `${notes.get(step) ?? ""} ${note}`.trim().slice(0, MAX_NOTE_LENGTH));
  for (const [number, first] of log.firstCalls.entries()) {
    const closing = log.returnOf(first);
    for (const { step, note } of lab.bookmarksOf(game.runAt(number))) {
      add(Math.min(first + step, closing < 0 ? log.length : closing + 1), note);
    }
  }
  if (!game.hasPresentRun) for (const { note } of lab.marks.bookmarks) add(log.length, note);
  return [...notes].map(([step, note]) => ({ step, note })).slice(0, MAX_BOOKMARKS);
}
