/** Chooses which questions to ask about a run. */

import type { Viewer } from "../../session/viewer";
import { Cursor } from "../../trace/cursor";
import type { Draft } from "../../trace/draft";
import type { Header } from "../../trace/events";
import { type Log, NONE } from "../../trace/log";
import { isForeseeable } from "./fairness";
import { type Kind, questionOf } from "./kind";
import { KINDS } from "./kinds";
import { MAX_QUESTION_STEPS } from "./limits";
import type { RawQuestion } from "./question";

/** A `Trace` is one. */
export interface Run {
  head: Header;
  log: Log;
  draft?: Draft | null;
}

const RECENT = 4;
/** More than the kinds that can be asked at one step, one after another. */
const AT_ONE_STEP = 6;
/** How many steps to go on for a kind that has not just been asked. */
const PATIENCE = 400;
/** A search ends after so many moments, so that a long run with nothing to ask says so at once. */
const MAX_MOMENTS = 3000;

export function runOf({ player, draft }: Viewer): Run {
  const { header, listing, log } = player.cursor;
  return { head: listing === header.listing ? header : { ...header, listing }, log, draft };
}

/**
 * Of the named `kind`, at that very step. With no kind, the next telling one from there, where
 * `asked` names the kinds of those before it, the oldest first.
 */
export function findQuestion(
  run: Run,
  step: number,
  asked: readonly string[] = [],
  kind?: string,
): RawQuestion | null {
  if (kind === undefined) return nextTelling(run, step, asked);
  const named = KINDS.find(({ name }) => name === kind);
  const cursor = cursorAt(run, step);
  return named && cursor.step === step ? ask(named, cursor) : null;
}

export function firstOfKind(run: Run, step: number, kind: string): RawQuestion | null {
  const named = KINDS.filter(({ name }) => name === kind);
  for (const [cursor, [telling]] of moments(run, step, named)) {
    const question = telling && ask(telling, cursor);
    if (question) return question;
  }
  return null;
}

/** Of the kind that has rested longest. */
function nextTelling(run: Run, step: number, asked: readonly string[]): RawQuestion | null {
  const byRest = [...KINDS].sort((a, b) => asked.lastIndexOf(a.name) - asked.lastIndexOf(b.name));
  const isAmongLast = (count: number, { name }: Kind) => asked.slice(-count).includes(name);
  let fallback: RawQuestion | null = null;
  for (const [cursor, kinds] of moments(run, step, byRest)) {
    if (fallback && cursor.step > fallback.step + PATIENCE) break;
    for (const kind of kinds) {
      const isFresh = !isAmongLast(RECENT, kind);
      const mayBeRepeat = cursor.step === step && isAmongLast(AT_ONE_STEP, kind);
      if (mayBeRepeat || (fallback && !isFresh)) continue;
      const question = ask(kind, cursor);
      if (!question) continue;
      if (isFresh && !(kind.isCommon && question.choices.length < 3)) return question;
      fallback ??= question;
    }
  }
  return fallback;
}

/** The questions are about calls that return: not a solver's worklist, and not a generator's pauses. */
function canAsk({ log, listing, step, atEnd, presentCall: call }: Cursor): boolean {
  if (call === NONE || atEnd || step > MAX_QUESTION_STEPS || listing.roles?.iterative) return false;
  const isPaused = log.returnOf(call) !== NONE && log.exit(log.returnOf(call)) === "yield";
  return !isPaused && log.resumedFrom(call) === NONE;
}

function ask(kind: Kind, cursor: Cursor): RawQuestion | null {
  const finding = canAsk(cursor) ? kind.ask(cursor) : null;
  if (!finding || !isForeseeable(cursor, finding.shownAt)) return null;
  return questionOf(kind.name, cursor.step, finding);
}

function* moments(run: Run, from: number, kinds: readonly Kind[]): Generator<[Cursor, Kind[]]> {
  const cursor = cursorAt(run, from);
  const last = Math.min(run.log.length - 1, MAX_QUESTION_STEPS);
  for (let step = from, count = 0; step <= last && count < MAX_MOMENTS; step++) {
    cursor.seek(step);
    const telling = cursor.stack.length ? kinds.filter((kind) => kind.isTelling(cursor)) : [];
    if (telling.length === 0) continue;
    count++;
    yield [cursor, telling];
  }
}

/** A cursor is kept for each log, since its checkpoints make a later seek quick. */
const cursors = new WeakMap<Log, Cursor>();

function cursorAt({ head, log }: Run, step: number): Cursor {
  let cursor = cursors.get(log);
  if (cursor?.listing !== head.listing || cursor.header.boards !== head.boards) {
    cursor = new Cursor(head, log);
    cursors.set(log, cursor);
  }
  cursor.seek(step);
  return cursor;
}
