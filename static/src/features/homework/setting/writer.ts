/** The view in which a teacher writes an exercise, and tries it. */

import { answerLanguage } from "../../../base/code-language";
import { find, findAll, make, setAttribute, setHidden, setSentence } from "../../../base/dom";
import { downloadAs } from "../../../base/download";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { confirm } from "../../classroom/confirm";
import { CheckCancelled } from "../../exercises/checker";
import { Runner } from "../../playground/runner";
import { exerciseFile, type SolvedExercise } from "../formats/exercise-file";
import { CodeField } from "./code-field";
import type { SettingConfig } from "./config";
import { blankDraft, type DraftField, type ExerciseDraft, isBlank } from "./exercise-draft";
import type { KeptWork } from "./kept";
import { type Trial, tryExercise } from "./trial";

const CODE_FIELDS = ["skeleton", "model"] as const;
const EXAMPLES = {
  python: {
    skeleton: "def halvings(n):\n    pass",
    model: "def halvings(n):\n    if n == 1:\n        return 0\n    return 1 + halvings(n // 2)",
  },
  c: {
    skeleton: "int halvings(int n) {\n    return 0;\n}",
    model: "int halvings(int n) {\n    if (n == 1) return 0;\n    return 1 + halvings(n / 2);\n}",
  },
};

export class Writer {
  private readonly view = find("#write-view");
  private readonly fields = findAll<HTMLInputElement>("[name]", this.view);
  private readonly editors: Record<(typeof CODE_FIELDS)[number], CodeField>;
  private readonly runner: Runner;
  private draft = blankDraft(answerLanguage());
  /** Of the draft as it is now: any edit drops it. */
  private trial: Trial | null = null;
  private isTrying = false;
  private error = "";

  constructor(
    config: SettingConfig,
    private readonly kept: KeptWork,
    private readonly finished: (solved: SolvedExercise | null) => void,
  ) {
    this.runner = new Runner(config.runtime, config.catalogue, () => {});
    const editor = (field: DraftField) =>
      new CodeField(find(`[data-field=${field}]`, this.view), config.nonce, {
        edited: (source) => this.edit(field, source),
        submit: () => void this.try(),
      });
    this.editors = { skeleton: editor("skeleton"), model: editor("model") };
    for (const field of this.fields)
      field.addEventListener("input", () => this.edit(field.name as DraftField, field.value));
    find("form", this.view).addEventListener("submit", (event) => {
      event.preventDefault();
      void this.try();
    });
    const onClick = (selector: string, press: () => void) =>
      find(selector, this.view).addEventListener("click", press);
    onClick("[data-adds]", () => this.trial?.solved && this.finish(this.trial.solved));
    onClick("[data-saves]", () => this.save());
    onClick("[data-discards]", () => void this.discard());
  }

  show(): void {
    const draft = this.kept.writing.get() ?? blankDraft(this.draft.language);
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.forgetTrial();
    this.draft = draft;
    for (const field of this.fields) field.value = draft[field.name as DraftField];
    this.showCode();
    this.draw();
  }

  private showCode(): void {
    const { draft } = this;
    for (const field of CODE_FIELDS)
      this.editors[field].show(
        draft[field],
        draft.language,
        EXAMPLES[draft.language === "python" ? "python" : "c"][field],
      );
  }

  private edit(field: DraftField, value: string): void {
    this.draft = { ...this.draft, [field]: value } as ExerciseDraft;
    this.kept.writing.set(this.draft);
    if (field === "language") this.showCode();
    this.forgetTrial();
    this.draw();
  }

  private forgetTrial(): void {
    if (this.isTrying) this.runner.stop();
    [this.trial, this.error, this.isTrying] = [null, "", false];
  }

  private async try(): Promise<void> {
    if (this.isTrying) return;
    this.forgetTrial();
    this.isTrying = true;
    this.draw();
    try {
      this.trial = await tryExercise(this.runner, this.draft);
    } catch (error) {
      if (error instanceof CheckCancelled) return;
      if (!(error instanceof RefusalError)) throw error;
      this.error = error.message;
    }
    this.isTrying = false;
    this.draw();
    find(".summary", this.view).scrollIntoView({ block: "nearest" });
  }

  private save(): void {
    if (!this.trial?.solved) return;
    const file = exerciseFile(this.trial.solved);
    downloadAs(file.name, file);
  }

  private async discard(): Promise<void> {
    const isSure =
      isBlank(this.draft) ||
      (await confirm(
        t("Discard what you have written?"),
        t("Exercises that you have added or saved stay as they are."),
        t("Discard"),
      ));
    if (isSure) this.finish(null);
  }

  private finish(solved: SolvedExercise | null): void {
    this.forgetTrial();
    this.finished(solved);
    this.kept.writing.clear();
  }

  private draw(): void {
    const { trial, view } = this;
    const status = find("[role=status]", view);
    const notes = this.notes();
    // Most keystrokes leave it as it was, and a screen reader would repeat it.
    if (status.dataset.notes !== JSON.stringify(notes))
      status.replaceChildren(...notes.map(([look, text]) => sentence(look, text)));
    status.dataset.notes = JSON.stringify(notes);

    const rows = (trial?.cases ?? []).map(({ input, expected: [result = ""] }) =>
      make("tr", "", make("td", "", input), make("td", "", result)),
    );
    find("tbody", view).replaceChildren(...rows);
    setHidden(find(".results", view), rows.length === 0);
    for (const button of findAll("[data-adds], [data-saves]", view))
      setHidden(button, !trial?.solved);
    const tries = find("[data-tries]", view);
    tries.classList.toggle("primary", !trial?.solved);
    setAttribute(tries, "aria-disabled", this.isTrying);
    const faulty = new Set<string | undefined>(trial?.problems.map(({ field }) => field));
    for (const field of this.fields) setAttribute(field, "aria-invalid", faulty.has(field.name));
    for (const editor of findAll("[data-field]", view))
      editor.classList.toggle("invalid", faulty.has(editor.dataset.field));
  }

  private notes(): [look: string, text: string][] {
    const { trial } = this;
    const all = (look: string, texts: string[]) =>
      texts.map((text): [string, string] => [look, text]);
    if (this.error) return [["problem", this.error]];
    if (this.isTrying) return [["aside", t("Running the model answer…")]];
    if (!trial)
      return all("aside", [
        t(
          "This runs your model answer on each input, in this browser. Its results are what students must match.",
        ),
      ]);
    const ready = t("Ready to set. Check that these are the results that you expect.");
    return [
      ...all(
        "problem",
        trial.problems.map(({ text }) => text),
      ),
      ...all("success", trial.solved ? [ready] : []),
      ...all("notice", trial.warnings),
    ];
  }
}

function sentence(look: string, text: string): HTMLElement {
  const paragraph = make("p", look);
  setSentence(paragraph, text);
  return paragraph;
}
