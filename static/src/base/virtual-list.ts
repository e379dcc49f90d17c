/** A scrolling list or grid that keeps elements only for the items in view. */

import { make, remInPixels } from "./dom";

export interface Items<Item extends { element: HTMLElement }> {
  /** In rem. Without a width, an item takes the whole row. */
  height: number;
  width?: number;
  create(): Item;
}

/** Browsers cap an element's height, so a longer list scrolls through more than a row a row. */
const TALLEST_PIXELS = 8_000_000;

export class VirtualList<Item extends { element: HTMLElement }> {
  private readonly sheet = make("div", "sheet");
  private readonly pool: Item[] = [];
  private room = { width: 0, height: 0, rem: 16 };
  private scrolled = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly items: Items<Item>,
    changed: () => void,
  ) {
    element.append(this.sheet);
    element.addEventListener("scroll", () => {
      this.scrolled = element.scrollTop;
      changed();
    });
    new ResizeObserver(() => {
      this.room = { width: element.clientWidth, height: element.clientHeight, rem: remInPixels() };
      this.scrolled = element.scrollTop;
      changed();
    }).observe(element);
  }

  toTop(): void {
    this.element.scrollTop = this.scrolled = 0;
  }

  draw(count: number, fill: (item: Item, index: number) => void): void {
    const { width, height, rem } = this.room;
    const rowHeight = this.items.height * rem;
    const columns = Math.max(1, Math.floor(width / ((this.items.width ?? Infinity) * rem)));
    const fullHeight = Math.ceil(count / columns) * rowHeight;
    const sheetHeight = Math.min(fullHeight, TALLEST_PIXELS);
    const squeeze = fullHeight > sheetHeight ? (fullHeight - height) / (sheetHeight - height) : 1;
    const top = this.scrolled * squeeze;
    const first = Math.floor(top / rowHeight) * columns;
    const end = Math.min(count, Math.ceil((top + height) / rowHeight) * columns);
    this.sheet.style.height = `${sheetHeight}px`;

    while (this.pool.length < end - first) {
      const item = this.items.create();
      this.pool.push(item);
      this.sheet.append(item.element);
    }
    for (const [place, item] of this.pool.entries()) {
      const index = first + place;
      item.element.hidden = index >= end;
      if (index >= end) continue;
      Object.assign(item.element.style, {
        top: `${Math.floor(index / columns) * rowHeight - top + this.scrolled}px`,
        left: `${(100 * (index % columns)) / columns}%`,
        width: `${100 / columns}%`,
        height: `${rowHeight}px`,
      });
      fill(item, index);
    }
  }
}
