/** The bar between two panes, which resizes one of them by a drag or by the arrow keys. */

import { find, remInPixels, setAttribute } from "../../base/dom";

/** In rem. */
const KEY_STEP = 1;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** The least that a drag leaves of the pane that gives way, in rem. */
const LEAST_LEFT = 6;
/** The pane on the other side of each bar is one of these, or has what they leave. */
const YIELDING = ".tree-panel, .stage, .code-panel";

/** Its element names the pane, the style variable that sizes it, and its least size in rem. */
export class Splitter {
  private readonly pane: HTMLElement;
  private readonly variable: string;
  private readonly least: number;
  private readonly isUpright: boolean;

  constructor(private readonly element: HTMLElement) {
    const { pane = "", sizes, least } = element.dataset;
    this.pane = find(pane);
    this.variable = `--dragged-${sizes}`;
    this.least = Number(least);
    this.isUpright = element.getAttribute("aria-orientation") === "vertical";
    element.addEventListener("pointerdown", (event) => this.drag(event));
    element.addEventListener("dblclick", () => this.reset());
    element.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.describe()).observe(this.pane);
  }

  private drag(first: PointerEvent): void {
    const { element, isUpright } = this;
    const place = ({ clientX, clientY }: PointerEvent) => (isUpright ? clientX : clientY);
    const moveBy = this.mover();
    const move = (event: PointerEvent) => moveBy((place(event) - place(first)) / remInPixels());
    element.setPointerCapture(first.pointerId);
    element.addEventListener("pointermove", move);
    element.addEventListener(
      "lostpointercapture",
      () => element.removeEventListener("pointermove", move),
      { once: true },
    );
  }

  private press(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (direction) this.mover()(direction * KEY_STEP);
    else if (event.key === "Enter") this.reset();
    else return;
    event.preventDefault();
  }

  /** A function that puts the bar so many rem to the right of where it is now, or below. */
  private mover(): (shift: number) => void {
    const { element, pane, least } = this;
    const size = this.sizeOf(pane);
    const most = size + Math.max(0, this.slack() - LEAST_LEFT);
    const growth = this.middleOf(element) > this.middleOf(pane) ? 1 : -1;
    return (shift) => {
      const wanted = Math.max(least, Math.min(most, size + growth * shift));
      document.body.style.setProperty(this.variable, `${wanted}rem`);
    };
  }

  /** The size of the pane that gives way as this one grows. */
  private slack(): number {
    const { left, right } = this.pane.getBoundingClientRect();
    const others = [...document.querySelectorAll(YIELDING)].filter((other) => {
      const box = other.getBoundingClientRect();
      const isAbove = box.left < right && box.right > left;
      return (
        box.width > 0 && (this.isUpright ? !other.matches(".code-panel") && !isAbove : isAbove)
      );
    });
    return others.length ? Math.min(...others.map((other) => this.sizeOf(other))) : 0;
  }

  private reset(): void {
    document.body.style.removeProperty(this.variable);
  }

  /** A screen reader is told the pane's share of the window. */
  private describe(): void {
    const whole = (this.isUpright ? innerWidth : innerHeight) / remInPixels();
    const share = Math.round((100 * this.sizeOf(this.pane)) / whole);
    setAttribute(this.element, "aria-valuenow", String(share));
  }

  private sizeOf(element: Element): number {
    const { width, height } = element.getBoundingClientRect();
    return (this.isUpright ? width : height) / remInPixels();
  }

  private middleOf(element: Element): number {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return (this.isUpright ? left + right : top + bottom) / 2;
  }
}
