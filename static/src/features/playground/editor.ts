/** The editor, which is also the run's code panel: it marks the present and the waiting lines. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  type Range,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { hook, make } from "../../base/dom";
import { t } from "../../base/i18n";
import { callSpans, offsetsOf } from "../../panels/code/call-spans";
import type { Highlight } from "../../session/highlight";
import { markedLine } from "../../trace/frames";
import { positionOf } from "../../trace/positions";
import { isExercise, languageOfName } from "./language";
import type { ProgramError } from "./messages";
import type { Playground } from "./playground";

const STYLE = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.processingInstruction], class: "keyword" },
  { tag: [tags.number, tags.string, tags.character, tags.bool, tags.null], class: "constant" },
  { tag: tags.comment, class: "comment" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: "callee",
  },
]);

export const GRAMMARS: Record<string, () => Extension> = { c: cpp, cpp, python };

/** The keys, undo, indenting and colours of every editor. Ctrl+Enter calls `submit`. */
export function codeEditing(submit: () => void): Extension {
  const run = () => {
    submit();
    return true;
  };
  return [
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    history(),
    indentOnInput(),
    bracketMatching(),
    indentUnit.of("    "),
    syntaxHighlighting(STYLE),
  ];
}

/** The function that an exercise asks for. */
const TASK = /^(def|void|bool) (visit|reveal)[(].*[:{]$/m;

const SET_MARKS = StateEffect.define<DecorationSet>();
/** An edit clears the run, so it drops the marks too. */
const MARKS = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(SET_MARKS))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

class ErrorNote extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: ErrorNote): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return make("div", "error-note", this.text);
  }
}

/** What the editor reads of a run. */
type Shown = Pick<Playground, "terms" | "player" | "marks" | "setup"> & {
  error: Pick<ProgramError, "file" | "line" | "text"> | null;
};

export interface EditorListener {
  /** `isWhole` if the edit took the place of all that was there. */
  edited(source: string, isWhole: boolean): void;
  run(): void;
  toggleBreakpoint(line: number): void;
}

export class CodeEditor {
  /** The name of the file on show. */
  file = "";
  /** While it is set, typing changes nothing. */
  isReadOnly = false;
  private readonly view: EditorView;
  private readonly extensions: Extension[];
  /** The files that are not on show, each with its own caret, scroll and undo history. */
  private readonly others = new Map<string, [state: EditorState, scrollTop: number]>();
  private readonly grammar = new Compartment();
  private drawn = "";
  private language: string | null = null;
  private followed = 0;
  private isSetting = false;

