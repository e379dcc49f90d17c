/** A solver's stack or queue in Compare, drawn as frames are, so that each entry is level with its frame. */

import { make, remInPixels, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { showCell } from "../../puzzles/common";
import type { Cursor } from "../../trace/cursor";
import type { Cell, Value } from "../../trace/events";
import type { BranchState } from "../../trace/frames";
import type { HeapObject } from "../../trace/heap";
import { NONE } from "../../trace/log";
import { showValue } from "../../trace/values";
import { foldedAmong, GAP_REM, type Room } from "../stack/pile";
import { SolverCard } from "../stack/solver-card";

export class WorklistView {
  private readonly fold = make("p", "fold");
  private readonly empty = make("p", "empty");
  private readonly outside = new SolverCard();
  /** A queue has cards of its own, since a stack's keep their directions. */
  private readonly cards: Record<"stack" | "queue", SolverCard[]> = { stack: [], queue: [] };
  private room: Room = { width: 0, height: 0, frameHeight: 0 };

  constructor(
    private readonly element: HTMLElement,
    changed: () => void,
  ) {
    new ResizeObserver(([entry]) => {
      const height = (entry?.contentRect.height ?? 0) / remInPixels();
      const frameHeight = getComputedStyle(element).getPropertyValue("--frame-height");
      this.room = { width: 0, height, frameHeight: Number.parseFloat(frameHeight) };
      changed();
    }).observe(element);
  }

  /** `directions` are those that a stack's entry counts through. */
  draw(cursor: Cursor, directions: readonly Cell[]): void {
    if (this.room.height === 0) return;
    const { log, step, atEnd } = cursor;
    const list = atEnd ? null : log.heap.objectAt(log.heap.sizeAt(step) - 1, step);
    const isStack = list?.use === "stack";
    const cards =
      list && (isStack ? this.stack(cursor, list, directions) : this.queue(cursor, list));
    setText(this.empty, atEnd ? t("The loop has ended.") : t("No cell waits here yet."));
    this.element.classList.toggle("queue", !isStack);
    this.element.replaceChildren(...(cards?.length ? cards : [this.empty]));
  }

  private stack(cursor: Cursor, list: HeapObject, directions: readonly Cell[]): HTMLElement[] {
    const folded = foldedAmong(list.length, this.room, 0);
    const pile = Array.from({ length: list.length - folded }, (_, place) => {
      const level = place === 0 ? 0 : place + folded;
      const entry = list.at(level) as Value[];
      const isTop = level === list.length - 1;
      const branches = directions.map((shift, direction) => ({
        shift: [...shift],
        state: stateOf(direction, Number(entry[2]), isTop),
      }));
      const title = showValue(entry, cursor.listing);
      const card = this.cardAt("stack", place);
      card.showOpen(
        { call: NONE, title, line: 0, branches, locals: new Map() },
        isTop,
        false,
        cursor.listing,
      );
      return card.show(NONE, isTop ? "now" : "waiting", title, `stack[${level}]`);
    });
    if (folded) pile.splice(1, 0, this.foldOf(folded));
    const move = cursor.worklist?.moveAt(cursor.event);
    if (move && !move.joins) {
      pile.push(this.outside.show(NONE, "left", showCell(move.cell), t("popped")));
    }
    return pile.reverse();
  }

  /** The cell in hand, then the front, and so on to the back. */
  private queue({ focus, worklist, step, listing }: Cursor, list: HeapObject): HTMLElement[] {
    const { height, frameHeight } = this.room;
    const places = Math.max(2, Math.floor((height + GAP_REM) / (frameHeight + GAP_REM)) - 1);
    const shown = list.length <= places ? list.length : Math.max(2, places - 1);
    const folded = list.length - shown;
    const line = Array.from({ length: shown }, (_, place) => {
      const at = place === shown - 1 ? list.length - 1 : place;
      const ends = [at === 0 && t("front"), at === list.length - 1 && t("rear")].filter(Boolean);
      const title = showValue(list.at(at), listing);
      return this.cardAt("queue", place).show(NONE, "waiting", title, ends.join(", "));
    });
    if (folded) line.splice(-1, 0, this.foldOf(folded));
    if (!focus || worklist?.stateAt(...focus, step) !== "done") return line;
    return [this.outside.show(NONE, "now", showCell(focus), t("in hand")), ...line];
  }

  private cardAt(use: "stack" | "queue", place: number): SolverCard {
    const cards = this.cards[use];
    cards[place] ??= new SolverCard();
    return cards[place];
  }

  private foldOf(count: number): HTMLElement {
    setText(this.fold, t("{count} more waiting", { count }));
    return this.fold;
  }
}

/** An entry under the top is still trying the direction before its next. */
function stateOf(direction: number, next: number, isTop: boolean): BranchState {
  if (direction >= next) return "to-try";
  return direction === next - 1 && !isTop ? "trying" : "tried";
}
