/** The data panel. It is loaded when a run first has data. */

import { find, hook, make, prefersDark, remInPixels, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import { resizeCanvas } from "../../canvas/cells";
import type { Viewer } from "../../session/viewer";
import type { Cursor } from "../../trace/cursor";
import type { Log } from "../../trace/log";
import { choices } from "./findings";
import { type Kind, kindNames } from "./kinds";
import { type PlacedView, TITLE_HEIGHT, titleWidth } from "./layout";
import { paintLayout } from "./paint";
import { dataHeight, fit } from "./picture";

/** Views shrink to this share of their size to fit the panel, and past that it scrolls. */
const SMALLEST = 0.78;

export class DataPanel {
  private readonly element = hook("data");
  private readonly canvas = find<HTMLCanvasElement>("canvas", this.element);
  private readonly list = find(".data-views", this.element);
  private readonly nothing = find(".no-data", this.element);
  private room = { width: 0, height: 0 };
  private rem = 16;
  private drawn: { log: Log; key: string } | null = null;

  constructor(private readonly viewer: Viewer) {
    // The panel is measured, and not what scrolls in it, whose width a scroll bar would change.
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      [this.room, this.rem] = [{ width, height }, remInPixels()];
      viewer.changed();
    }).observe(find(".data-panel"));
    this.list.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      choices.set(dataset.key ?? "", value as Kind);
      viewer.changed();
    });
  }

  draw(): void {
    const { cursor } = this.viewer.player;
    const { log, step } = cursor;
    const { room, rem, canvas } = this;
    const [isDark, ratio] = [prefersDark(), devicePixelRatio];
    const key = JSON.stringify([step, log.length, room, rem, isDark, ratio, [...choices]]);
    const context = canvas.getContext("2d");
    if (!context || !room.width || (this.drawn?.log === log && this.drawn.key === key)) return;
    this.drawn = { log, key };

    setStyle(document.body, "--data-height", `${dataHeight(cursor, room.width, rem) + 2}px`);
    const layout = fit(cursor, room, rem, SMALLEST);
    const { scale, views } = layout;
    const [width, height] = [room.width, Math.max(room.height, layout.height * scale)].map(
      Math.floor,
    );
    setStyle(canvas, "width", `${width}px`);
    setStyle(canvas, "height", `${height}px`);
    resizeCanvas(canvas, Math.round((width ?? 0) * ratio), Math.round((height ?? 0) * ratio));
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.scale(ratio * scale, ratio * scale);
    paintLayout(context, layout, isDark, true);

    this.nothing.hidden = views.length > 0;
    setText(this.nothing, whyEmpty(cursor));
    while (this.list.children.length > views.length) this.list.lastElementChild?.remove();
    for (const [at, view] of views.entries()) this.describe(view, at, scale);
  }

  /** A view's text for a screen reader, and the menu that lies unseen over its title. */
  private describe(view: PlacedView, at: number, scale: number): void {
    const { key, title, kind, kinds, figure } = view;
    const item = (this.list.children[at] ?? this.list.appendChild(emptyItem())) as HTMLElement;
    const menu = find<HTMLSelectElement>("select", item);
    const names = kindNames();
    if (menu.dataset.kinds !== String(kinds)) {
      menu.dataset.kinds = String(kinds);
      menu.replaceChildren(...kinds.map((each) => new Option(names[each], each)));
    }
    if (menu.value !== kind) menu.value = kind;
    setAttribute(menu, "data-key", key);
    setAttribute(menu, "aria-label", t("How to draw {name}", { name: title }));
    setAttribute(item, "data-kind", kind);
    const box = { left: view.x, top: view.y, width: titleWidth(view), height: TITLE_HEIGHT };
    for (const [side, length] of Object.entries(box))
      setStyle(item, side, `${Math.round(length * scale)}px`);
    const heading = [title, figure.note].filter(Boolean).join(", ");
    setText(find("p", item), [`${heading}.`, ...figure.sentences].join(" "));
  }
}

function whyEmpty({ worklist, step, stack }: Cursor): string {
  if (!worklist && step === 0) return t("The program's data is drawn here, once it runs.");
  if (!worklist)
    return t("The open calls and the globals have no array, table or node to draw at this step.");
  return step && !stack.length ? t("The loop has ended.") : t("No cell waits here yet.");
}

const emptyItem = (): HTMLElement => make("li", "", make("p", "unseen"), make("select", ""));

function setStyle({ style }: HTMLElement, name: string, value: string): void {
  if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
}
