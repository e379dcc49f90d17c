/** How far each lesson has been taken, as the browser keeps it. docs/lessons.md has the format. */

export const PROGRESS_KEY = "recursion-lab-lessons.1";

export interface Progress {
  /** The page last seen, from 1. */
  page: number;
  done: number[];
  /** The board being built for each task, as grid text, by page. */
  drafts: Record<string, string>;
}

type Kept = Pick<Storage, "getItem" | "setItem"> | null;

export function readProgress(kept: Kept, lesson: string): Progress {
  const { page, done, drafts } = Object(new Map(Object.entries(readAll(kept))).get(lesson));
  const texts = Object.entries(Object(drafts)).filter(([, grid]) => typeof grid === "string");
  return {
    page: Number.isInteger(page) && page > 0 ? page : 1,
    done: Array.isArray(done) ? done.filter(Number.isInteger) : [],
    drafts: Object.fromEntries(texts) as Progress["drafts"],
  };
}

/** Returns whether it was kept. */
export function writeProgress(kept: Kept, lesson: string, progress: Progress): boolean {
  // Another tab may have done other pages meanwhile.
  const done = [...new Set([...readProgress(kept, lesson).done, ...progress.done])];
  try {
    kept?.setItem(
      PROGRESS_KEY,
      JSON.stringify({ ...readAll(kept), [lesson]: { ...progress, done } }),
    );
    return kept !== null;
  } catch {
    return false;
  }
}

function readAll(kept: Kept): object {
  try {
    return Object(JSON.parse(kept?.getItem(PROGRESS_KEY) ?? "{}"));
  } catch {
    return {};
  }
}

export interface Reached {
  /** Of a lesson's pages. */
  count: number;
  finished: number;
}

/**
 * The place of the first unfinished lesson from the furthest that was begun, so that a class which
 * starts in week 2 is not sent back to week 1. -1 when all are finished.
 */
export function whereToGoOn(lessons: Reached[]): number {
  const furthest = lessons.map(({ finished }) => finished > 0).lastIndexOf(true);
  const isOpen = ({ finished, count }: Reached) => finished < count;
  const ahead = lessons.findIndex((lesson, place) => place >= furthest && isOpen(lesson));
  return ahead >= 0 ? ahead : lessons.findIndex(isOpen);
}