  constructor(nonce: string, listener: EditorListener, parent = hook("code")) {
    this.extensions = [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({
        "aria-label": t("Your code"),
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      lineNumbers({
        domEventHandlers: {
          mousedown(view, { from }) {
            listener.toggleBreakpoint(view.state.doc.lineAt(from).number);
            return true;
          },
        },
      }),
      codeEditing(() => listener.run()),
      [MARKS, this.grammar.of([])],
      EditorState.changeFilter.of(() => this.isSetting || !this.isReadOnly),
      EditorView.updateListener.of(({ docChanged, state, changes, startState }) => {
        if (docChanged) this.drawn = "";
        if (!docChanged || this.isSetting) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        listener.edited(state.doc.toString(), removed > startState.doc.length * 0.8);
      }),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
  }

  turnTo(file: string, text: string): void {
    const { view, others, extensions } = this;
    if (file === this.file) return;
    others.set(this.file, [view.state, view.scrollDOM.scrollTop]);
    const [state, scroll] = others.get(file) ?? [];
    const isCurrent = state && String(state.doc) === text;
    view.setState(isCurrent ? state : EditorState.create({ doc: text, extensions }));
    // Asking for a line makes the view measure them, which scrolling to one depends on.
    view.lineBlockAtHeight(0);
    view.scrollDOM.scrollTo(0, isCurrent ? (scroll ?? 0) : 0);
    Object.assign(this, { file, drawn: "", language: null, followed: 0 });
  }

  /** Undo does not take it back. */
  reset(source: string): void {
    this.view.setState(EditorState.create({ doc: source, extensions: this.extensions }));
    Object.assign(this, { drawn: "", language: null, followed: 0 });
  }

  /** Undo takes it back. */
  setSource(source: string): void {
    const { view } = this;
    this.isSetting = true;
    if (source !== String(view.state.doc))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    const anchor = isExercise(source) ? Math.max(0, String(view.state.doc).search(TASK)) : 0;
    view.dispatch({ selection: { anchor } });
    this.scrollTo(view.state.doc.lineAt(anchor).number);
    this.isSetting = false;
  }

  /** For another version of the same program: the caret and the scroll stay with their text. */
  revise(source: string): void {
    const before = String(this.view.state.doc);
    if (source === before) return;
    const shorter = Math.min(before.length, source.length);
    let [from, tail] = [0, 0];
    while (from < shorter && before[from] === source[from]) from++;
    while (from + tail < shorter && before.at(-1 - tail) === source.at(-1 - tail)) tail++;
    const insert = source.slice(from, source.length - tail);
    this.isSetting = true;
    this.view.dispatch({
      changes: { from, to: before.length - tail, insert },
      annotations: isolateHistory.of("full"),
    });
    this.isSetting = false;
  }

  /** `lineOf` gives the run's number for a line of this file. */
  draw(
    { player: { cursor }, marks, error, setup, terms }: Shown,
    highlight: Highlight,
    lineOf: (line: number) => number | null,
  ): void {
    const { view } = this;
    const { doc } = view.state;
    const isLone = !this.file && (cursor.listing.files?.length ?? 0) < 2;
    const isHere = (file: string | null) => isLone || file === this.file;
    const present = positionOf(cursor.listing, markedLine(cursor));
    const now = isHere(present.file) ? present.line : 0;
    const language = this.file && !languageOfName(this.file) ? "" : setup.solver;
    // An endless recursion is blamed on the call that repeats, which the top frame may not have made.
    const blamed = positionOf(cursor.listing, cursor.atEnd ? cursor.log.line(cursor.event) : 0);
    const failure =
      cursor.atEnd && cursor.log.ending?.error
        ? { line: (isHere(blamed.file) && blamed.line) || now, text: cursor.log.ending.error }
        : error && isHere(error.file)
          ? error
          : null;
    // A line is then an answer to click, and the marks of waiting calls would give it away.
    const asksLine = terms.asking === "line";
    const lines = Array.from({ length: doc.lines }, (_, index) => index + 1).flatMap((line) => {
      const joined = lineOf(line) ?? -1;
      const count = asksLine ? 0 : cursor.waitingAt(joined);
      const state = line === now ? "now" : count ? "waiting" : "";
      const looks = [
        line === failure?.line && "failed",
        !asksLine && highlight.lines.has(joined) && "lit",
        marks.lines.has(joined) && "breaks",
      ];
      const attributes = {
        class: looks.filter(Boolean).join(" "),
        "data-state": state,
        "data-waiting": String(count || ""),
        ...(asksLine && joined > 0 ? { "data-line": String(joined) } : {}),
      };
      return asksLine || state || attributes.class ? [{ line, attributes }] : [];
    });
    const spans = callSpans(cursor).flatMap((span) => {
      const { file, line } = positionOf(cursor.listing, span.line);
      if (!isHere(file) || line > doc.lines || lineOf(line) !== span.line) return [];
      const { text, from: start } = doc.line(line);
      const [from, to] = offsetsOf(span, text);
      return from < to ? [{ from: start + from, to: start + to, state: span.state }] : [];
    });
    const drawn = JSON.stringify([
      lines,
      spans,
      failure?.line,
      failure?.text,
      doc.length,
      language,
    ]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const ranges: Range<Decoration>[] = lines.map(({ line, attributes }) =>
      Decoration.line({ attributes }).range(doc.line(line).from),
    );
    for (const { from, to, state } of spans)
      ranges.push(Decoration.mark({ class: `call-span is-${state}` }).range(from, to));
    const followed = Math.min(failure?.line || now, doc.lines);
    if (failure?.line)
      ranges.push(
        Decoration.widget({ widget: new ErrorNote(failure.text), block: true, side: 1 }).range(
          doc.line(followed).to,
        ),
      );
    const effects: StateEffect<unknown>[] = [SET_MARKS.of(Decoration.set(ranges, true))];
    if (language !== this.language)
      effects.push(this.grammar.reconfigure(GRAMMARS[language]?.() ?? []));
    view.dispatch({ effects });
    if (followed && (followed !== this.followed || failure)) this.scrollTo(followed);
    [this.language, this.followed] = [language, followed];
  }

  /** Scrolls the panel alone, since a phone's whole page must stay where it is. */
  private scrollTo(line: number): void {
    const { scrollDOM: panel, state } = this.view;
    const { top, bottom } = this.view.lineBlockAt(state.doc.line(line).from);
    const margin = panel.clientHeight / 5;
    if (top < panel.scrollTop || bottom + margin > panel.scrollTop + panel.clientHeight) {
      panel.scrollTop = top - panel.clientHeight / 3;
    }
  }
}
