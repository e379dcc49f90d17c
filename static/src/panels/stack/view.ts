/** The frames, newest on top. A deep stack keeps its newest and its first, and folds the rest. */

import { make, prefersStillness, remInPixels, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Highlight } from "../../session/highlight";
import type { Cursor } from "../../trace/cursor";
import { returnedCall } from "../../trace/frames";
import { NONE } from "../../trace/log";
import type { Room } from "./pile";
import { ProgramPile } from "./program-pile";
import { SolverPile } from "./solver-pile";

const UNFOLD_BY = 100;
const SLIDE = { duration: 200, easing: "ease-out" };

export class StackView {
  private readonly fold = make("button", "fold");
  private readonly empty = make("p", "empty", t("No call is open. Each call puts a frame here."));
  private readonly solverPile = new SolverPile();
  private readonly programPile = new ProgramPile();
  private room: Room = { width: 0, height: 0, frameHeight: 0 };
  private unfolded = 0;
  private top = NONE;
  private step = 0;

  constructor(
    private readonly element: HTMLElement,
    changed: () => void,
  ) {
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      const [rem, style] = [remInPixels(), getComputedStyle(element)];
      const frameHeight = Number.parseFloat(style.getPropertyValue("--frame-height"));
      this.room = { width: width / rem, height: height / rem, frameHeight };
      changed();
    }).observe(element);
    element.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element) || !target.closest(".fold, .more")) return;
      this.unfolded += UNFOLD_BY;
      changed();
    });
  }

  draw(cursor: Cursor, highlight: Highlight, slowly: boolean): void {
    if (this.room.height === 0) return;
    if (cursor.step !== this.step) this.unfolded = 0;
    const grown = slowly && !prefersStillness() ? growthFrom(this.top, cursor) : 0;
    [this.top, this.step] = [cursor.presentCall, cursor.step];

    const maker = cursor.listing.roles ? this.solverPile : this.programPile;
    const { open, folded, leaving, floor } = maker.pile(cursor, this.room, this.unfolded);
    if (grown === 1) open.at(-1)?.animate([{ opacity: 0, translate: "0 -1.5rem" }, {}], SLIDE);
    if (grown === -1 && leaving) {
      leaving.animate([{ translate: "-0.9rem" }, {}], SLIDE);
      const drop = [{ translate: "0 -2rem", opacity: 0.4 }, {}];
      open
        .at(-1)
        ?.querySelector(".filled")
        ?.animate(drop, { ...SLIDE, duration: 350 });
    }
    const pile = leaving ? [...open, leaving] : [...open];
    for (const card of pile)
      card.classList.toggle("lit", highlight.onCall(Number(card.dataset.call)));
    if (folded) {
      setText(this.fold, t("{count} more waiting", { count: folded }));
      pile.splice(1, 0, this.fold);
    }
    if (!pile.length) pile.push(this.empty);
    arrange(this.element, [...pile.reverse(), ...(floor ? [floor] : [])]);
  }
}

/** 1 if one frame has been put on `top`, and -1 if `top` has returned. A far seek slides nothing. */
function growthFrom(top: number, cursor: Cursor): number {
  const { stack } = cursor;
  if (stack.length && (stack.at(-2) ?? NONE) === top) return 1;
  return top !== NONE && returnedCall(cursor) === top ? -1 : 0;
}

/** Leaves the children that stay where they are. */
function arrange(parent: HTMLElement, children: HTMLElement[]): void {
  for (const child of [...parent.children]) {
    if (!children.includes(child as HTMLElement)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  }
}
