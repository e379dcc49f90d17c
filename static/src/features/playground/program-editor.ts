/** The program in the editor: where it comes from, and keeping it as a draft. */

import { find, storage } from "../../base/dom";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import type { Card } from "../../panels/coach/card";
import { FileTabs } from "../../panels/code/file-tabs";
import type { Highlight } from "../../session/highlight";
import { type Draft, draftOf, type ProgramFile, withText } from "../../trace/draft";
import { Drafts, nameOf } from "./drafts";
import { CodeEditor } from "./editor";
import { Numbering } from "./files/numbering";
import { GridLoan } from "./given-grid";
import { mainFile, namedFiles } from "./language";
import { readCodeLink } from "./link";
import type { Playground } from "./playground";

export class ProgramEditor {
  readonly loan = new GridLoan();
  private readonly code: CodeEditor;
  private readonly tabs = new FileTabs();
  private readonly numbering: Numbering;
  private readonly drafts = new Drafts(storage("localStorage"), storage("sessionStorage"));
  private readonly input = find<HTMLTextAreaElement>("#program-input");
  private readonly menu = find<HTMLSelectElement>("#programs");
  /** As the menu shows them. Another tab may have changed the stored ones since. */
  private listed: Draft[] = [];
  /** The draft as it was last opened or kept. */
  private seen: Draft | null = null;

  constructor(
    private readonly playground: Playground,
    private readonly examples: Record<string, string>,
    nonce: string,
  ) {
    this.numbering = new Numbering(playground);
    this.code = new CodeEditor(nonce, {
      edited: (source, isReplaced) => {
        const { draft } = playground;
        const { name, text } =
          draft.files.find((file) => file.name === this.code.file) ?? mainFile(draft);
        const isAnother = isReplaced && text.includes("\n");
        if (isAnother) this.drafts.turnTo(null);
        if (isAnother && draft.files.length === 1) {
          playground.forget();
          this.edited({ ...draftOf(source), input: this.input.value });
        } else this.edited(withText(draft, name, source));
      },
      run: () => playground.run(),
      toggleBreakpoint: (line) => {
        const joined = this.numbering.lineOf(this.code.file, line);
        if (joined) playground.toggleBreakpoint(joined);
      },
    });
    this.input.addEventListener("input", () =>
      this.edited({ ...playground.draft, input: this.input.value }),
    );
    this.menu.addEventListener("focus", () => this.listDrafts());
    this.menu.addEventListener("change", () => this.openChosen());
    addEventListener("hashchange", () => location.reload());
    this.listDrafts();
  }

  get shownFile(): ProgramFile {
    const { draft, state } = this.playground;
    const files = namedFiles(draft);
    return files.find(({ name }) => name === state.file) ?? mainFile({ ...draft, files });
  }

  setReadOnly(isReadOnly: boolean): void {
    this.code.isReadOnly = isReadOnly;
  }

  /** Opens the link's program, or else the last draft, or else the first example. */
  openFirst(): void {
    const latest = this.drafts.lastOpen;
    const usual = latest ?? draftOf(Object.values(this.examples)[0] ?? "");
    try {
      const linked = readCodeLink(new URL(location.href));
      this.show(linked ?? usual);
      if (latest && !linked) this.drafts.choose(latest);
    } catch (refusal) {
      this.show(usual);
      this.playground.ui.showError((refusal as Error).message);
    }
  }

  /** Opens another program, as a new draft. */
  open(files: ProgramFile[] | string): void {
    this.start({ ...draftOf(files), input: this.input.value });
  }

  /** Changes the present draft other than by typing, and turns to one of its files. */
  change(draft: Draft, shown = this.shownFile.name): void {
    this.edited(draft);
    this.playground.ui.showFile(shown);
    this.playground.ui.showFile(this.shownFile.name);
    this.playground.ui.showPanel("code");
    this.showText();
    this.code.revise(this.shownFile.text);
  }

