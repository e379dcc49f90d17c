/** The dialog in which a teacher types a multiple-choice question. */

import { find, findAll, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Viewer } from "../../session/viewer";
import { letterOf } from "../practice/question";
import { type RawQuestion, typedQuestion } from "../questions";

const USUAL_FIELDS = 3;

export class QuestionForm {
  private readonly dialog = find<HTMLDialogElement>("#own-question");
  private readonly form = find<HTMLFormElement>("form", this.dialog);
  private readonly prompt = find<HTMLInputElement>("[name=prompt]", this.form);
  private readonly right = find<HTMLInputElement>("[name=right]", this.form);
  private readonly fields = findAll<HTMLInputElement>("#own-question [name=choice]");
  private isSending = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly pose: (question: RawQuestion) => Promise<boolean>,
  ) {
    this.form.addEventListener("input", () => {
      this.showFields();
      setText(find("[data-error]", this.form), "");
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.isSending) void this.submit();
    });
  }

  open(): void {
    this.showFields();
    this.dialog.showModal();
  }

  /** There is always an empty one after the last choice, until all are in use. */
  private showFields(): void {
    const used = this.fields.map(({ value }) => value !== "").lastIndexOf(true) + 1;
    for (const [index, { parentElement }] of this.fields.entries())
      setHidden(parentElement as HTMLElement, index >= Math.max(USUAL_FIELDS, used + 1));
  }

  private async submit(): Promise<void> {
    const prompt = this.prompt.value.trim();
    const filled = this.fields
      .map(({ value }, index) => ({ letter: letterOf(index), text: value.trim() }))
      .filter(({ text }) => text);
    const texts = filled.map(({ text }) => text);
    // A Chinese keyboard may type the letter at full width.
    const letter = this.right.value.normalize("NFKC").trim().toUpperCase();
    const right = filled.findIndex((choice) => choice.letter === letter);
    const error = [
      !prompt && t("Type the question."),
      texts.length < 2 && t("Type at least two choices."),
      new Set(texts).size < texts.length && t("Two choices are the same."),
      letter &&
        right < 0 &&
        t("The right answer must be the letter of a choice, or be left empty."),
    ].find(Boolean);
    setText(find("[data-error]", this.form), error || "");
    if (error) return;
    const { step } = this.viewer.player.cursor;
    this.isSending = true;
    const isPosed = await this.pose(typedQuestion(prompt, texts, letter ? right : null, step));
    this.isSending = false;
    if (!isPosed) return;
    this.dialog.close();
    this.form.reset();
  }
}
