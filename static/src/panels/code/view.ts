/** The listing, with the present line and the lines where calls are waiting. */

import { arrow, find, hook, make, refill, setAttribute, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Highlight } from "../../session/highlight";
import type { Viewer } from "../../session/viewer";
import type { Listing } from "../../trace/events";
import { isBare, markedLine, sourceLine } from "../../trace/frames";
import { openingPlaceOf, positionOf, spanOf } from "../../trace/positions";
import { type CallSpan, callSpans, offsetsOf } from "./call-spans";
import { FileTabs } from "./file-tabs";

const KEYWORD =
  /^(def|if|else|elif|for|while|in|not|and|or|return|void|int|bool|char|long|double|do|switch|case|break|continue|struct|class|import|from)$/;
const C_ONLY = /^(int|bool)$/;
const OF_C_FAMILY =
  /^(auto|const|constexpr|delete|enum|float|namespace|new|operator|private|public|short|sizeof|static|this|typedef|unsigned|using)$/;
const CONSTANT = /^(\d+|True|False|true|false|None|nullptr|[A-Z]+)$/;

interface Row {
  element: HTMLElement;
  badge: HTMLElement;
  note: HTMLElement;
  code: HTMLElement;
  /** The call spans that `code` has, as JSON. */
  spans: string;
}

/** What "stepped over" adds to a line: it is in small type, and takes the room kept for a badge. */
const TAG_COLUMNS = 8;

export class CodeView {
  private readonly element = hook("code");
  private readonly spoken = find("#focused-line");
  private readonly tabs = new FileTabs();
  /** The rows of the file on show, by their lines in the whole listing. */
  private rows = new Map<number, Row>();
  private source = "";
  private file: string | null = null;
  /** The lines to keep in view, in order: those that a question or a bug marks, or the present one. */
  private followed: number[] = [];
  /** A question about a call that has just begun needs its function's body in view. */
  private bodyEnd = 0;
  private overflows = false;

