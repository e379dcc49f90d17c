/** A program's frames, each as tall as its variables and its waiting work need. */

import { t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import { callName, repeatingCalls, titleOf } from "../../trace/frames";
import { FOLD_REM, GAP_REM, type Pile, type Room } from "./pile";
import { charactersIn, heightOf, ProgramCard, withinWidth } from "./program-card";
import {
  globalsFrame,
  leavingFrame,
  markShared,
  openFrame,
  type ProgramFrame,
} from "./program-frames";

/** Kept for the frame that is leaving, so that a return moves no other. */
const LEAVING_REM = 2;
const MIN_FRAME_REM = 1.9;
const MIN_FRAMES = 2;
const MAX_VARIABLES = { present: 14, others: 6 };

export class ProgramPile {
  private readonly cards: ProgramCard[] = [];
  private readonly leaving = new ProgramCard();
  private readonly globals = new ProgramCard();

  pile(cursor: Cursor, room: Room, unfolded: number): Pile {
    const depth = cursor.stack.length;
    const characters = charactersIn(room.width);
    const trimmed = (frame: ProgramFrame) =>
      unfolded
        ? frame
        : withAtMost(frame, MAX_VARIABLES[frame.look === "now" ? "present" : "others"]);
    const allGlobals = globalsFrame(cursor, characters);
    const globals = allGlobals && trimmed(allGlobals);
    const count = Math.min(depth, Math.ceil(room.height / MIN_FRAME_REM) + unfolded);
    const all = Array.from({ length: count }, (_, place) =>
      trimmed(openFrame(cursor, place && place + depth - count, characters)),
    );
    const left =
      room.height - LEAVING_REM - (globals ? heightOf(globals, room.width) + GAP_REM : 0);
    const frames = unfolded ? all : fitted(cursor, all, left, room.width);
    markShared(globals ? [...frames, globals] : frames);
    const repeating = new Set(repeatingCalls(cursor).map((call) => titleOf(cursor, call)));
    const leaving = leavingFrame(cursor);
    return {
      open: frames.map((frame, place) => {
        this.cards[place] ??= new ProgramCard();
        const repeats = repeating.size > 0 && repeating.has(titleOf(cursor, frame.call));
        return this.cards[place].show(
          repeats
            ? { ...frame, look: "repeats", where: t("∞ repeats") }
            : withinWidth(frame, room.width),
        );
      }),
      folded: depth - frames.length,
      leaving: leaving && this.leaving.show(leaving),
      floor: globals && this.globals.show(globals),
    };
  }
}

function withAtMost(frame: ProgramFrame, max: number): ProgramFrame {
  const { variables, hidden = 0 } = frame;
  // One more variable takes no more room than the button that would stand for it.
  if (variables.length + hidden <= (max && max + 1)) return frame;
  return { ...frame, variables: variables.slice(0, max), hidden: hidden + variables.length - max };
}

/** The oldest frames give up their variables first, and only then their place. */
function fitted(
  cursor: Cursor,
  all: ProgramFrame[],
  height: number,
  width: number,
): ProgramFrame[] {
  const [frames, depth] = [[...all], cursor.stack.length];
  const heights = frames.map((frame) => heightOf(frame, width) + GAP_REM);
  const isTooTall = () =>
    heights.reduce((sum, each) => sum + each, frames.length < depth ? FOLD_REM : 0) > height;
  for (const [place, frame] of all.slice(0, -MIN_FRAMES).entries()) {
    if (!isTooTall()) break;
    const bare = { ...withAtMost(frame, 0), title: callName(cursor, frame.call) };
    const bareHeight = heightOf(bare, width) + GAP_REM;
    if (bareHeight < (heights[place] ?? 0)) [frames[place], heights[place]] = [bare, bareHeight];
  }
  while (frames.length > MIN_FRAMES + 1 && isTooTall()) {
    frames.splice(1, 1);
    heights.splice(1, 1);
  }
  return frames;
}
