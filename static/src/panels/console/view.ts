/** The console: what a program has printed so far, the files that it wrote, and its warnings. */

import { find, make, setAttribute, setHidden } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import { blame } from "../../trace/positions";
import { StreamHistory, type Streams } from "./streams";
import type { Span, Style } from "./terminal";

/** Laying out a whole screen takes 10 ms, which is too long for each frame of a race. */
const RACING_ROWS = 8;
const MAX_FILE_CHARACTERS = 10_000;

export class ConsoleView {
  private readonly output: HTMLElement;
  private readonly title: HTMLElement;
  /** Chooses between the screen and the files that were written. */
  private readonly menu: HTMLSelectElement;
  private readonly warnings: HTMLElement;
  private history: StreamHistory | null = null;
  private drawn = "";

  constructor(
    private readonly viewer: Viewer,
    within: ParentNode = document,
  ) {
    this.output = find(".output", within);
    this.title = find('[id^="output-title"]', within);
    this.menu = find<HTMLSelectElement>(".written-files", within);
    this.warnings = find(".warnings", within);
    this.menu.addEventListener("change", viewer.changed);
    // The newest line stays in view when the console changes its size.
    new ResizeObserver(() => this.scrollToEnd()).observe(this.output);
  }

  draw(): void {
    const { cursor, racing } = this.viewer.player;
    if (this.history?.log !== cursor.log) {
      this.history = new StreamHistory(cursor.log);
      this.drawn = "";
    }
    const streams = this.history.at(cursor.step);
    const drawn = `${streams.count} ${racing} ${this.menu.value}`;
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.listFiles([...streams.files.keys()]);
    const text = streams.files.get(this.menu.value);
    if (text === undefined) this.drawScreen(streams, racing);
    else {
      const cut = text.length > MAX_FILE_CHARACTERS ? "…\n" : "";
      this.output.replaceChildren(cut + text.slice(-MAX_FILE_CHARACTERS));
    }
    this.drawWarnings(streams);
    this.scrollToEnd();
  }

  private scrollToEnd(): void {
    this.output.scrollTop = this.output.scrollHeight;
  }

  private drawScreen({ terminal }: Streams, racing: boolean): void {
    const lines = terminal.lines(racing ? RACING_ROWS : undefined);
    const nodes = lines.flatMap((spans, row) => [...(row ? ["\n"] : []), ...spans.map(nodeOf)]);
    this.output.replaceChildren(...(terminal.hasScrolled ? ["…\n"] : []), ...nodes);
    this.output.normalize();
    const isColoured = lines.some((spans) => spans.some(({ style }) => hasColour(style)));
    setAttribute(this.output, "data-coloured", isColoured);
  }

  private listFiles(names: string[]): void {
    const { menu } = this;
    if (
      names.length !== menu.length - 1 ||
      names.some((name, at) => menu.item(at + 1)?.value !== name)
    ) {
      const chosen = menu.value;
      menu.replaceChildren(
        new Option(t("Output"), ""),
        ...names.map((name) => new Option(name, name)),
      );
      if (names.includes(chosen)) menu.value = chosen;
    }
    setHidden(menu, names.length === 0);
    this.title.classList.toggle("unseen", names.length > 0);
  }

  private drawWarnings({ warnings }: Streams): void {
    const { listing } = this.viewer.player.cursor;
    const list = find("ul", this.warnings);
    const items = warnings.map(({ line, text }) => blame(listing, line, text));
    setHidden(this.warnings, items.length === 0);
    setAttribute(document.body, "data-warned", items.length > 0);
    if (list.textContent === items.join("")) return;
    list.replaceChildren(...items.map((item) => make("li", "", item)));
  }
}

const hasColour = ({ colour, background, inverse }: Style): boolean =>
  colour !== undefined || background !== undefined || inverse === true;

const cssOf = (colour: number | string): string =>
  typeof colour === "number" ? `var(--ansi-${colour})` : colour;

function nodeOf({ text, style }: Span): Node | string {
  if (!hasColour(style) && !style.bold && !style.stream) return text;
  const span = make(style.bold ? "b" : "span", style.stream ?? "", text);
  const [ink, paper] = style.inverse
    ? [style.background ?? 0, style.colour ?? 7]
    : [style.colour, style.background];
  if (ink !== undefined) span.style.color = cssOf(ink);
  if (paper !== undefined) span.style.background = cssOf(paper);
  return span;
}