  constructor() {
    // On a phone the panel has no size until its tab is chosen.
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  draw(viewer: Viewer, highlight: Highlight): void {
    const {
      player: { cursor },
      marks,
      terms,
      state,
    } = viewer;
    const [{ annotations }, { lineFocus }] = [terms, state];
    const names = cursor.listing.files?.map(({ name }) => name) ?? [];
    const wanted = lineFocus ? positionOf(cursor.listing, lineFocus).file : state.file;
    const file = names.find((name) => name === wanted) ?? firstFile(cursor.listing);
    if (cursor.listing.source !== this.source || file !== this.file)
      this.build(cursor.listing, file);
    this.tabs.draw(viewer, names, file ?? "");
    const line = markedLine(cursor);
    const looked = cursor.step > 0 && cursor.log.kind(cursor.event) === "look";
    const helper = looked ? cursor.listing.functions[cursor.log.subject(cursor.event)] : undefined;
    const spans = callSpans(cursor);
    for (const [number, row] of this.rows) {
      const { element, badge, note } = row;
      markSpans(
        row,
        spans.filter((span) => span.line === number),
        cursor.listing,
      );
      const count = cursor.waitingAt(number);
      const consulted = helper && number >= helper.line && number <= helper.last_line;
      const state = count ? "waiting" : consulted ? "consulted" : "";
      setAttribute(element, "data-state", number === line ? "now" : state);
      setAttribute(element, "aria-current", number === line && "step");
      setText(badge, count || "");
      element.classList.toggle("lit", highlight.lines.has(number));
      element.classList.toggle("breaks", marks.lines.has(number));
      element.classList.toggle("focused", number === lineFocus);
      setAttribute(element, "data-note", annotations.lines[number]?.tone ?? "");
      setText(note, annotations.lines[number]?.text ?? "");
    }
    const focused = lineFocus && this.rows.get(lineFocus);
    const facts = {
      place: openingPlaceOf(cursor.listing, lineFocus),
      code: sourceLine(cursor, lineFocus),
    };
    const breaks = marks.lines.has(lineFocus) ? ` ${t("Breakpoint")}` : "";
    setText(this.spoken, focused ? t("{place}: {code}", facts) + breaks : "");
    const noted = Object.keys(annotations.lines).map(Number);
    const followed = lineFocus ? [lineFocus] : noted.length ? noted : [line];
    const begun = cursor.listing.functions.find(
      (listed) => listed.line === line && listed.name !== "<module>",
    );
    const bodyEnd = terms.hidesAhead && String(followed) === String(line) ? begun?.last_line : 0;
    const hasMoved = String([followed, bodyEnd ?? 0]) !== String([this.followed, this.bodyEnd]);
    [this.followed, this.bodyEnd] = [followed, bodyEnd ?? 0];
    if (hasMoved && this.overflows) this.follow();
  }

  private build(listing: Listing, file: string | null): void {
    [this.source, this.file] = [listing.source, file];
    const [first, last] = spanOf(listing, file);
    const branches = listing.functions.flatMap((listed) => listed.branches);
    const traced = tracedNames(listing);
    const rows = listing.source
      .split("\n")
      .slice(first - 1, last)
      .map((text, index) => {
        const number = first + index;
        const badge = make("span", "waiters");
        badge.title = t("Calls waiting at this line");
        const gutter = make("span", "gutter number");
        gutter.dataset.number = String(index + 1);
        // A bare `else:` is never the present line, so its breakpoint goes on the next.
        gutter.dataset.breaksAt = String(isBare(text) ? number + 1 : number);
        gutter.title = t("Set or clear a breakpoint");
        const code = make("code", "", ...highlight(text, traced, listing.language));
        const note = make("span", "note");
        const notes = make("span", "notes", note, badge);
        const branch = branches.find(({ line }) => line === number);
        if (branch) notes.append(arrow(branch.shift));
        let columns = text.length + notes.textContent.length;
        if (listing.functions.some(({ line, stepped_over }) => stepped_over && line === number)) {
          columns += TAG_COLUMNS;
          notes.append(make("span", "tag", t("stepped over")));
        }
        const element = make("div", text ? "line" : "line blank", gutter, code, notes);
        element.dataset.line = String(number);
        return { element, badge, note, code, spans: "[]", columns };
      });
    this.rows = new Map(rows.map((row, index) => [first + index, row]));
    this.element.replaceChildren(...rows.map(({ element }) => element));
    this.element.style.setProperty("--lines", String(Math.min(rows.length, 26)));
    const widest = Math.max(...rows.map(({ columns }) => columns));
    this.element.style.setProperty("--columns", String(Math.min(widest, 56)));
    this.measure();
  }

  /** Measured only when something is resized, since asking forces a layout. */
  private measure(): void {
    this.overflows = this.element.scrollHeight > this.element.clientHeight;
    this.follow();
  }

  /** Scrolls the panel alone: `scrollIntoView` would move a phone's whole page. */
  private follow(): void {
    const { scrollTop, clientHeight } = this.element;
    const rows = this.followed.flatMap((line) => this.rows.get(line)?.element ?? []);
    const bottomOf = (row: HTMLElement) => row.offsetTop + row.offsetHeight;
    const seenFrom = (top: number) =>
      rows.filter((row) => row.offsetTop >= top && bottomOf(row) <= top + clientHeight);
    // Where they do not all fit, as many as do.
    const most = rows
      .map((row) => seenFrom(row.offsetTop))
      .reduce((best, seen) => (seen.length >= best.length ? seen : best), []);
    const [first, last] = [most[0], most.at(-1)];
    const end = this.rows.get(this.bodyEnd)?.element;
    if (first && end && (first.offsetTop < scrollTop || bottomOf(end) > scrollTop + clientHeight))
      this.element.scrollTop = first.offsetTop;
    else if (first && last && seenFrom(scrollTop).length < most.length)
      this.element.scrollTop = (first.offsetTop + bottomOf(last) - clientHeight) / 2;
  }
}

/** The file to show before a run has begun: the one that it starts in. */
function firstFile(listing: Listing): string | null {
  const main = listing.functions.find(({ name }) => name === "main" || name === "<module>");
  return positionOf(listing, main?.line ?? 1).file;
}

const tracedNames = ({ functions }: Listing): string[] =>
  functions.filter((listed) => !listed.stepped_over).map(({ name }) => name);

/** Where one call is inside another, the later span shows. */
function markSpans(row: Row, spans: CallSpan[], listing: Listing): void {
  const wanted = JSON.stringify(spans);
  if (wanted === row.spans) return;
  row.spans = wanted;
  const text = row.code.textContent;
  const marks = spans.map((span) => ({ state: span.state, ends: offsetsOf(span, text) })).reverse();
  const cuts = [...new Set([0, ...marks.flatMap(({ ends }) => ends)])].sort((a, b) => a - b);
  const parts = cuts.map((cut, index) => {
    const state = marks.find(({ ends }) => ends[0] <= cut && cut < ends[1])?.state;
    const words = highlight(
      text.slice(cut, cuts[index + 1]),
      tracedNames(listing),
      listing.language,
    );
    return make("span", state ? `call-span is-${state}` : "", ...words);
  });
  refill(row.code, parts);
}

function highlight(text: string, traced: string[], language?: string): (Node | string)[] {
  // Python divides with C's mark for a comment.
  const comment = language ? "// " : "# ";
  return text.split(new RegExp(`(${comment}.*|\\w+)`)).map((word) => {
    if (word.startsWith(comment)) return make("span", "comment", word);
    const isKeyword = language
      ? KEYWORD.test(word) || OF_C_FAMILY.test(word)
      : KEYWORD.test(word) && !C_ONLY.test(word);
    if (isKeyword) return make("span", "keyword", word);
    if (CONSTANT.test(word)) return make("span", "constant", word);
    return traced.includes(word) ? make("span", "callee", word) : word;
  });
}
