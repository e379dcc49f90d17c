/** The teacher's table: its state, and the parts that show it. */

import { find, hook, onEach, setHidden, setText, storage } from "../../../base/dom";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { Runner } from "../../playground/runner";
import { Adding } from "./adding";
import { AddingDialog } from "./adding-dialog";
import { attemptLink } from "./attempt-link";
import { Confirming } from "./confirming";
import { ConfirmingView } from "./confirming-view";
import { FreshWorkers } from "./fresh-workers";
import { GridView } from "./grid-view";
import { type Group, MistakesView } from "./mistakes-view";
import {
  countReported,
  isPass,
  type Mark,
  mistakeOf,
  mistakesIn,
  type Row,
  standingOf,
} from "./sheet";
import { StudentDialog } from "./student-dialog";
import { type TableConfig, TableServer } from "./table-server";

const REFRESH_MS = 15_000;

export class TablePage {
  /** Null until they have first come. */
  private rows: Row[] | null = null;
  private chosen: Group | null = null;
  private areNamesHidden: boolean;
  private error: string | null = null;
  private requests = { sent: 0, shown: 0 };
  private readonly titles: string[];
  private readonly server: TableServer;
  private readonly keptHiding: Kept;
  private readonly confirming: Confirming;
  private readonly confirmingView: ConfirmingView;
  private readonly student: StudentDialog;
  private readonly adding: AddingDialog;
  private readonly grid: GridView;
  private readonly mistakes: MistakesView;

  constructor(
    config: TableConfig,
    private readonly changed: () => void,
  ) {
    const { exercises, code, runtime, catalogue } = config;
    const server = new TableServer(config);
    const project = () => this.hideNames(true);
    this.server = server;
    this.titles = exercises.map(({ title }) => title);
    this.keptHiding = keptInTab(`${code}.hides-names`);
    this.areNamesHidden = this.keptHiding.get() !== null;
    this.confirming = new Confirming({
      server,
      exercises,
      rows: () => this.rows ?? [],
      refresh: () => this.refresh(),
      replace: (row) => this.replace(row),
      newWorkers: () => new FreshWorkers((heard) => new Runner(runtime, catalogue, heard)),
      kept: keptInTab(`${code}.confirming`),
      changed,
    });
    this.confirmingView = new ConfirmingView(this.confirming);
    this.student = new StudentDialog(config, server, { project, removed: () => void this.look() });
    this.grid = new GridView((row, exercise) => this.student.open(row, exercise));
    this.mistakes = new MistakesView(this.titles, {
      choose: (group) => this.choose(group),
      linkFor: (mistake) => attemptLink(config, { mistake, example: 0 }),
      project,
    });
    this.adding = new AddingDialog(
      new Adding(config.assignment.id, server, () => this.look(), changed),
    );
    onEach("[data-hides-names]", "click", () => this.hideNames(!this.areNamesHidden));
    for (const [kind, address] of Object.entries(server.exports))
      find<HTMLAnchorElement>(`[data-exports=${kind}]`).href = address.href;
  }

  /** Work keeps coming in while the page is open. */
  async open(): Promise<void> {
    const lookIfSeen = () => document.hidden || void this.look();
    setInterval(lookIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", lookIfSeen);
    await this.look();
    if (this.rows) await this.confirming.resume();
  }

  draw(): void {
    const { areNamesHidden, titles } = this;
    const error = this.error ?? this.confirming.error;
    setText(hook("error"), error ?? "");
    setHidden(hook("error"), !error);
    document.body.classList.toggle("names-hidden", areNamesHidden);
    document.body.classList.toggle("no-students", !this.rows?.length);
    setText(
      find("[data-hides-names] span"),
      areNamesHidden ? t("Show the names") : t("Hide the names"),
    );
    this.adding.draw();
    if (!this.rows) return;
    const { rows } = this;
    const mistakes = mistakesIn(rows);
    const notBegun = rows.filter((row) => !standingOf(row).hasBegun);
    const group =
      this.chosen === "not-begun"
        ? notBegun
        : mistakes.find(({ diagnosis }) => diagnosis === this.chosen)?.rows;
    // A group can empty while it is chosen.
    const [chosen, shown] = group?.length ? [this.chosen, group] : [null, rows];
    const finished = rows.filter(({ marks }) => marks.every(isPass)).length;
    setText(
      hook("summary"),
      t("Students: {count} · Passed every exercise: {finished}", { count: rows.length, finished }),
    );
    this.confirmingView.draw(countReported(rows));
    this.mistakes.draw({ mistakes, students: rows.length, notBegun: notBegun.length, chosen });
    const totals = titles.map((_, index) =>
      t("{count} passed", { count: rows.filter(({ marks }) => isPass(marks[index])).length }),
    );
    const isChosen = (mark: Mark) => chosen !== null && mistakeOf(mark) === chosen;
    const hasTable = rows.length > 0 && !areNamesHidden;
    this.grid.draw(hasTable ? { titles, totals, rows: shown, isChosen } : null);
    setHidden(find(".marks-empty"), rows.length > 0);
    setHidden(find("#marks-help"), !hasTable);
    setText(
      find("#marks-help"),
      chosen
        ? t("Students shown: {shown} of {count}. Choose the group again to see everyone.", {
            shown: shown.length,
            count: rows.length,
          })
        : t(
            "Choose a result to see its code. A pass is only reported until you confirm it, which runs it again.",
          ),
    );
  }

  private choose(group: Group): void {
    this.chosen = group === this.chosen ? null : group;
    hook("table").scrollTop = 0;
    this.changed();
  }

  private hideNames(areHidden: boolean): void {
    this.areNamesHidden = areHidden;
    this.keptHiding.set(areHidden ? "1" : null);
    this.student.close();
    // At once: a tab that another has covered gets no frame, and would come back with its names.
    this.draw();
  }

  private async look(): Promise<void> {
    try {
      await this.refresh();
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.error = error.message;
      this.changed();
    }
  }

  private async refresh(): Promise<void> {
    const number = ++this.requests.sent;
    const rows = await this.server.rows();
    if (number < this.requests.shown) return;
    [this.rows, this.requests.shown, this.error] = [rows, number, null];
    this.changed();
  }

  /** A table that was asked for before this row came is older than it, and will be dropped. */
  private replace(row: Row): void {
    this.rows = this.rows?.map((each) => (each.id === row.id ? row : each)) ?? null;
    [this.requests.shown, this.error] = [++this.requests.sent, null];
    this.changed();
  }
}

interface Kept {
  get(): string | null;
  set(value: string | null): void;
}

/** A value that lasts through a reload of this tab. */
function keptInTab(name: string): Kept {
  const [kept, key] = [storage("sessionStorage"), `recursion-lab-table.1.${name}`];
  return {
    get: () => kept?.getItem(key) ?? null,
    set: (value) => (value === null ? kept?.removeItem(key) : kept?.setItem(key, value)),
  };
}
