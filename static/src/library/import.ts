/** Shows a file's grid as it was read, with a legend that can be changed, until it is accepted. */

import { make, setAttribute, setHidden, setText } from "../dom";
import type { Lab } from "../lab/lab";
import type { Grid } from "../state/grid";
import { t } from "../words";
import { gridOf, LibraryDialog, type Site } from "./dialog";

const MOST_BYTES = 20 * 1024 * 1024;
const TYPING_PAUSE_MS = 350;

interface Reply {
  boards: string[];
  board: number;
  rows: string[];
  legend: [symbol: string, role: string | null][];
  notes: string[];
  fault: string | null;
}

export class ImportDialog extends LibraryDialog {
  private readonly text = this.part<HTMLTextAreaElement>("textarea");
  private readonly which = this.part<HTMLSelectElement>(".which select");
  private source: Blob | null = null;
  private board: number | null = null;
  private chosen = new Map<string, string>();
  private legend = new Map<string, string | null>();
  private grid: Grid | null = null;
  /** Accepting waits for this, so that it never takes an earlier reading than the one asked for. */
  private reading: Promise<void> = Promise.resolve();
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, site: Site) {
    super("import", lab, site);
    this.onFile((file) => this.take(file));
    this.text.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.show(null);
      this.typing = setTimeout(() => this.take(this.text.value), TYPING_PAUSE_MS);
    });
    this.which.addEventListener("change", () => {
      [this.board, this.chosen] = [Number(this.which.value), new Map()];
      this.reread();
    });
    this.onClick(".swap", () => {
      const [zero, one] = [this.legend.get("0"), this.legend.get("1")];
      if (zero && one) this.chosen.set("0", one).set("1", zero);
      this.reread();
    });
    this.onClick(".accept", () => void this.reading.then(() => this.grid && this.use(this.grid)));
  }

  override open(): void {
    super.open();
    if (this.source) this.reread();
    else this.show(null);
  }

  take(source: Blob | string): void {
    this.text.value = typeof source === "string" ? source : "";
    setText(this.part(".file-name"), source instanceof File ? source.name : "");
    [this.source, this.board, this.chosen] = [null, null, new Map()];
    this.open();
    const file = new Blob([source]);
    if (file.size > MOST_BYTES) {
      this.complain(
        t("The file is larger than the limit of {limit} MiB.", { limit: MOST_BYTES >> 20 }),
      );
    } else if (source !== "") {
      this.source = file;
      this.reread();
    }
  }

  private reread(): void {
    const query = [...this.chosen].flatMap(([symbol, role]) => [
      ["symbol", symbol],
      ["role", role],
    ]);
    if (this.board) query.push(["board", String(this.board)]);
    this.grid = null;
    this.reading = this.ask<Reply>("import", query, this.source ?? "").then((reply) => {
      if (reply) this.show(reply);
    });
  }

  private show(reply: Partial<Reply> | null): void {
    const { rows, fault, notes = [], legend = [], boards = [], board } = reply ?? {};
    const grid = gridOf(rows);
    this.grid = fault ? null : grid;
    this.legend = new Map(legend);
    this.preview(grid);
    setAttribute(this.part(".accept"), "aria-disabled", !this.grid);
    const size = grid
      ? [t("{rows} rows and {cols} columns.", { rows: grid.rows, cols: grid.cols })]
      : [];
    this.part(".guesses").replaceChildren(
      ...[...size, ...notes].map((note) => make("li", "", note)),
    );
    const focused = [...this.element.querySelectorAll(".meanings select")].indexOf(
      document.activeElement as Element,
    );
    this.part(".meanings").replaceChildren(
      ...legend.map(([symbol, role]) => this.meaning(symbol, role)),
    );
    this.element.querySelectorAll<HTMLElement>(".meanings select")[focused]?.focus();
    setHidden(this.part(".swap"), !this.legend.get("0") || !this.legend.get("1"));
    setHidden(this.part(".which"), boards.length < 2);
    this.which.replaceChildren(
      ...boards.map((name, at) => new Option(`${at + 1} ${name}`, String(at + 1))),
    );
    this.which.value = String(board);
  }

  private meaning(symbol: string, role: string | null): HTMLElement {
    const names: Record<string, string> = {
      wall: t("Wall"),
      open: t("Open cell"),
      start: t("Start"),
      exit: t("Exit"),
      both: t("Start and exit"),
      mine: t("Mine"),
    };
    const select = document.createElement("select");
    select.required = true;
    if (!role) select.append(new Option("?", ""));
    select.append(...this.site.roles.map((each) => new Option(names[each] ?? each, each)));
    select.value = role ?? "";
    select.addEventListener("change", () => {
      // The other symbols keep what is on show, but for an end, which only one can be.
      const isEnd = ["start", "exit", "both"].includes(select.value);
      for (const [other, shown] of this.legend) {
        if (shown) this.chosen.set(other, isEnd && shown === select.value ? "open" : shown);
      }
      this.chosen.set(symbol, select.value);
      this.reread();
    });
    return make("label", "", make("code", "", symbol === " " ? t("blank") : symbol), select);
  }
}