  fork({ name, text }: ProgramFile): void {
    const { draft } = this.playground;
    const index = namedFiles(draft).findIndex((file) => file.name === name);
    this.start(withText(draft, draft.files[index]?.name ?? name, text));
    this.playground.ui.showFile(name);
  }

  /** Keeps what a run has changed in the draft: its seed, and the lines typed. */
  update(): void {
    const { draft } = this.playground;
    if (draft !== this.seen) this.drafts.amend(this.withOwnGrid(draft));
    this.seen = draft;
    this.numbering.update(draft.files.map(({ name }) => name));
  }

  drawCode(highlight: Highlight): void {
    const { playground, code } = this;
    const names = playground.draft.files.map(({ name }) => name);
    // Naming pasted code means guessing its language, which is too slow for every frame.
    if (names.length > 1) this.showText();
    this.tabs.draw(playground, names, code.file);
    code.draw(playground, highlight, (line) => this.numbering.lineOf(code.file, line));
  }

  /** Puts the same program there, with another grid. */
  revise(source: string): void {
    const { draft } = this.playground;
    const { name } = mainFile(draft);
    this.playground.forget();
    this.change(withText(draft, name, source), name);
  }

  /** Tells of a draft that had to make room. */
  card(): Card | null {
    const { drafts, playground } = this;
    if (!drafts.removed) return null;
    const undo = () => {
      if (!drafts.undoRemoval()) this.warnUnkept();
      playground.changed();
    };
    const close = () => {
      drafts.removed = null;
      playground.changed();
    };
    const name = nameOf(drafts.removed);
    return {
      title: t("Your drafts"),
      text: t("The list was full, so the oldest draft was removed: {name}", { name }),
      actions: [
        { label: t("Undo"), press: undo },
        { label: t("Close"), look: "quiet", press: close },
      ],
    };
  }

  private start(draft: Draft): void {
    this.drafts.turnTo(null);
    this.show(draft);
    this.edited(draft);
  }

  /** Opens a program, which becomes a draft only once it is edited. */
  show(draft: Draft): void {
    const { playground } = this;
    this.input.value = draft.input;
    playground.forget();
    playground.edit(draft);
    this.seen = playground.draft;
    playground.ui.showFile(mainFile(draft).name);
    this.showText();
    this.code.setSource(this.shownFile.text);
    playground.ui.showPanel("code");
    this.loan.forget();
  }

  /** A lone file goes by no name, so that Undo can bring back the program before it. */
  private showText(): void {
    const { name, text } = this.shownFile;
    this.code.turnTo(this.playground.draft.files.length > 1 ? name : "", text);
  }

  private edited(draft: Draft): void {
    const { playground, drafts, loan } = this;
    if (loan.isTakenOver(mainFile(playground.draft).text, mainFile(draft).text))
      drafts.turnTo(null);
    playground.edit(draft);
    this.seen = playground.draft;
    if (!drafts.keep(this.withOwnGrid(playground.draft))) this.warnUnkept();
    dropLink();
  }

  private withOwnGrid(draft: Draft): Draft {
    const { name, text } = mainFile(draft);
    return withText(draft, name, this.loan.returned(text));
  }

  private openChosen(): void {
    const { value, selectedOptions } = this.menu;
    const address = selectedOptions[0]?.dataset.address;
    this.menu.value = "";
    if (address) {
      openPage(address);
      return;
    }
    const draft = this.listed[Number(value)] ?? draftOf(this.examples[value] ?? "");
    this.drafts.choose(draft);
    this.show(draft);
    dropLink();
    this.menu.closest("details")?.removeAttribute("open");
  }

  private listDrafts(): void {
    this.listed = this.drafts.all;
    const options = this.listed.map(
      (draft, index) => new Option(`${index + 1}. ${nameOf(draft)}`, String(index)),
    );
    const group = find(".drafts", this.menu);
    group.replaceChildren(...options);
    group.hidden = options.length === 0;
  }

  private warnUnkept(): void {
    this.playground.ui.showInfo(t("This browser does not let the site keep your draft."));
  }
}

/** A reload would otherwise open the link's program again. */
export function dropLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
