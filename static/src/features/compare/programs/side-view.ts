/** One program on the page: its editor, its tree or stack, its console, its counters and its words. */

import { find, setAttribute, setHidden, setSentence, setText } from "../../../base/dom";
import { grouped, t } from "../../../base/i18n";
import { FileTabs } from "../../../panels/code/file-tabs";
import { ConsoleView } from "../../../panels/console/view";
import { StackView } from "../../../panels/stack/view";
import { TreeView } from "../../../panels/tree/view";
import { LOOK } from "../../../puzzles/display";
import { highlightOf } from "../../../session/highlight";
import { narration } from "../../../session/status";
import { type Draft, draftOf, withText } from "../../../trace/draft";
import { blame } from "../../../trace/positions";
import { CodeEditor } from "../../playground/editor";
import { Numbering } from "../../playground/files/numbering";
import { mainFile } from "../../playground/language";
import type { ProgramsPage } from "./page";
import { ProgramMenu } from "./program-menu";
import type { ProgramSide } from "./side";

export class ProgramSideView {
  private readonly editor: CodeEditor;
  private readonly tabs: FileTabs;
  private readonly numbering: Numbering;
  private readonly tree: TreeView;
  private readonly stack: StackView;
  private readonly console: ConsoleView;
  private readonly menu: ProgramMenu;
  private readonly input: HTMLTextAreaElement;
  private readonly offer: HTMLElement;
  /** The draft that the editor has. */
  private shown: Draft | null = null;

  constructor(
    private readonly page: ProgramsPage,
    private readonly side: ProgramSide,
    private readonly element: HTMLElement,
  ) {
    const listener = {
      edited: (source: string, isWhole: boolean) => this.edited(source, isWhole),
      run: () => void page.run(),
      toggleBreakpoint: () => {},
    };
    this.editor = new CodeEditor(page.config.nonce, listener, find(".editor", element));
    this.tabs = new FileTabs(find(".file-tabs", element));
    this.numbering = new Numbering(side);
    this.tree = new TreeView(side, element);
    this.stack = new StackView(find(".stack", element), page.changed);
    this.console = new ConsoleView(side, element);
    this.menu = new ProgramMenu(find(".program-menu", element), page, side);
    this.input = find("textarea", element);
    this.input.addEventListener("input", () =>
      this.change({ ...side.draft, input: this.input.value, typed: [] }),
    );
    this.offer = find(".offer", element);
    this.offer.addEventListener("click", () => this.takeOffer());
  }

  update(): void {
    this.numbering.update(this.side.draft.files.map(({ name }) => name));
  }

  draw(): void {
    const { side, element, editor, page } = this;
    const { cursor } = side.player;
    const highlight = highlightOf(cursor, side.state.pointed);
    setAttribute(element, "data-has-run", side.hasRun);
    setAttribute(element, "data-waits", side.waitsForInput);
    this.showText();
    editor.draw(side, highlight, (line) => this.numbering.lineOf(editor.file, line));
    this.tree.draw(highlight);
    this.stack.draw(cursor, highlight, !page.player.moving);
    this.console.draw();
    this.menu.draw();
    const asksInput = side.waitsForInput || side.draft.input !== "";
    setHidden(find(".input-box", element), !asksInput && document.activeElement !== this.input);
    setText(find('[data-counter="calls"]', element), grouped(cursor.calls));
    setText(find('[data-counter="depth"]', element), grouped(cursor.depth));
    const sentence = find(".narration", element);
    setAttribute(sentence, "aria-live", page.player.moving ? "off" : "polite");
    setAttribute(sentence, "data-kind", cursor.step ? cursor.log.kind(cursor.event) : "");
    setSentence(sentence, this.words());
    const { suggestion = "", mains: [main = ""] = [] } = side.error ?? {};
    setHidden(this.offer, !suggestion && !main);
    setText(
      this.offer,
      main ? t("Start from {name}", { name: main }) : t("Add {call}", { call: suggestion }),
    );
  }

  private words(): string {
    const { error, hasRun, display, scene, waitsForInput, player } = this.side;
    if (error) return error.line ? blame({}, error.line, error.text) : error.text;
    if (!hasRun) return t("Paste or edit a program in Python, C or C++, or choose one above.");
    if (waitsForInput && player.cursor.step === 0) return player.cursor.log.ending?.error ?? "";
    return narration(display, { ...scene, tool: LOOK });
  }

  private showText(): void {
    const { side, editor } = this;
    const { draft } = side;
    const names = draft.files.map(({ name }) => name);
    const isNew = draft !== this.shown;
    if (isNew || names.length > 1) {
      const file = draft.files.find(({ name }) => name === side.state.file) ?? mainFile(draft);
      editor.turnTo(names.length > 1 ? file.name : "", file.text);
      if (isNew) editor.setSource(file.text);
    }
    if (isNew) this.input.value = draft.input;
    this.shown = draft;
    this.tabs.draw(side, names, editor.file);
  }

  /** What is pasted over a whole program may be in the other language. */
  private edited(source: string, isWhole: boolean): void {
    const { draft } = this.side;
    const [only, more] = draft.files;
    if (isWhole && !more) this.change({ ...draftOf(source), input: draft.input });
    else this.change(withText(draft, more ? this.editor.file : (only?.name ?? ""), source));
  }

  private change(draft: Draft): void {
    this.shown = draft;
    this.page.edit(this.side, draft);
  }

  private takeOffer(): void {
    const { page, side } = this;
    const { suggestion = "", mains: [main] = [] } = side.error ?? {};
    if (main) {
      page.edit(side, { ...side.draft, main });
      void page.run();
    } else void page.addCall(side, suggestion);
  }
}
