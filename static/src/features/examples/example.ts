/** An example's recorded run, in the reader's programming language, and its address. */

import { bytesOf } from "../../base/base64";
import { asCodeLanguage, type CodeLanguage, codeLanguage } from "../../base/code-language";
import { quoted, RefusalError, readNumber } from "../../base/errors";
import { t } from "../../base/i18n";
import { Address } from "../../session/address";
import type { Config } from "../../session/config";
import { Replay } from "../../session/replay";
import { readView } from "../../setup/view";
import { LAST_STEP } from "../../trace/events";
import { programDisplay } from "../playground/display";

/** solvers/examples/example.py says what these mean. */
export interface QuestionPlace {
  kind: string;
  call: number;
}

/** webapp/examples/pages.py writes it. */
export interface ExampleConfig extends Config {
  /** Each language's trace file, as base64. */
  traces: Record<CodeLanguage, string>;
  title: string;
  question: QuestionPlace;
}

export class Example extends Replay {
  language = codeLanguage();
  private address: Address | null = null;

  constructor(
    private readonly traces: ExampleConfig["traces"],
    changed: () => void,
  ) {
    super([programDisplay], changed);
  }

  /** Opens at what the page's address says. A wrong parameter gets a message, and the rest are used. */
  async openLink(): Promise<void> {
    const params = new URLSearchParams(location.search);
    const errors: string[] = [];
    const read = <Value>(name: string, reader: (text: string) => Value): Value | null => {
      const text = params.get(name);
      try {
        return text ? reader(text) : null;
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        errors.push(error.message);
        return null;
      }
    };
    read("language", checkLanguage);
    const step = read("step", (text) => readNumber("step", text, 0, LAST_STEP)) ?? 0;
    const view = read("view", readView) ?? [];
    const error = errors[0] ?? this.state.errorText;
    await this.openAt(step);
    // A phone shows one panel, and the program is the thing to see first.
    this.ui.showPanel("code");
    this.setView(view);
    if (error) this.ui.showError(error);
    const page = {
      player: this.player,
      view: () => this.view,
      addressAt: (at: number) => this.addressAt(at).href,
    };
    this.address = new Address(page, step, errors.length > 0);
  }

  /** The two programs' steps differ, so the other one begins at its start. */
  async turnToLanguage(language: CodeLanguage): Promise<void> {
    this.language = language;
    await this.openAt(0);
    this.address?.followEdit();
  }

  override get ownAddress(): URL {
    return this.addressAt(this.player.cursor.step);
  }

  override update(time: number): void {
    super.update(time);
    this.address?.update();
  }

  /** A step is of one language's run, so the address names the language with it. */
  private addressAt(step: number): URL {
    const address = new URL(location.href);
    const params = { language: this.language, step: step || "", view: this.view.join() };
    for (const [name, value] of Object.entries(params)) {
      if (value) address.searchParams.set(name, String(value));
      else address.searchParams.delete(name);
    }
    return address;
  }

  private openAt(step: number): Promise<void> {
    const opening = this.open(new Blob([bytesOf(this.traces[this.language])]));
    if (step > 0) this.player.seek(step);
    return opening;
  }
}

function checkLanguage(text: string): void {
  if (asCodeLanguage(text)) return;
  const facts = { setting: "language", names: "python, c", value: quoted(text) };
  throw new RefusalError(t("{setting} must be one of {names}, not {value}.", facts));
}
