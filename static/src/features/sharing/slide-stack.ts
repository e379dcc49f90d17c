/** The stack on a slide. A program's frames have their waiting work and their variables. */

import { t } from "../../base/i18n";
import type { Box } from "../../canvas/fit";
import { inkOn, NOW, ON_STACK, RETURNED } from "../../canvas/palette";
import { FONT } from "../../canvas/pen";
import { leavingFrame, openFrame } from "../../panels/stack/program-frames";
import { describeCall } from "../../trace/calls";
import type { Cursor } from "../../trace/cursor";
import { frameAt, returnedCall } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { frameLabel } from "../../trace/positions";
import { fillHole, HOLE } from "../../trace/waiting";
import { SANS, type SlidePen, WAITING_TINT } from "./slide-pen";

interface Card {
  fill: number;
  title: string;
  /** Under the title: lines of words, and then lines of code. */
  words?: string;
  code?: string[];
}

const TITLE_HEIGHT = 27;
const LINE = 19;
const GAP = 4;
const VALUE_ROOM = 30;

const pitchOf = ({ words, code = [] }: Card) =>
  TITLE_HEIGHT + LINE * (code.length + (words ? 1 : 0)) + GAP;

export function drawStack(pen: SlidePen, cursor: Cursor, box: Box, isProgram: boolean): void {
  const cardAt = (level: number) => (isProgram ? programCard : solverCard)(cursor, level);
  const fold = (count: number) => ({
    fill: WAITING_TINT,
    title: "…",
    words: t("{count} more waiting", { count }),
  });
  const depth = cursor.stack.length;
  // The first frame and the newest ones show, and there is always room for one that returns.
  const cards = depth ? [cardAt(0)] : [];
  let left = box.height + GAP - pitchOf(fold(0)) - (cards[0] ? pitchOf(cards[0]) : 0);
  for (let level = depth - 1; level > 0; level--) {
    const card = cardAt(level);
    left -= pitchOf(card);
    const isFolded = level < depth - 1 && left < (level > 1 ? pitchOf(fold(0)) : 0);
    cards.splice(1, 0, isFolded ? fold(level) : card);
    if (isFolded) break;
  }
  let y = box.y + box.height + GAP;
  for (const card of [...cards, ...leavingCards(cursor, isProgram)]) {
    y -= pitchOf(card);
    const { fill, title, words, code = [] } = card;
    const write = (text: string, font: string, down: number) =>
      pen.cutText(text, font, inkOn(fill), box.x + 8, y + down, box.width - 16);
    pen.box(fill, box.x, y, box.width, pitchOf(card) - GAP);
    write(title, `700 17px ${FONT}`, 14);
    if (words) write(words, `14px ${SANS}`, 34);
    for (const [index, line] of code.entries())
      write(line, `14px ${FONT}`, 34 + LINE * (index + (words ? 1 : 0)));
  }
}

function solverCard(cursor: Cursor, level: number): Card {
  const { title, line } = frameAt(cursor, level);
  const isTop = level === cursor.stack.length - 1;
  return { fill: isTop ? NOW : ON_STACK, title, words: frameLabel(cursor.listing, line, isTop) };
}

function programCard(cursor: Cursor, level: number): Card {
  const { look, title, where, work, variables } = openFrame(cursor, level, VALUE_ROOM);
  const values = variables.map(({ name, sign, text }) => name + sign + text).join("  ");
  const statement = work && fillHole(work, work.filling ?? HOLE);
  const code = [statement ?? "", values].filter(Boolean);
  return { fill: look === "now" ? NOW : ON_STACK, title, words: work ? "" : where, code };
}

function leavingCards(cursor: Cursor, isProgram: boolean): Card[] {
  const call = returnedCall(cursor);
  if (call === NONE) return [];
  const { title = describeCall(cursor, call), where = t("returned") } =
    (isProgram && leavingFrame(cursor)) || {};
  return [{ fill: RETURNED, title, words: where }];
}
