/** The frames, newest on top. A deep stack keeps its newest and its first, and folds the rest. */

import { arrow, hook, make, remInPixels } from "../dom";
import type { Cursor } from "../trace/cursor";
import { type BranchState, type Frame, frameAt, returnedCall, titleOf } from "../trace/frames";
import { NONE } from "../trace/log";
import { showValue } from "../trace/values";
import { t } from "../words";

/** As css/stack.css lays them out, gaps included. */
const FRAME_REM = 3.25;
const FOLD_REM = 2.25;
const UNFOLD_BY = 100;
const LONGEST_FULL_SIZE_TITLE = 13;

interface Card {
  element: HTMLElement;
  signature: string;
}

export class StackView {
  private readonly element = hook("stack");
  private readonly fold = make("button", "fold");
  private readonly empty = make("p", "empty", t("No call is open. Each call puts a frame here."));
  private cards = new Map<string, Card>();
  private roomRem = 0;
  private unfolded = 0;
  private depth = 0;
  private step = 0;

  constructor(changed: () => void) {
    new ResizeObserver(([entry]) => {
      this.roomRem = (entry?.contentRect.height ?? 0) / remInPixels();
      changed();
    }).observe(this.element);
    this.fold.addEventListener("click", () => {
      this.unfolded += UNFOLD_BY;
      changed();
    });
  }

  draw(cursor: Cursor, slowly: boolean): void {
    const depth = cursor.stack.length;
    if (cursor.step !== this.step) this.unfolded = 0;
    const sliding = slowly && Math.abs(depth - this.depth) === 1;
    [this.depth, this.step] = [depth, cursor.step];

    // One place is kept for the frame that is leaving, so that a return moves no other.
    const fitting = Math.max(3, Math.floor((this.roomRem - FOLD_REM) / FRAME_REM) - 1);
    const folded = Math.max(0, depth - fitting - this.unfolded);
    const before = this.cards;
    this.cards = new Map();
    const card = (key: string, signature: string, build: () => HTMLElement): HTMLElement => {
      const old = before.get(key);
      const element = old?.signature === signature ? old.element : build();
      if (!old && sliding) element.classList.add("sliding");
      this.cards.set(key, { element, signature });
      return element;
    };

    const children: HTMLElement[] = [];
    const returned = returnedCall(cursor);
    if (returned !== NONE) {
      const [title, value] = [titleOf(cursor, returned), cursor.log.value(cursor.event)];
      const text =
        value === null ? t("returned") : t("returned {value}", { value: showValue(value) });
      children.push(card(`left ${returned}`, title + text, () => leftCard(title, text)));
    }
    for (let level = depth - 1; level >= 0; level--) {
      if (folded && level === folded) {
        this.fold.textContent = t("{count} more waiting", { count: folded });
        children.push(this.fold);
        level = 0;
      }
      const frame = frameAt(cursor, level);
      const isTop = level === depth - 1;
      const signature = JSON.stringify([frame, [...frame.locals], isTop]);
      const key = isTop ? `top ${frame.call}` : String(frame.call);
      const element = card(key, signature, () => frameCard(frame, isTop));
      if (!isTop || returned !== NONE) element.classList.remove("sliding");
      children.push(element);
    }
    arrange(this.element, children.length ? children : [this.empty]);
  }
}

/** Leaves the children that stay where they are, so their animations are not restarted. */
function arrange(parent: HTMLElement, children: HTMLElement[]): void {
  for (const child of [...parent.children]) {
    if (!children.includes(child as HTMLElement)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  }
}

function frameCard({ title, line, branches, locals }: Frame, isTop: boolean): HTMLElement {
  const where = isTop ? t("now at line {line}", { line }) : t("resumes at line {line}", { line });
  const chips = branches.map(({ shift, state }) => {
    const chip = make("span", `chip ${state}`, arrow(shift));
    chip.title = stateName(state);
    return chip;
  });
  const values = [...locals].map(([name, value]) => `${name}=${showValue(value)}`).join(" ");
  return make(
    "div",
    `frame ${isTop ? "now" : "waiting"}`,
    make("code", title.length > LONGEST_FULL_SIZE_TITLE ? "title long" : "title", title),
    make("span", "where", where),
    make("span", chips.length > 4 ? "chips compass" : "chips", ...chips, values),
  );
}

function leftCard(title: string, text: string): HTMLElement {
  return make("div", "frame left", make("code", "title", title), make("span", "where", text));
}

function stateName(state: BranchState): string {
  const names = {
    "to-try": t("Still to try"),
    trying: t("Trying now"),
    blocked: t("Tried: blocked"),
    returned: t("Tried: the call returned"),
  };
  return names[state];
}
