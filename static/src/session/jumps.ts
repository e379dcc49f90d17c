/** The moves by meaning, forward and backward. */

import { t } from "../base/i18n";
import { NONE } from "../trace/log";
import type { Jump } from "../trace/moves";
import * as targets from "../trace/targets";
import type { Viewer } from "./viewer";

export type JumpName =
  "into" | "over" | "out" | "path" | "dead-end" | "prompt" | "breakpoint" | "bookmark";

export function jump(viewer: Viewer, name: JumpName, direction: 1 | -1): void {
  const { player, marks } = viewer;
  const forward = direction > 0;
  const orSay = (aim: Jump["aim"], later: string, earlier: string) =>
    player.jump({ direction, aim, missed: () => viewer.ui.showInfo(forward ? later : earlier) });

  if (name === "into") {
    if (forward) player.step();
    else player.back();
  } else if (name === "over") {
    player.jump({ direction, aim: (cursor) => targets.over(cursor, player.stride) });
  } else if (name === "out") {
    const aim: Jump["aim"] = (cursor) => {
      if (cursor.presentCall === NONE) return targets.over(cursor, player.stride);
      return forward ? targets.out(cursor) : targets.outBackward(cursor, player.stride);
    };
    player.jump({ direction, aim });
  } else if (name === "path" && viewer.display.finds === "solutions") {
    orSay(
      targets.solution,
      t("No solution is found after this step."),
      t("No solution is found before this step."),
    );
  } else if (name === "path") {
    orSay(
      targets.solution,
      t("No path is found after this step."),
      t("No path is found before this step."),
    );
  } else if (name === "dead-end") {
    orSay(
      targets.deadEnd,
      t("There is no dead end after this step."),
      t("There is no dead end before this step."),
    );
  } else if (name === "prompt") {
    orSay(
      targets.prompt,
      t("There is no prompt after this step."),
      t("There is no prompt before this step."),
    );
  } else if (name === "bookmark") {
    toBookmark(viewer, forward);
  } else if (player.breaksAt) {
    const aim: Jump["aim"] = (cursor) => targets.breakpoint(cursor, marks);
    orSay(
      aim,
      t("No breakpoint is met after this step."),
      t("No breakpoint is met before this step."),
    );
  } else {
    viewer.ui.showInfo(t("To set a breakpoint, click a line's number, or inspect a cell."));
  }
}

function toBookmark(viewer: Viewer, forward: boolean): void {
  const { step } = viewer.player.cursor;
  const steps = viewer.marks.bookmarks.map((bookmark) => bookmark.step);
  const nearest = forward ? steps.find((at) => at > step) : steps.filter((at) => at < step).at(-1);
  if (nearest !== undefined) viewer.player.seek(nearest);
  else if (forward) viewer.ui.showInfo(t("There is no bookmark after this step."));
  else viewer.ui.showInfo(t("There is no bookmark before this step."));
}
