/** Opening, adding, renaming and removing a program's files, and choosing its language. */

import { CODE_LANGUAGE_NAMES } from "../../../base/code-language";
import { find, hook, onEach, onFilesChosen, setHidden, setText } from "../../../base/dom";
import { attachDrop } from "../../../base/drop";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import type { Draft, Language, ProgramFile } from "../../../trace/draft";
import { bareName } from "../../../trace/positions";
import { guessLanguage, languageOf, languageOfName, namedFiles, startsProgram } from "../language";
import type { Playground } from "../playground";
import type { ProgramEditor } from "../program-editor";
import { droppedEntries } from "./dropped";
import type { Entry } from "./entries";
import { checkFiles, entryOf, noCode, openEntries } from "./opening";

const MAX_NAMES_TOLD = 6;
const FILE_NAME = /^([^\\/:*?"<>|]+[/])*[^\\/:*?"<>|]+$/;

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export class FileControls {
  private readonly menu = find<HTMLDetailsElement>(".files-menu");
  private readonly language = find<HTMLSelectElement>("#program-language");
  private readonly naming = find<HTMLDialogElement>("#file-name");
  private readonly name = find<HTMLInputElement>("input", this.naming);
  /** The file that the dialog renames. Null while it adds one. */
  private renamed: string | null = null;
  private drawn: [Draft, string] | null = null;

  constructor(
    private readonly playground: Playground,
    private readonly editor: ProgramEditor,
  ) {
    const actions: Record<string, () => void> = {
      blank: () => editor.open(""),
      open: () => hook("program-files").click(),
      folder: () => find("#program-folder").click(),
      attach: () => find("#added-files").click(),
      add: () => this.askName(null),
      rename: () => this.askName(editor.shownFile.name),
      remove: () => this.remove(editor.shownFile.name),
      main: () => {
        editor.change({ ...playground.draft, main: null });
        playground.run();
      },
    };
    onEach("[data-files]", "click", ({ dataset }) => {
      this.menu.open = false;
      actions[dataset.files ?? ""]?.();
    });
    for (const id of ["#program-file", "#program-folder", "#added-files"])
      onFilesChosen(find(id), (files) => {
        const entries = files.map((file) => entryOf(file));
        void this.take(entries, id === "#added-files");
      });
    attachDrop((_, transfer) => void this.take(droppedEntries(transfer), false));
    this.language.addEventListener("change", () => {
      const language = (this.language.value || null) as Language | null;
      editor.change({ ...playground.draft, language });
    });
    this.name.addEventListener("input", () => this.name.setCustomValidity(this.faultOfName()));
    find("form", this.naming).addEventListener("submit", (event) => {
      if ((event as SubmitEvent).submitter?.matches(".primary")) this.takeName();
    });
  }

  draw(): void {
    const { draft } = this.playground;
    const { name } = this.editor.shownFile;
    if (this.drawn?.[0] === draft && this.drawn[1] === name) return;
    this.drawn = [draft, name];
    const language = CODE_LANGUAGE_NAMES[guessLanguage(draft)];
    setText(find("option", this.language), t("{language} (guessed)", { language }));
    this.language.value = draft.language ?? "";
    const button = (action: string) => find(`[data-files="${action}"]`);
    setText(button("rename"), t("Rename {name}", { name: bareName(name) }));
    setText(button("remove"), t("Remove {name}", { name: bareName(name) }));
    setHidden(button("remove"), draft.files.length < 2);
    setHidden(button("main"), draft.main === null);
  }

  private async take(entries: Entry[] | Promise<Entry[]>, adds: boolean): Promise<void> {
    const { playground, editor } = this;
    try {
      const { files, leftOut } = await openEntries(await entries);
      if (adds || files.every((file) => this.isAskedFor(file))) return this.add(files, leftOut);
      const [first] = files;
      if (files.some(({ name }) => languageOfName(name))) editor.open(files);
      else if (first && files.length === 1 && leftOut.length === 0) editor.open(first.text);
      else throw noCode();
      if (leftOut.length > 0) playground.ui.showInfo(sayLeftOut(leftOut));
    } catch (error) {
      const isRefusal = error instanceof RefusalError;
      playground.ui.showError(isRefusal ? error.message : t("These files could not be read."));
    }
  }

  /** Whether the open program opens, includes or imports that file, and lacks it. */
  private isAskedFor(added: ProgramFile): boolean {
    const { files } = this.playground.draft;
    const bare = bareName(added.name).toLowerCase();
    // A program asks for game.c by including game.h.
    const quoted = startsProgram(added) ? bare : bare.replace(/[.]c(pp)?$/, ".h");
    const [, module] = /^(\w+)[.]py$/.exec(bare) ?? [];
    const asks = (text: string) =>
      module
        ? new RegExp(`^\\s*(import|from)\\s+${module}\\b`, "m").test(text)
        : text.includes(`${quoted}"`) || text.includes(`${quoted}'`);
    const isNew = !files.some((file) => isSameName(bareName(file.name), bare));
    return isNew && files.some(({ text }) => asks(text.toLowerCase()));
  }

  /** A file takes the place of one with the same name. */
  private add(added: ProgramFile[], leftOut: string[] = []): void {
    const { draft } = this.playground;
    const isKept = ({ name }: ProgramFile) => !added.some((file) => isSameName(file.name, name));
    const files = [...namedFiles(draft).filter(isKept), ...added];
    checkFiles(files);
    const names = added.map(({ name }) => name);
    const told = [t("Added to this program: {names}.", { names: listed(names) })];
    if (leftOut.length > 0) told.push(sayLeftOut(leftOut));
    this.changeUndoably({ ...draft, files }, names[0], told.join(" "));
  }

  private remove(name: string): void {
    const { draft } = this.playground;
    const files = draft.files.filter((file) => file.name !== name);
    const main = draft.main === name ? null : draft.main;
    this.changeUndoably({ ...draft, files, main }, undefined, t("{name} is removed.", { name }));
  }

  private changeUndoably(draft: Draft, shown: string | undefined, text: string): void {
    const { playground, editor } = this;
    const [before, { name }] = [playground.draft, editor.shownFile];
    editor.change(draft, shown);
    playground.ui.showInfo(text, () => editor.change(before, name));
  }

  private askName(renamed: string | null): void {
    this.renamed = renamed;
    setText(find("h2", this.naming), renamed ? t("Rename the file") : t("New file"));
    this.name.value = renamed ?? "";
    this.name.placeholder = languageOf(this.playground.draft) === "python" ? "game.py" : "game.h";
    this.name.setCustomValidity("");
    this.naming.showModal();
    this.name.select();
  }

  private faultOfName(): string {
    const name = this.name.value.trim();
    const others = namedFiles(this.playground.draft).filter((file) => file.name !== this.renamed);
    if (others.some((file) => isSameName(file.name, name)))
      return t("The program already has a file of this name.");
    return FILE_NAME.test(name) ? "" : t("Give a file's name, such as game.h or maze.txt.");
  }

  private takeName(): void {
    const { playground, renamed } = this;
    const { draft } = playground;
    const name = this.name.value.trim();
    const rename = (old: string) => (old === renamed ? name : old);
    const files = namedFiles(draft).map((file) => ({ ...file, name: rename(file.name) }));
    if (!renamed) files.push({ name, text: "" });
    try {
      checkFiles(files);
      const changed = { ...draft, files, main: draft.main && rename(draft.main) };
      if (renamed)
        this.changeUndoably(changed, name, t("{old} is now {name}.", { old: renamed, name }));
      else this.editor.change(changed, name);
    } catch (refusal) {
      playground.ui.showError((refusal as Error).message);
    }
  }
}

function listed(names: string[]): string {
  const more = names.length > MAX_NAMES_TOLD ? ["…"] : [];
  return [...names.slice(0, MAX_NAMES_TOLD), ...more].join(", ");
}

const sayLeftOut = (names: string[]) =>
  t("Left out, as neither code nor data: {names}", { names: listed(names) });
