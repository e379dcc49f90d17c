/** One student: each attempt's code, the personal code, and removal. Nothing is run here. */

import { find, findAll, hook, setAttribute, setHidden, setText } from "../../../base/dom";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { confirm } from "../../classroom/confirm";
import { attemptLink } from "./attempt-link";
import { type CheckedAttempt, mistakeOf, type Row } from "./sheet";
import type { TableConfig, TableServer } from "./table-server";
import { markName, markSign, shortMarkName } from "./wording";

interface Actions {
  project(): void;
  removed(): void;
}

export class StudentDialog {
  private readonly dialog = find<HTMLDialogElement>("#student");
  private readonly exercise = find<HTMLSelectElement>("[name=exercise]", this.dialog);
  private readonly attempt = find<HTMLSelectElement>("[name=attempt]", this.dialog);
  private readonly error = find(".error", this.dialog);
  private row: Row | null = null;
  /** Null while they are on their way. */
  private attempts: CheckedAttempt[] | null = null;

  constructor(
    private readonly config: TableConfig,
    private readonly server: TableServer,
    private readonly actions: Actions,
  ) {
    const { dialog } = this;
    const onPress = (selector: string, act: (row: Row) => Promise<void>) =>
      find(selector, dialog).addEventListener("click", () => void this.ask(act));
    this.exercise.addEventListener("change", () => this.listAttempts());
    this.attempt.addEventListener("change", () => this.showAttempt());
    onPress("[data-shows-code]", async (row) => {
      const code = await server.personalCode(row.id);
      if (row === this.row) setText(hook("personal-code"), code);
    });
    onPress("[data-removes]", (row) => this.remove(row));
    for (const type of ["click", "auxclick"])
      find("[data-projects]", dialog).addEventListener(type, actions.project);
    dialog.addEventListener("close", () => dialog.open || this.clear());
  }

  /** Without an exercise, it opens at the first that the student is stuck on. */
  open(row: Row, exercise: number | null): void {
    this.clear();
    this.row = row;
    setText(find("h2", this.dialog), [row.name, row.number].filter(Boolean).join(" · "));
    const options = this.config.exercises.map(({ title }, index) => {
      const mark = row.marks[index];
      return new Option(mark ? `${markSign(mark)} ${title}` : title);
    });
    this.exercise.replaceChildren(...options);
    const stuck = row.marks.findIndex((mark) => mark && mistakeOf(mark));
    this.exercise.selectedIndex = exercise ?? Math.max(stuck, row.marks.findIndex(Boolean), 0);
    this.listAttempts();
    this.dialog.showModal();
    void this.ask(async () => {
      const attempts = await this.server.attempts(row.id);
      if (row !== this.row) return;
      this.attempts = attempts;
      this.listAttempts();
    });
  }

  close(): void {
    this.dialog.close();
  }

  private clear(): void {
    [this.row, this.attempts] = [null, null];
    for (const part of findAll("h2, select, pre, code", this.dialog)) part.replaceChildren();
    setHidden(this.error, true);
  }

  private listAttempts(): void {
    const index = this.exercise.selectedIndex;
    const name = this.config.exercises[index]?.name;
    const counted = this.row?.marks[index]?.attempt;
    const attempts = this.attempts?.filter(({ exercise }) => exercise === name) ?? [];
    const options = attempts.map((attempt, place) => {
      const text = `${place + 1}. ${shortMarkName(attempt)} · ${timeOf(attempt)}`;
      return new Option(text, attempt.id, false, attempt.id === counted);
    });
    this.attempt.replaceChildren(...options.reverse());
    this.attempt.selectedIndex = Math.max(
      0,
      attempts.reverse().findIndex(({ id }) => id === counted),
    );
    this.attempt.disabled = options.length === 0;
    this.showAttempt();
  }

  private showAttempt(): void {
    const { row, dialog, config } = this;
    const attempt = this.attempts?.find(({ id }) => id === this.attempt.value);
    const result = hook("attempt-result");
    setText(result, attempt ? markName(attempt) : this.attempts ? t("Not tried") : "");
    setAttribute(result, "data-state", attempt?.state ?? "");
    setText(hook("attempt-code"), attempt?.source ?? "");
    setHidden(find(".attempt-actions", dialog), !attempt);
    if (!row || !attempt) return;
    const link = (showsName: boolean) =>
      attemptLink(config, { student: row.id, attempt: attempt.id, showsName });
    setAttribute(find("[data-opens]", dialog), "href", link(true));
    setAttribute(find("[data-projects]", dialog), "href", link(false));
  }

  private async remove(row: Row): Promise<void> {
    const isSure = await confirm(
      t("Remove {name}?", { name: row.name }),
      t(
        "This erases the student's attempts, and cannot be undone. A name on the roster stays, free to join again.",
      ),
      t("Remove"),
    );
    if (!isSure) return;
    await this.server.remove(row.id);
    this.close();
    this.actions.removed();
  }

  private async ask(act: (row: Row) => Promise<void>): Promise<void> {
    const { row } = this;
    setHidden(this.error, true);
    try {
      if (row) await act(row);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      setText(this.error, error.message);
      setHidden(this.error, row !== this.row);
    }
  }
}

const timeOf = ({ at }: CheckedAttempt): string =>
  new Date(at).toLocaleString(document.documentElement.lang, {
    month: "numeric",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    hourCycle: "h23",
  });
