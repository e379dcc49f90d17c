/** The editor of an exercise's page, with the buttons around it. */

import { CODE_LANGUAGE_NAMES } from "../../base/code-language";
import { find, findAll, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Highlight } from "../../session/highlight";
import type { Language } from "../../trace/draft";
import { spanOf } from "../../trace/positions";
import { drawLanguageChoice } from "../lessons/language-choice";
import { CodeEditor } from "../playground/editor";
import type { Answering } from "./answering";
import { diagnosisName } from "./diagnoses";
import { languagesOf, type Verdict } from "./exercise";
import { ANSWER_PART } from "./own-lines";

export class AnswerEditor {
  private readonly editor: CodeEditor;
  private language: Language | null = null;
  /** The editor's text. */
  private source = "";

  constructor(
    private readonly answering: Answering,
    nonce: string,
  ) {
    this.editor = new CodeEditor(nonce, {
      edited: (source) => {
        this.source = source;
        answering.edit(source);
      },
      run: () => void answering.check(),
      toggleBreakpoint: (line) => {
        const joined = this.lineInRun(line);
        if (joined) answering.playground.toggleBreakpoint(joined);
      },
    });
    const offered = languagesOf(answering.exercise);
    for (const button of findAll("[data-code-language]"))
      setHidden(button, !offered.some((language) => language === button.dataset.codeLanguage));
    setHidden(find(".answer .code-languages"), offered.length === 1);
    const only = t("{language} only", { language: CODE_LANGUAGE_NAMES[answering.language] });
    setText(find(".only-language"), offered.length === 1 ? only : "");
    this.update();
  }

  update(): void {
    const { language, source } = this.answering;
    // Undo must not bring back the code of another language.
    if (language !== this.language) this.editor.reset(source);
    else if (source !== this.source) this.editor.revise(source);
    [this.language, this.source] = [language, source];
  }

  drawCode(highlight: Highlight): void {
    const { answering } = this;
    const { player, marks, setup, terms } = answering.playground;
    const verdict = answering.isVerdictCurrent ? answering.checked?.verdict : undefined;
    // Away from the moment, the editor follows the running line instead.
    const error = !verdict?.moment || answering.isAtMoment ? noteOf(verdict) : null;
    this.editor.draw({ player, marks, setup, terms, error }, highlight, (line) =>
      this.lineInRun(line),
    );
  }

  draw(): void {
    const { language, source, skeleton, isChecking, discarded, store } = this.answering;
    drawLanguageChoice(language);
    setAttribute(find("[data-checks-answer]"), "aria-disabled", isChecking);
    setAttribute(find("[data-starts-again]"), "aria-disabled", source === skeleton);
    setHidden(find(".started-again"), discarded === null);
    setHidden(find(".unkept"), !store.hasUnkept);
  }

  private lineInRun(line: number): number | null {
    const [first, last] = spanOf(this.answering.playground.player.cursor.listing, ANSWER_PART);
    return first + line - 1 <= last ? first + line - 1 : null;
  }
}

/** A wrong answer with no known cause is blamed on no line. */
function noteOf(verdict?: Verdict): { file: string; line: number; text: string } | null {
  if (!verdict?.line || !verdict.diagnosis || verdict.diagnosis === "wrong-answer") return null;
  const { line, diagnosis, text } = verdict;
  return { file: ANSWER_PART, line, text: diagnosis === "error" ? text : diagnosisName(diagnosis) };
}
