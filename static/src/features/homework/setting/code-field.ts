/** A small code editor that is one field of a form. */

import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder } from "@codemirror/view";
import type { Language } from "../../../trace/draft";
import { codeEditing, GRAMMARS } from "../../playground/editor";

export interface FieldListener {
  edited(source: string): void;
  submit(): void;
}

export class CodeField {
  private readonly view: EditorView;

  /** The parent's `data-label` is the id of the field's label. */
  constructor(
    private readonly parent: HTMLElement,
    private readonly nonce: string,
    private readonly listener: FieldListener,
  ) {
    this.view = new EditorView({ parent, extensions: EditorView.cspNonce.of(nonce) });
  }

  /** `example` shows while the field is empty. */
  show(doc: string, language: Language, example: string): void {
    const extensions = [
      EditorView.cspNonce.of(this.nonce),
      EditorView.contentAttributes.of({
        "aria-labelledby": this.parent.dataset.label ?? "",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      lineNumbers(),
      placeholder(example),
      codeEditing(this.listener.submit),
      GRAMMARS[language]?.() ?? [],
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.listener.edited(String(state.doc));
      }),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }
}
