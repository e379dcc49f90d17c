/** What the page suggests when a program cannot run, and the check against a built-in solver. */

import { find, make, onEach, setText } from "../../base/dom";
import { askServer } from "../../base/http";
import { t } from "../../base/i18n";
import type { Site } from "../../base/site";
import type { Action, Card } from "../../panels/coach/card";
import type { Draft, ProgramFile } from "../../trace/draft";
import { type GridLoan, gridOf } from "./given-grid";
import { isExercise, mainFile } from "./language";
import { type Message, type Order, orderFor, type ProgramError } from "./messages";
import type { Playground } from "./playground";

export interface ProgramHolder {
  /** Puts another program into the editor. */
  open(source: string): void;
  /** Makes a new draft of the program, with this file changed. */
  fork(file: ProgramFile): void;
  /** Changes the present draft, and turns to one of its files. */
  change(draft: Draft, shown: string): void;
  /** Puts the same program there, with another grid. */
  revise(source: string): void;
}

const MAX_CALLS_OFFERED = 8;

function choice(label: string, press: () => void): HTMLElement {
  const button = make("button", "", label);
  button.addEventListener("click", press);
  return button;
}

export class Dialogs {
  private readonly repair = find<HTMLDialogElement>("#repair");
  private readonly entry = find<HTMLDialogElement>("#entry");
  private readonly mains = find<HTMLDialogElement>("#mains");
  private readonly exercises = find<HTMLDialogElement>("#exercises");
  private explained: ProgramError | null = null;
  private verdict: (Omit<Card, "actions"> & { source: string }) | null = null;
  private isLoanNoteClosed = false;

  constructor(
    private readonly playground: Playground,
    site: Site,
    private readonly holder: ProgramHolder,
    private readonly loan: GridLoan,
  ) {
    onEach("[data-repairs]", "click", () => this.runInstead(playground.error?.repair));
    find("form", this.entry).addEventListener("submit", (event) => {
      const call = find<HTMLInputElement>("input", this.entry).value;
      if ((event as SubmitEvent).submitter?.matches(".primary")) this.send({ do: "call", call });
    });
    onEach("[data-checks]", "click", () => {
      if (isExercise(this.source)) this.send({ do: "check" });
      else this.exercises.showModal();
    });
    onEach("[data-exercise]", "click", async ({ dataset }) => {
      const fields = { solver: dataset.exercise, language: dataset.in };
      try {
        holder.open((await askServer<{ source: string }>(site, "code/skeleton", fields)).source);
        playground.ui.showInfo(t("Write the function's body, then press Check my solver again."));
      } catch (refusal) {
        playground.ui.showError((refusal as Error).message);
      }
    });
  }

  update(): void {
    const { error } = this.playground;
    if (error && error !== this.explained) this.explain(error);
    this.explained = error;
    if (this.verdict?.source !== this.source) this.verdict = null;
  }

  card(): Card | null {
    const { changed } = this.playground;
    const close: Action = {
      label: t("Close"),
      look: "quiet",
      press: () => {
        [this.verdict, this.isLoanNoteClosed] = [null, true];
        changed();
      },
    };
    if (this.isLoanNoteClosed || !this.loan.isIn(this.source))
      return this.verdict && { ...this.verdict, actions: [close] };
    const note = {
      title: t("Check my solver"),
      text: t("This is the grid from the check. Your own grid is kept."),
    };
    const back = { label: t("Back to my grid"), press: () => this.returnGrid() };
    return { ...(this.verdict ?? note), actions: [back, close] };
  }

  /** An exercise is in the main file. */
  private get source(): string {
    return mainFile(this.playground.draft).text;
  }

  private returnGrid(): void {
    const { source } = this;
    if (this.loan.isIn(source)) this.holder.revise(this.loan.returned(source));
  }

  private explain({ file, line, text, repair, mains, calls, suggestion }: ProgramError): void {
    const { ui, draft } = this.playground;
    const isOneFile = draft.files.length === 1;
    ui.showPanel("code");
    if (file) ui.showFile(file);
    const facts = { file: file ?? "", line, reason: text };
    if (mains.length > 0 || calls.length > 0) ui.showInfo(text);
    else if (!line) ui.showError(text);
    else if (isOneFile) ui.showError(t("Line {line}: {reason}", facts));
    else ui.showError(t("{file}, line {line}: {reason}", facts));
    if (mains.length > 0) this.askForMain(mains);
    else if (repair) {
      setText(find(".file", this.repair), isOneFile ? "" : repair.name);
      setText(find("pre", this.repair), repair.text);
      this.repair.showModal();
    } else if (calls.length > 0) this.askForCall(calls, suggestion);
  }

  private askForMain(names: string[]): void {
    const { playground, holder } = this;
    const buttons = names.map((main) =>
      choice(main, () => {
        this.mains.close();
        holder.change({ ...playground.draft, main }, main);
        playground.run();
      }),
    );
    find(".code-choices", this.mains).replaceChildren(...buttons);
    this.mains.showModal();
  }

  private askForCall(calls: string[], suggestion: string): void {
    const field = find<HTMLInputElement>("input", this.entry);
    const buttons = calls.slice(0, MAX_CALLS_OFFERED).map((call) =>
      choice(call, () => {
        field.value = call;
        field.focus();
      }),
    );
    find(".code-choices", this.entry).replaceChildren(...(calls.length > 1 ? buttons : []));
    field.value = suggestion;
    this.entry.showModal();
  }

  private runInstead(file: ProgramFile | null | undefined): void {
    if (!file) return;
    this.holder.fork(file);
    this.playground.run();
  }

  private send(wish: Pick<Order, "do" | "call">): void {
    const { playground } = this;
    playground.edit(playground.draft);
    playground.runner.send({
      order: { ...orderFor(wish.do, playground.draft), ...wish },
      hear: (message) => this.hear(message),
      fail: (reason) => playground.ui.showError(reason),
    });
  }

  private hear(message: Message): boolean {
    const { playground } = this;
    // Not at once: the worker is still on this job, and a new one would replace it.
    if (message.type === "source") queueMicrotask(() => this.runInstead(message.file));
    else if (message.type === "error") playground.error = message;
    else if (message.type === "checked") queueMicrotask(() => this.judge(message));
    else return false;
    return true;
  }

  private judge({ count, source, reason }: Extract<Message, { type: "checked" }>): void {
    const { playground } = this;
    const grid = source && gridOf(source);
    if (grid) {
      this.holder.revise(this.loan.lend(this.source, grid));
      this.isLoanNoteClosed = false;
      playground.run();
    } else this.returnGrid();
    const outcome = source
      ? ({
          tone: "wrong",
          lead: t("It differs on this grid, the smallest of those tried."),
          text: reason,
        } as const)
      : ({
          tone: "right",
          lead: t("Right."),
          text: t("It agrees with the built-in solver on all {count} grids.", { count }),
        } as const);
    this.verdict = { title: t("Check my solver"), source: this.source, ...outcome };
    playground.changed();
  }
}
