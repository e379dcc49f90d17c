/** The frames, newest on top. A deep stack keeps its newest and its first, and folds the rest. */

import { arrow, make, prefersStillness, remInPixels, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Highlight } from "../../session/highlight";
import type { Cursor } from "../../trace/cursor";
import type { Listing } from "../../trace/events";
import {
  type BranchState,
  type Frame,
  frameAt,
  repeatingCalls,
  returnedCall,
  titleOf,
} from "../../trace/frames";
import { NONE } from "../../trace/log";
import { frameLabel } from "../../trace/positions";
import { showValue } from "../../trace/values";

/** As src/panels/stack/stack.css lays them out. */
const GAP_REM = 0.25;
const FOLD_REM = 2.25;
const UNFOLD_BY = 100;
const MAX_FULL_SIZE_TITLE_LENGTH = 13;
const SLIDE = { duration: 200, easing: "ease-out" };

export class StackView {
  private readonly fold = make("button", "fold");
  private readonly empty = make("p", "empty", t("No call is open. Each call puts a frame here."));
  private readonly leaving = new Card();
  /** From the floor up. They are refilled, since building them anew each frame is slow. */
  private readonly cards: Card[] = [];
  private roomRem = 0;
  private frameRem = 0;
  private measuredFor: Listing | null = null;
  private unfolded = 0;
  private depth = 0;
  private step = 0;

  constructor(
    private readonly element: HTMLElement,
    changed: () => void,
  ) {
    new ResizeObserver(([entry]) => {
      this.roomRem = (entry?.contentRect.height ?? 0) / remInPixels();
      this.measureFrame();
      changed();
    }).observe(this.element);
    this.fold.addEventListener("click", () => {
      this.unfolded += UNFOLD_BY;
      changed();
    });
  }

  draw(cursor: Cursor, highlight: Highlight, slowly: boolean): void {
    if (this.roomRem === 0) return;
    // A student's own frames are taller.
    if (cursor.listing !== this.measuredFor) this.measureFrame();
    this.measuredFor = cursor.listing;
    const depth = cursor.stack.length;
    if (cursor.step !== this.step) this.unfolded = 0;
    const grown = slowly && !prefersStillness() ? depth - this.depth : 0;
    [this.depth, this.step] = [depth, cursor.step];

    // One place is kept for the frame that is leaving, so that a return moves no other.
    const fitting = Math.max(
      3,
      Math.floor((this.roomRem - FOLD_REM) / (this.frameRem + GAP_REM)) - 1,
    );
    const fitsWhole = (depth + 1) * (this.frameRem + GAP_REM) <= this.roomRem + GAP_REM;
    const folded = fitsWhole ? 0 : Math.max(0, depth - fitting - this.unfolded);
    const repeating = new Set(repeatingCalls(cursor).map((call) => titleOf(cursor, call)));
    const pile = Array.from({ length: depth - folded }, (_, place) => {
      const level = place === 0 ? 0 : place + folded;
      this.cards[place] ??= new Card();
      const frame = frameAt(cursor, level);
      return this.cards[place].showOpen(
        frame,
        level === depth - 1,
        repeating.has(frame.title),
        cursor.listing,
      );
    });
    if (grown === 1) pile.at(-1)?.animate([{ opacity: 0, translate: "0 -1.5rem" }, {}], SLIDE);
    if (folded) {
      setText(this.fold, t("{count} more waiting", { count: folded }));
      pile.splice(1, 0, this.fold);
    }

    const returned = returnedCall(cursor);
    if (returned !== NONE) {
      const value = cursor.log.value(cursor.event);
      const text =
        value === null
          ? t("returned")
          : t("returned {value}", { value: showValue(value, cursor.listing) });
      pile.push(this.leaving.show(returned, "left", titleOf(cursor, returned), text));
      if (grown === -1) this.leaving.element.animate([{ translate: "-0.9rem" }, {}], SLIDE);
    }
    for (const card of pile) {
      card.classList.toggle(
        "lit",
        card !== this.fold && highlight.onCall(Number(card.dataset.call)),
      );
    }
    arrange(this.element, pile.length ? pile.reverse() : [this.empty]);
  }

  private measureFrame(): void {
    this.frameRem = Number.parseFloat(
      getComputedStyle(this.element).getPropertyValue("--frame-height"),
    );
  }
}

class Card {
  private readonly title = make("code", "title");
  private readonly where = make("span", "where");
  private readonly chips = make("span", "chips");
  private readonly locals = make("code", "locals");
  readonly element = make("div", "frame", this.title, this.where, this.chips, this.locals);
  private layout = "";

  show(call: number, look: string, title: string, where: string): HTMLElement {
    for (const name of ["now", "waiting", "left", "repeats"])
      this.element.classList.toggle(name, name === look);
    setAttribute(this.element, "data-call", String(call));
    this.title.classList.toggle("long", title.length > MAX_FULL_SIZE_TITLE_LENGTH);
    setText(this.title, title);
    this.title.title = title;
    setText(this.where, where);
    return this.element;
  }

  showOpen(
    { call, title, line, branches, locals }: Frame,
    isTop: boolean,
    repeats: boolean,
    listing: Listing,
  ): HTMLElement {
    const values = [...locals]
      .map(([name, value]) => `${name}=${showValue(value, listing)}`)
      .join(" ");
    const layout = `${branches.map(({ shift }) => shift)} ${values}`;
    if (layout !== this.layout) {
      this.layout = layout;
      const chips = branches.map(({ shift }) => make("span", "", arrow(shift)));
      this.chips.replaceChildren(...chips);
      setText(this.locals, values);
      this.locals.title = values;
      this.chips.classList.toggle("compass", chips.length > 4);
    }
    for (const [index, { state }] of branches.entries()) {
      const chip = this.chips.children[index];
      if (!chip || chip.className === `chip ${state}`) continue;
      chip.className = `chip ${state}`;
      chip.setAttribute("title", stateName(state));
    }
    if (repeats) return this.show(call, "repeats", title, t("∞ repeats"));
    return this.show(call, isTop ? "now" : "waiting", title, frameLabel(listing, line, isTop));
  }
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

function stateName(state: BranchState): string {
  const names = {
    "to-try": t("Still to try"),
    trying: t("Trying now"),
    blocked: t("Tried: blocked"),
    returned: t("Tried: the call returned"),
    skipped: t("Not needed"),
  };
  return names[state];
}
